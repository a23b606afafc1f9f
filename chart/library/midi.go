package library

import (
	"cmp"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/frets"
	"github.com/stavefall/stavefall/chart/midi"
	"github.com/stavefall/stavefall/internal/chart/fretsfile"
	"github.com/stavefall/stavefall/internal/files"
)

// notesName is what Clone Hero's songs call the file with the notes, before its extension.
const notesName = "notes"

// readMIDI reads a MIDI file as music, unless it is a guitar game's chart.
func readMIDI(notes chart.Folder, beside func() chart.Folder, encoding string) (*chart.Song, error) {
	file := notes[0]
	data, err := file.Read()
	if err != nil {
		return nil, err
	}
	music, err := midi.Read(file.Path, data, encoding)
	if err != nil || len(music.Charts) > 0 {
		return music, err
	}
	hasGemPart := slices.ContainsFunc(music.Parts, func(p chart.Part) bool { return fretsfile.IsGemTrack(p.Name) })
	hasGemTrack := slices.ContainsFunc(music.Parts, func(p chart.Part) bool { return fretsfile.IsGemTrack(p.TrackName) })
	if !hasGemPart && !hasGemTrack && !isFretsSong(file, beside) {
		return music, nil
	}
	file.Read = chart.FileOf(file.Name, data).Read
	gems, err := frets.Read(file, beside(), encoding)
	if err != nil {
		return music, nil //nolint:nilerr // it has no gems, so it is music
	}
	if !hasGemPart && !isFretsSong(file, beside) { // the first release took gems on several channels for music
		gems.Former.ID = cmp.Or(music.Former.ID, music.ID())
	}
	return gems, nil
}

// summarizeMIDI is the summarizer that goes with readMIDI. It leaves guitar games' charts to that.
func summarizeMIDI(file chart.File, beside func() chart.Folder, encoding string) (summary, bool, error) {
	data, err := file.Read()
	if err != nil {
		return summary{}, false, err
	}
	s, err := midi.Summarize(file.Path, data, encoding)
	if err != nil {
		return summary{}, false, err
	}
	isMusic := s.HasCharts || !slices.ContainsFunc(s.TrackNames, fretsfile.IsGemTrack) && !isFretsSong(file, beside)
	return summary{
		title: s.Title, artist: s.Artist, romanised: s.Romanised,
		length: s.Length, id: s.ID, formerID: s.FormerID, notes: s.Notes,
	}, isMusic, nil
}

// isFretsSong reports whether a file is a notes.mid with song.ini or audio beside it.
// The oldest songs of Frets on Fire show in no other way that they are charts.
func isFretsSong(file chart.File, beside func() chart.Folder) bool {
	if !strings.EqualFold(file.Name, notesName+".mid") {
		return false
	}
	folder := beside()
	_, described := folder.Find(fretsfile.ININame)
	return described || len(folder.With(files.AudioExts...)) > 0
}
