// Package musicxml reads a MusicXML score into a song: what it sounds like when it is played, repeats and all,
// and what it looks like on the page. It knows no chart, sound, screen or disk.
//
// A file is first read measure by measure into a score, as it is printed. The repeats and jumps then give
// the order of the played bars, and each part is performed along those.
package musicxml

import (
	"fmt"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/problem"
)

// Format is the format of the songs that this package reads.
const Format chart.Format = "MusicXML"

// Read returns the song in the data of a .musicxml, .xml or .mxl file. File is the name that problems give, and
// the title if the score has none. Encoding names the character set of a file that is not Unicode and does not
// declare one, and may be empty.
func Read(file string, data []byte, encoding string) (*chart.Song, error) {
	return read(file, data, encoding, performed)
}

// ReadAsPrinted is Read for those who study the written notes. It has each measure once, and each note at its
// printed place and length, with no grace notes and no ornaments played out.
func ReadAsPrinted(file string, data []byte) (*chart.Song, error) {
	return read(file, data, "", asPrinted)
}

// manner is how a score is turned into notes.
type manner uint8

const (
	performed manner = iota
	asPrinted
)

func read(file string, data []byte, encoding string, manner manner) (*chart.Song, error) {
	content, err := xmlText(data, encoding)
	if err != nil {
		return nil, problem.From(file, err)
	}
	s, err := readScore(file, content)
	if err != nil {
		return nil, err
	}
	song, err := s.song(manner)
	if err != nil {
		return nil, problem.From(file, err)
	}
	return song, nil
}

// song plays the score through.
func (s *score) song(manner manner) (*chart.Song, error) {
	bars, err := s.playedBars(manner)
	if err != nil {
		return nil, err
	}
	if err := s.checkSize(bars); err != nil {
		return nil, err
	}
	song := &chart.Song{Grid: s.grid(bars), Score: &chart.Score{}, Origin: chart.Origin{Format: Format}}
	if song.Grid.Time(endOf(bars)) > limit.SongLength {
		return nil, limit.ErrSongLength
	}
	song.Title, song.Artist = s.credits.titleAndArtist(s.file)
	song.Credits.Album = s.credits.album()
	s.assignHands()
	s.chooseVerses(bars)
	s.addBars(song, bars)
	if err := s.addParts(song, bars, manner); err != nil {
		return nil, err
	}
	if song.Length > limit.SongLength { // a note of a chord may outlast its bar
		return nil, limit.ErrSongLength
	}
	song.KeySignatures = s.keySignatures(song.Grid, bars)
	song.Lyrics = s.lyrics(song.Grid, bars)
	song.Problems = s.problems.list()
	return song, nil
}

// addBars gives the song its printed bars, and a section for each rehearsal mark.
func (s *score) addBars(song *chart.Song, bars []bar) {
	song.Score.Bars = make([]chart.PrintedBar, len(bars))
	for i, b := range bars {
		song.Score.Bars[i] = chart.PrintedBar{
			Number:    b.number,
			Measure:   b.index,
			Signature: b.signature,
			Verse:     b.verse,
			Rehearsal: b.rehearsal,
		}
		if b.rehearsal != "" {
			song.Sections = append(song.Sections, chart.Section{Time: song.Grid.Time(b.tick), Name: b.rehearsal})
		}
	}
}

// addParts gives the song each part that has notes, as it sounds and as it is printed.
func (s *score) addParts(song *chart.Song, bars []bar, manner manner) error {
	var channels channels
	notesLeft := mostPlayed
	for _, p := range s.parts {
		s.applyDynamics(p)
		player := performer{part: p, grid: song.Grid, manner: manner, mostNotes: notesLeft}
		sounds, err := player.play(bars)
		if err != nil {
			return err
		}
		if len(sounds) == 0 {
			continue
		}
		notesLeft -= len(sounds)

		// A part has the id that it gets in a MIDI file of the song, whose first track has the tempo.
		part := chart.Part{Name: p.title(), Drums: p.isDrums(), Program: p.program(), Track: len(song.Parts) + 2}
		part.TrackName = part.Name
		part.Port, part.Channel = channels.take(part.Drums)
		part.ID = fmt.Sprintf("t%dc%d", part.Track, part.Channel+1)
		printed := chart.PrintedPart{Staves: p.staves, Measures: s.printedMeasures(p)}
		part.Notes, printed.Markings = timeSounds(sounds, song.Grid, len(song.Parts))
		for _, n := range part.Notes {
			song.Length = max(song.Length, n.End())
		}
		song.Parts = append(song.Parts, part)
		song.Score.Parts = append(song.Score.Parts, printed)
		song.Controls = append(song.Controls, p.controls(part, song.Grid, bars)...)
	}
	sortControls(song.Controls)
	return nil
}
