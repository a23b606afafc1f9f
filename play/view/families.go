package view

import (
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze"
	"github.com/stavefall/stavefall/skin/scene"
)

// mostTuneNotes is the most notes that a song may have for its tune to be found only to colour it.
const mostTuneNotes = 100_000

// TuneOf returns the notes for Performance.Tune. It takes some milliseconds, so call it in the background.
func TuneOf(song *chart.Song) []chart.Note {
	if count := song.NoteCount(); count == 0 || count > mostTuneNotes {
		return nil
	}
	return analyze.MelodyOf(song).Lead()
}

// familyOf returns the kind of instrument that a key stands for.
func (p *Performance) familyOf(key chart.LaneNote) scene.Family {
	parts := p.performer.Session().Song.Parts
	if key.Pitch == 0 || key.Part < 0 || int(key.Part) >= len(parts) {
		return scene.NoFamily
	}
	part := &parts[key.Part]
	isKey := func(n chart.Note) bool { return n.Part == key.Part && n.Pitch == key.Pitch }
	switch {
	case part.Drums:
		return scene.Drums
	case part.IsBass(key.Pitch):
		return scene.Bass
	case slices.ContainsFunc(chart.StartingWith(p.Tune, key.Time), isKey):
		return scene.Melody
	}
	return scene.Harmony
}
