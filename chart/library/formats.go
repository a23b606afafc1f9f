package library

import (
	"io"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/bms"
	"github.com/stavefall/stavefall/chart/bmson"
	"github.com/stavefall/stavefall/chart/frets"
	"github.com/stavefall/stavefall/chart/osu"
	"github.com/stavefall/stavefall/chart/quaver"
	"github.com/stavefall/stavefall/chart/sng"
	"github.com/stavefall/stavefall/chart/stepmania"
	"github.com/stavefall/stavefall/internal/limit"
)

// format is a kind of file that players have songs in.
type format struct {
	name   string   // as it reads after "it is"
	exts   []string // in lower case, the preferred first
	source string   // what players call such songs; a format that is read has one
	marks  []string // what such a file starts with, to tell it by when its name is wrong; "?" is any byte
	read   reader   // nil for a format that holds other files, or is only named in messages
	unpack unpacker // for a format that holds one song's files, and is no zip

	summarize summarizer // optional: lists a large file in less memory than read takes

	most limit.Size // of one file, if that is less than limit.SongFile

	music    bool // a file is a whole song, and needs none beside it
	score    bool // the same, and it is a song of its own even in another song's folder
	perLevel bool // each level has a file, and those in a folder are read together
	anyName  bool // those files are named freely, so any that share a folder with media are one song
	zip      bool // a file is a zip with songs in it
	oneSong  bool // such a zip is one song, however its files are named
}

// cloneHeroSource is also the source of a MIDI file that is a guitar game's chart.
const cloneHeroSource = "Clone Hero"

// reader returns the song whose notes are in the given files. Beside lists the files around them.
type reader func(notes chart.Folder, beside func() chart.Folder, encoding string) (*chart.Song, error)

// unpacker returns the files in the package at location, and what is wrong with it.
type unpacker func(location string, content *io.SectionReader) (chart.Folder, []chart.Problem, error)

