package edit_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/edit"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

func TestArrangingBarsFromAnotherPartKeepsTheRest(t *testing.T) {
	d := must.Get(edit.New(tune(t), library.Choice{Part: "t2c1"}))(t)
	arranged := after(t, d, edit.Arrange{Level: chart.Expert, FirstBar: 2, LastBar: 3, From: "t3c2"})
	var pitches []uint8
	for _, n := range arranged.Notes(chart.Expert) {
		pitches = append(pitches, n.Pitch)
	}
	if want := []uint8{72, 74, 76, 77, 36, 43, 36, 43, 72, 76, 79, 84, 72, 74, 76, 77}; !slices.Equal(pitches, want) {
		t.Errorf("the keys stand for %v, want %v", pitches, want)
	}
	if !slices.Equal(arranged.Notes(hard), d.Notes(hard)) {
		t.Error("another level changed")
	}
}

func TestFreshNotesGoRoundAHoldThatIsKept(t *testing.T) {
	d := after(t, blank(t, tune(t), "t2c1"), add(0, 2*bar, 1))
	arranged := after(t, d, edit.Arrange{Level: hard, FirstBar: 2, LastBar: 2, Density: chart.Expert})
	if notes := arranged.Notes(hard); len(notes) != 5 || notes[0] != d.Notes(hard)[0] {
		t.Errorf("the notes are %v, want the hold and the bar's four", notes)
	}
}

func TestAKeptHoldEndsWhereItWouldTakeTheOnlyLane(t *testing.T) {
	d := must.Get(edit.New(tune(t), library.Choice{Part: "t3c2", Lanes: 1}))(t)
	d = after(t, d, edit.Delete{Level: hard, Notes: d.Notes(hard)}, add(0, 2*bar, 0),
		edit.Arrange{Level: hard, FirstBar: 2, LastBar: 2, Density: chart.Expert})
	if notes := d.Notes(hard); len(notes) != 3 || notes[0].End() != bar-quarter/4 {
		t.Errorf("the notes are %v", notes)
	}
}

// However the bars are chosen, the joins are playable, and arranging a draft as it was changes nothing.
func TestJoinsPassTheCheck(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, name := range library.Embedded() {
		checkJoins(t, must.Get(library.Open(name, ""))(t), random, 4)
	}
}

func checkJoins(t *testing.T, song *chart.Song, random *rand.Rand, tries int) {
	parts := library.Outlines(song)
	anyPart := func() string { return parts[random.IntN(len(parts))].ID }
	draft := must.Get(edit.New(song, library.Choice{Part: anyPart(), Lanes: 1 + random.IntN(7)}))(t)
	d := draft
	for range tries {
		first := 1 + random.IntN(song.Grid.BarAt(song.Length))
		afresh := edit.Arrange{FirstBar: first, LastBar: first + random.IntN(3)}
		if !after(t, draft, afresh).Equal(draft) {
			t.Errorf("%s: %+v changes the draft of %s in %d lanes", song.Title, afresh, d.Part(), d.Lanes())
		}
		afresh.From = anyPart()
		afresh.Density = []chart.Level{"", chart.Easy, chart.Expert, "7.5"}[random.IntN(4)]
		arranged := after(t, d, afresh)
		for _, level := range chart.Levels {
			from, to := d.BarTick(afresh.FirstBar), d.BarTick(afresh.LastBar+1)
			if len(arranged.Starting(level, 0, from)) != len(d.Starting(level, 0, from)) ||
				!slices.Equal(arranged.Starting(level, to, 1<<40), d.Starting(level, to, 1<<40)) {
				t.Errorf("%s: %+v changes other bars of %s", song.Title, afresh, level)
			}
		}
		d = arranged
	}
	for _, f := range d.Review().Findings {
		if f.Timed && !strings.Contains(f.Message, "nothing to press") {
			t.Errorf("%s, %s in %d lanes: %+v", song.Title, d.Part(), d.Lanes(), f)
		}
	}
}
