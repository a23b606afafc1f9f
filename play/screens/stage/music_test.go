package stage

import (
	"math"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/skin/scene"
)

func TestScenesAreToldTheBeatAndEachNewSectionAtAnySpeed(t *testing.T) {
	g := gametest.New(t)
	s := gametest.EveryBeat(4)
	s.Speed = 0.5
	s.Song.Sections = []chart.Section{{Time: 2 * barLength, Name: "Chorus"}}
	p := start(g, s)
	beats, begun := g.Value(scene.BeatsValue), g.Value("section.begun")
	for _, at := range []time.Duration{-125 * ms, 250 * ms, 3900 * ms, 4100 * ms} {
		g.RunTo(at)
		if want := 2 * at.Seconds(); math.Abs(beats.Number()-want) > 0.01 || begun.Present() != (at > 2*barLength) {
			t.Errorf("at %v it is beat %v, and a section has begun: %v", at, beats.Number(), begun.Present())
		}
		if want := 2 * at.Seconds(); math.Abs(p.performance.Field.Travel-want) > 0.01 { // a lane is a real second long
			t.Errorf("at %v the notes have moved %v lanes", at, p.performance.Field.Travel)
		}
	}
}

func TestTheMoodFollowsThePlayer(t *testing.T) {
	g := gametest.New(t)
	s := gametest.EveryBeat(16)
	notes := s.Chart.Notes
	start(g, s)
	expect := func(mood string, missed bool, milestone float64) {
		t.Helper()
		g.RunFor(ms)
		if g.Value("mood").Text() != mood || g.Value("missed").Present() != missed || g.Value("milestone.combo").Number() != milestone {
			t.Errorf("at a combo of %v the mood is %s, want %s", g.Value("combo").Number(), g.Value("mood").Text(), mood)
		}
	}
	expect("resting", false, 0)
	g.Hit(notes[:49])
	expect("hitting", false, 0)
	g.Hit(notes[49:51])
	expect("blazing", false, 50)
	g.Hit(notes[52:55])
	expect("missing", true, 50)
	g.Hit(notes[55:56])
	expect("hitting", true, 50)
}

func TestEachNoteOfABandKnowsItsFamily(t *testing.T) {
	g := gametest.New(t)
	s := must.Get(session.Open("comet", library.Choice{Lanes: 7, Level: chart.Expert}))(t)
	s.Auto = true
	playFrom(g.Game, s, 28*time.Second)
	found := map[scene.Family]int{}
	for range 8 {
		g.RunFor(time.Second)
		for _, note := range g.Top().(*playing).performance.Field.Notes {
			found[note.Family]++
		}
	}
	if found[scene.NoFamily] > 0 || len(found) != 4 {
		t.Errorf("the families have %v notes", found)
	}
}
