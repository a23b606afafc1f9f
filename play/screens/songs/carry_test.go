package songs

import (
	"fmt"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
	"github.com/stavefall/stavefall/play/profile"
)

// tune returns a busy song that differs for each pitch.
func tune(pitch uint8) *chart.Song {
	var pitches []uint8
	for i := range uint8(64) {
		pitches = append(pitches, pitch+i*5%12)
	}
	return sketch.Song(sketch.Line(125*time.Millisecond, pitches...))
}

// beatmapSet returns another game's song, with a part for each lane count. Its levels are "Calm" and "Wild".
func beatmapSet(laneCounts ...int) *chart.Song {
	song := *tune(40)
	song.Parts = nil
	for _, lanes := range laneCounts {
		id := fmt.Sprint(lanes, "k")
		song.Imported = append(song.Imported, chart.Part{ID: id, Name: id, Authored: true})
		for i, level := range []chart.Level{"Calm", "Wild"} {
			c := chart.Chart{Part: id, Lanes: lanes, Level: level}
			for at := time.Duration(0); at < song.Length; at += time.Second >> (1 + 2*i) {
				c.Notes = append(c.Notes, chart.LaneNote{Time: at, Lane: len(c.Notes) % lanes})
			}
			song.Charts = append(song.Charts, chart.Authored{Chart: c})
		}
	}
	return &song
}

func expectChosen(t *testing.T, s *setup, lanes int, level chart.Level) {
	t.Helper()
	if got := s.chosen.session.Chart; got.Lanes != lanes || got.Level != level {
		t.Errorf("set-up is on %d lanes at %s, want %d at %s", got.Lanes, got.Level, lanes, level)
	}
}

func TestLanesAndLevelCarryToSongsWithoutAChoiceOfTheirOwn(t *testing.T) {
	home := t.TempDir()
	g := gametest.At(t, home)
	first := setUp(t, g, tune(60))
	first.adjuster((*chooser).stepLanes)(1)
	second := setUp(t, g, tune(61))
	expectChosen(t, second, 5, chart.Normal)
	second.adjuster((*chooser).stepLanes)(1)
	second.adjuster((*chooser).stepLevel)(-1)
	must.Do(t, g.Store.Flush())

	g = gametest.At(t, home)
	first = setUp(t, g, tune(60))
	expectChosen(t, first, 5, chart.Normal)
	first.adjuster((*chooser).stepPart)(1) // which is no choice of lanes or level
	expectChosen(t, setUp(t, g, tune(62)), 6, chart.Easy)
}

func TestAnAuthoredSongStartsOnTheCarriedLanesAndCarriesItsLevelAsARating(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	g.Store.Carry(profile.Carried{Lanes: 7, Level: "1.0"})
	expectChosen(t, setUp(t, g, beatmapSet(4, 7)), 7, "Calm")

	s := setUp(t, g, beatmapSet(5))
	s.adjuster((*chooser).stepLanes)(1) // it has no others
	s.adjuster((*chooser).stepLevel)(1)
	expectChosen(t, s, 5, "Wild")
	expectChosen(t, setUp(t, g, tune(60)), 7, chart.RatedLevel(arrange.Rating(s.chosen.session.Chart)))
}

func TestPianoLanesCarryOnlyToSongsWithPitches(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	g.Store.Carry(profile.Carried{Lanes: chart.PianoLanes, Level: chart.Expert})
	expectChosen(t, setUp(t, g, tune(60)), chart.PianoLanes, chart.Expert)
	expectChosen(t, setUp(t, g, beatmapSet(4, 7)), 4, "Calm")
}