// formats is all that the library knows of file formats. To add one, write a package with a function like
// stepmania.Read, and give it a row. Of several formats in one folder, the earliest row's is read.
var formats = []format{
	{
		name: "an osu!mania beatmap", exts: []string{".osu"}, marks: []string{"osu file format"},
		source: "osu!mania", read: fromUnicodeLevels(osu.Read), perLevel: true,
	},
	{
		name: "a Clone Hero chart", exts: []string{".chart"}, marks: []string{"[Song]"},
		source: cloneHeroSource, read: fromOneFile(frets.Read),
	},
	{
		name: "a StepMania chart", exts: []string{".ssc", ".sm"}, marks: []string{"#VERSION:", "#TITLE:"},
		source: "StepMania", read: fromOneFile(stepmania.Read),
	},
	{
		name: "a BMS chart", exts: []string{".bms", ".bme", ".bml", ".pms"}, marks: []string{"*-----", "#PLAYER ", "#TITLE "},
		source: "BMS", read: fromLevels(bms.Read), perLevel: true, anyName: true, most: limit.LevelFile,
	},
	{
		name: "a bmson chart", exts: []string{".bmson"},
		source: "BMS", read: fromUnicodeLevels(bmson.Read), perLevel: true, anyName: true, most: limit.LevelFile,
	},
	{
		name: "a Quaver chart", exts: []string{".qua"}, marks: []string{"AudioFile:"},
		source: "Quaver", read: fromUnicodeLevels(quaver.Read), perLevel: true, anyName: true, most: limit.LevelFile,
	},
	{
		name: "a MIDI file", exts: []string{".mid", ".midi", ".kar", ".rmi", ".smf"}, marks: []string{"MThd"},
		source: "MIDI", read: readMIDI, summarize: summarizeMIDI, music: true,
	},
	{name: "a MusicXML score", exts: []string{".musicxml", ".mxl", ambiguousExt}, source: "MusicXML", read: readScore, score: true},

	{name: "a zip archive", exts: []string{".zip", ".smzip"}, marks: []string{"PK\x03\x04"}, zip: true},
	{name: "an osu! archive", exts: []string{".osz", ".olz"}, zip: true, oneSong: true},
	{name: "a Quaver archive", exts: []string{".qp"}, zip: true, oneSong: true},
	{name: "a Clone Hero .sng package", exts: []string{".sng"}, marks: []string{"SNGPKG"}, unpack: sng.Open},

	// These are not read. They are here so that a message can name them.
	{name: "a Malody chart", exts: []string{".mc", ".mcz"}},
	{name: "an O2Jam chart", exts: []string{".ojn"}},
	{name: "a Dance With Intensity chart", exts: []string{".dwi"}},
	{name: "a Pump It Up chart", exts: []string{".ksf", ".ucs"}},
	{name: "a K-Shoot Mania chart", exts: []string{".ksh", ".kson"}},
	{name: "a Taiko chart", exts: []string{".tja"}},
	{name: "a DTXMania chart", exts: []string{".dtx"}},
	{name: "a Rock Band package", exts: []string{".rb3con", ".con"}, marks: []string{"CON ", "LIVE"}},
	{name: "a Rocksmith package", exts: []string{".psarc"}, marks: []string{"PSAR"}},
	{name: "XML of some other kind", marks: []string{"<?xml"}},
	{name: "a MuseScore score", exts: []string{".mscz", ".mscx"}},
	{name: "a Guitar Pro score", exts: []string{".gp", ".gp3", ".gp4", ".gp5", ".gpx"}, marks: []string{"\x18FICHIER", "BCFZ"}},
	{name: "a Sibelius score", exts: []string{".sib"}},
	{name: "an ABC score", exts: []string{".abc"}},
	{name: "a LilyPond score", exts: []string{".ly"}},
	{name: "a MIDI 2.0 clip", exts: []string{".midi2"}, marks: []string{"SMF2CLIP"}},
	{name: "a tracker module", exts: []string{".mod", ".xm", ".it", ".s3m"}, marks: []string{"Extended Module", "IMPM"}},
	{name: "a RAR archive", exts: []string{".rar"}, marks: []string{"Rar!"}},
	{name: "a 7-Zip archive", exts: []string{".7z"}, marks: []string{"7z\xBC\xAF"}},
	{name: "a gzip archive", exts: []string{".gz", ".tgz"}, marks: []string{"\x1F\x8B"}},
	{name: "MP3 audio", exts: []string{".mp3"}, marks: []string{"ID3", "\xFF\xFB", "\xFF\xF3"}},
	{name: "Ogg audio", exts: []string{".ogg", ".oga", ".opus"}, marks: []string{"OggS"}},
	{name: "FLAC audio", exts: []string{".flac"}, marks: []string{"fLaC"}},
	{name: "WAV audio", exts: []string{".wav"}, marks: []string{"RIFF????WAVE"}},
	{name: "MP4 audio or video", exts: []string{".m4a", ".mp4"}, marks: []string{"????ftyp"}},
	{name: "a SoundFont bank", exts: []string{".sf2", ".sf3"}, marks: []string{"RIFF????sfbk"}},
	{name: "a PDF document", exts: []string{".pdf"}, marks: []string{"%PDF"}},
	{name: "an HTML page", exts: []string{".html", ".htm"}, marks: []string{"<!DOCTYPE html", "<!doctype html", "<html"}},
}

// fromOneFile returns the reader for a format that has all of a song's levels in one file.
func fromOneFile(read func(file chart.File, folder chart.Folder, encoding string) (*chart.Song, error)) reader {
	return func(notes chart.Folder, beside func() chart.Folder, encoding string) (*chart.Song, error) {
		return read(notes[0], beside(), encoding)
	}
}

// fromLevels returns the reader for a format that has a file for each level.
func fromLevels(read func(levels, folder chart.Folder, encoding string) (*chart.Song, error)) reader {
	return func(levels chart.Folder, beside func() chart.Folder, encoding string) (*chart.Song, error) {
		return read(levels, beside(), encoding)
	}
}

// fromUnicodeLevels is fromLevels for a format whose text is always Unicode.
func fromUnicodeLevels(read func(levels, folder chart.Folder) (*chart.Song, error)) reader {
	return func(levels chart.Folder, beside func() chart.Folder, _ string) (*chart.Song, error) {
		return read(levels, beside())
	}
}
