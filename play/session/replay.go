package session

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/chart/songindex"
	"github.com/stavefall/stavefall/internal/gm"
	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/profile"
)

// FindSong returns the song of a replay that was read from path. It looks where the song was last
// played, beside the replay, and in the library. It returns nil if the song is in none of those places.
func FindSong(replay judge.Replay, path string, store *profile.Store, folders profile.Folders, encoding string) *chart.Song {
	name := filepath.Base(replay.File)
	likely := []string{store.Preferences(replay.Song).Path, filepath.Join(filepath.Dir(path), name), name}
	return songindex.Find(replay.Song, likely, folders.Index(), encoding)
}

// OfReplay returns the session that plays a replay. If its song is nil, only the chart's notes are heard.
func OfReplay(replay judge.Replay, of *chart.Song) Session {
	if of == nil {
		of = songFromChart(replay)
	}
	return Session{
		Song:   of.ForChart(replay.Chart),
		Part:   partOf(replay, of),
		Chart:  replay.Chart,
		Span:   replay.Span,
		Rules:  replay.Rules,
		Speed:  min(max(replay.Speed, MinSpeed), MaxSpeed),
		Auto:   true,
		Script: append([]judge.Input{}, replay.Inputs...), // never nil, which would mean perfect play
	}
}

// partOf returns the part that a replay played. It has no notes if the song has no such part.
func partOf(replay judge.Replay, of *chart.Song) chart.Part {
	var part chart.Part
	var err error
	if replay.Chart.Piano() {
		part, _, err = library.Choose(of, library.Choice{Part: replay.Part, Lanes: chart.PianoLanes})
	} else {
		part, err = library.Part(of, replay.Part)
	}
	if err != nil {
		part = chart.Part{ID: replay.Part}
	}
	part.Name = text.Line(replay.PartName)
	return part
}

// songFromChart returns a song of nothing but the notes that a replay's chart stands for.
func songFromChart(replay judge.Replay) *chart.Song {
	const (
		velocity  = 96
		tapLength = 5 * chart.ChordSpread
	)
	made := &chart.Song{
		Title:  text.Line(replay.Title),
		Artist: text.Line(replay.Artist),
		Length: replay.Span.To - 1,
		Grid:   chart.NewGrid(480, nil, nil),
	}
	part := chart.Part{ID: replay.Part}
	if strings.Contains(replay.Part, "drums") {
		part.Drums = true
		part.Channel = gm.DrumChannel
	}
	for _, n := range replay.Chart.Notes {
		note := chart.Note{Time: max(n.Time, 0), Length: cmp.Or(n.Length, n.Sounds, tapLength), Pitch: n.Pitch & 0x7f, Velocity: velocity}
		note.Tick = made.Grid.Tick(note.Time)
		part.Notes = append(part.Notes, note)
	}
	if slices.ContainsFunc(part.Notes, func(n chart.Note) bool { return n.Pitch > 0 }) { // another game's charts have no pitches
		made.Parts = []chart.Part{part}
	}
	return made
}
