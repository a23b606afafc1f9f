package play

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/profile"
)

// Watch plays a replay that was read from path. It is heard through its song, if that can be found,
// and else through the notes of its chart.
func (g *Game) Watch(replay judge.Replay, path string) {
	g.open(nil, func() State {
		song := SongOf(replay, path, g.Store, g.Folders, g.encoding())
		p := newPlaying(g, ReplaySession(replay, song))
		if song == nil {
			g.Notify("notice.replay-alone", replay.Title)
		}
		return p
	})
}

// SongOf returns the song of a replay that was read from path, if it is where it was last played,
// beside the replay or in the library; and else nil.
func SongOf(replay judge.Replay, path string, store *profile.Store, folders profile.Folders, encoding string) *chart.Song {
	name := filepath.Base(replay.File)
	likely := []string{store.Preferences(replay.Song).Path, filepath.Join(filepath.Dir(path), name), name}
	return library.Find(replay.Song, likely, folders.Index(), encoding)
}

// ReplaySession returns the session that plays a replay. Song may be nil.
func ReplaySession(replay judge.Replay, song *chart.Song) Session {
	if song == nil {
		song = standIn(replay)
	}
	part, err := library.Part(song, replay.Part)
	if replay.Chart.Piano() {
		part, _, err = library.Choose(song, library.Choice{Part: replay.Part, Lanes: chart.PianoLanes})
	}
	if err != nil {
		part = chart.Part{ID: replay.Part}
	}
	part.Name = text.Line(replay.PartName)
	song = song.ForChart(replay.Chart)
	return Session{
		Song: song, Part: part, Chart: replay.Chart, Span: replay.Span, Rules: replay.Rules, Speed: min(max(replay.Speed, slowest), fastest),
		Auto: true, Script: append([]judge.Input{}, replay.Inputs...),
	}
}

// standIn returns a song of nothing but the notes that a replay's chart stands for.
func standIn(replay judge.Replay) *chart.Song {
	const velocity, shortest = 96, 5 * chart.ChordSpread
	song := &chart.Song{Title: text.Line(replay.Title), Artist: text.Line(replay.Artist), Length: replay.Span.To - 1, Grid: chart.NewGrid(480, nil, nil)}
	part := chart.Part{ID: replay.Part}
	if strings.Contains(replay.Part, "drums") {
		part.Drums, part.Channel = true, 9
	}
	for _, n := range replay.Chart.Notes {
		note := chart.Note{Time: max(n.Time, 0), Length: cmp.Or(n.Length, n.Sounds, shortest), Pitch: n.Pitch & 0x7f, Velocity: velocity}
		note.Tick = song.Grid.Tick(note.Time)
		part.Notes = append(part.Notes, note)
	}
	if slices.ContainsFunc(part.Notes, func(n chart.Note) bool { return n.Pitch > 0 }) { // another game's charts have no pitches
		song.Parts = []chart.Part{part}
	}
	return song
}
