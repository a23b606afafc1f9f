package library_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/chart/midi"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

// withLanes opens eight eighth notes, each under a higher one, with a lane track. A second is 960 ticks.
func withLanes(t *testing.T, name string, keys ...midi.Key) *chart.Song {
	t.Helper()
	var low, high midi.Track
	for i := range int64(8) {
		low.Keys = append(low.Keys, midi.Key{Tick: 240 * i, End: 240*i + 200, Pitch: uint8(40 + i)})
		high.Keys = append(high.Keys, midi.Key{Tick: 240 * i, End: 240*i + 200, Pitch: uint8(70 + i)})
	}
	data := midi.Write("Scale", nil, chart.NewGrid(480, nil, nil), low, high, midi.Track{Name: name, Keys: keys})
	return must.Get(library.Open(save(t, "a.mid", string(data))+"/a.mid", ""))(t)
}

func TestALaneNoteStandsForThePartsNoteOrTheHighest(t *testing.T) {
	for name, pitch := range map[string]uint8{
		"LANES 3 t2c1":    41,
		" lanes  3  T2C1": 41,
		"LANES 3 lead":    71,
		"LANES 3 t9c9":    71,
		"LANES 3":         71,
	} {
		song := withLanes(t, name, midi.Key{Tick: 240, End: 399, Pitch: 72}, midi.Key{Tick: 960, End: 1200, Pitch: 74})
		part, c, err := library.Choose(song, library.Choice{Lanes: 7})
		must.Do(t, err)
		if !part.Authored || c.Lanes != 3 || sketch.Notes(c) != "0@250ms 2@1s+250ms" || c.Notes[0].Pitch != pitch {
			t.Errorf("%q: %+v", name, c)
		}
		if song.NoteCount() != 16 {
			t.Errorf("%q: %d notes sound", name, song.NoteCount())
		}
	}
}

func TestMissingLevelsComeFromTheHardest(t *testing.T) {
	var keys []midi.Key
	for i := range int64(8) {
		keys = append(keys, midi.Key{Tick: 240 * i, End: 240*i + 60, Pitch: uint8(84 + i%4)})
	}
	song := withLanes(t, "LANES 4 lead", keys...)
	charts := library.Charts(song, library.Parts(song)[0], 0)
	easy := charts[0]
	hard := charts[2]
	expert := charts[3]
	foreign := func(n chart.LaneNote) bool { return !slices.Contains(hard.Notes, n) }
	if len(easy.Notes) == 0 || len(easy.Notes) >= 8 || slices.ContainsFunc(easy.Notes, foreign) {
		t.Errorf("easy is not thinned from hard: %+v", easy)
	}
	if !slices.Equal(expert.Notes, hard.Notes) || expert.Level != chart.Expert {
		t.Errorf("expert is no copy of hard: %+v", expert)
	}
}

func TestFaultsInALaneTrackAreRepairedAndListed(t *testing.T) {
	song := withLanes(t, "LANES 2 lead", midi.Key{End: 960, Pitch: 72}, midi.Key{Tick: 480, End: 1440, Pitch: 72},
		midi.Key{End: 9, Pitch: 73}, midi.Key{End: 9, Pitch: 73}, midi.Key{End: 9, Pitch: 74})
	_, c, err := library.Choose(song, library.Choice{})
	must.Do(t, err)
	if got := sketch.Notes(c); got != "0@0s+500ms 1@0s 0@500ms+1s" {
		t.Errorf("the notes are %s", got)
	}
	for _, want := range []string{"track 4 (LANES 2 lead), bar 1: note 74 is in none", "notes overlap (2 times)"} {
		if !strings.Contains(fmt.Sprint(song.Problems), want) {
			t.Errorf("the problems %v lack %q", song.Problems, want)
		}
	}
}

func TestTheDefaultLevelIsTheNearestToNormal(t *testing.T) {
	for names, want := range map[string]chart.Level{
		"easy normal hard": "normal", "Beginner Medium Challenge": "Medium", "hard expert": "hard", "easy hard": "easy",
		"Beginner Hard": "Hard", "Solo": "Solo", "a b c d": "b",
	} {
		song := sketch.Song()
		song.Imported = []chart.Part{{ID: "guitar", Authored: true}}
		for name := range strings.FieldsSeq(names) {
			c := chart.Chart{Part: "guitar", Lanes: 5, Level: chart.Level(name), Notes: []chart.LaneNote{{Time: time.Second}}}
			song.AddChart(chart.Authored{Chart: c})
		}
		if _, c, err := library.Choose(song, library.Choice{}); err != nil || c.Level != want {
			t.Errorf("of %s: %q, %v", names, c.Level, err)
		}
	}
}
