package gametest

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stavefall/stavefall/assets"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
	"github.com/stavefall/stavefall/play/session"
)

// BarLength is how long a bar of a sketched song lasts.
const BarLength = 2 * time.Second

// Session returns a four-lane session of the given notes.
func Session(notes ...chart.LaneNote) session.Session {
	var sounding []chart.Note
	for _, n := range notes {
		sounding = append(sounding, chart.Note{Time: n.Time, Length: max(n.Length, 100*time.Millisecond), Pitch: 60, Velocity: 100})
	}
	song := sketch.Song(sounding)
	part := song.Parts[0]
	return session.OfChart(song, part, chart.Chart{Part: part.ID, Lanes: 4, Level: chart.Normal, Notes: notes})
}

// EveryBeat returns a four-lane session with a note on each beat of some bars, going across the lanes.
func EveryBeat(bars int) session.Session {
	notes := make([]chart.LaneNote, 4*bars)
	for i := range notes {
		notes[i] = chart.LaneNote{Time: time.Duration(i) * BarLength / 4, Lane: i % 4, Pitch: 60}
	}
	return Session(notes...)
}

// PianoSession returns a session on piano lanes of a song with the given tracks. An empty part is both hands.
func PianoSession(t testing.TB, part string, tracks ...[]chart.Note) session.Session {
	t.Helper()
	return must.Get(session.New(sketch.Song(tracks...), library.Choice{Part: part, Lanes: chart.PianoLanes}))(t)
}

// Duet is a PianoSession of four notes of the right hand over two of the left.
func Duet(t testing.TB, part string) session.Session {
	t.Helper()
	return PianoSession(t, part, sketch.Line(400*time.Millisecond, 72, 74, 76, 77), sketch.Line(800*time.Millisecond, 36, 43))
}

// CopySong writes the embedded song of a name to a path, and makes its folder.
func CopySong(t testing.TB, name, path string) {
	t.Helper()
	must.Do(t, os.MkdirAll(filepath.Dir(path), 0o700))
	must.Do(t, os.WriteFile(path, must.Get(fs.ReadFile(assets.Songs, name+".mid"))(t), 0o600))
}
