package stage

import (
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/session"
)

// freeWaltz returns a session on a grid such as analysis finds: a pickup of one beat, and then eight bars
// of 3/4 in which each beat has its own tempo. It also returns the times of the beats, each of which has a note.
func freeWaltz() (s session.Session, beats []time.Duration) {
	const resolution = 480
	var tempos []chart.Tempo
	var notes []chart.LaneNote
	var at time.Duration
	for i := range 1 + 8*3 {
		length := 500*ms + time.Duration(i*i%7)*23*ms
		tempos = append(tempos, chart.Tempo{Tick: int64(i) * resolution, Quarter: length})
		notes = append(notes, chart.LaneNote{Time: at, Lane: i % 4, Pitch: 60})
		beats = append(beats, at)
		at += length
	}
	s = gametest.Session(notes...)
	s.Song.Grid = chart.NewGrid(resolution, tempos, []chart.Metre{{Tick: -2 * resolution, Beats: 3, Unit: 4}})
	s.Song.Sections = []chart.Section{{Time: 0, Name: "A", Found: true}, {Time: beats[13], Name: "B", Found: true}}
	return s, beats
}

func TestAPickupIsCountedInByItsPlaceInTheBar(t *testing.T) {
	g := gametest.New(t)
	g.Settings.Metronome = true
	s, beats := freeWaltz()
	peak := g.ListenForPeak()
	practising(g, s, 1, 2)
	var clicks string
	for _, at := range slices.Concat([]time.Duration{-1000 * ms, -500 * ms}, beats[:4]) {
		g.RunTo(at - 30*ms)
		peak()
		g.RunFor(40 * ms)
		switch loudness := peak(); {
		case loudness > 0.4:
			clicks += "ONE "
		case loudness > 0:
			clicks += "and "
		}
	}
	if clicks != "ONE and and ONE and and " {
		t.Errorf("from two beats before the pickup, the clicks are %q", clicks)
	}
}

func TestALoopFromAPickupIsPlayedAndMasteredOnEveryPass(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	s, beats := freeWaltz()
	p := practising(g, s, 1, 3)
	for range 2 {
		g.RunFor(20 * ms)
		if span := p.performer.Session().Span; span != (chart.Span{To: beats[7]}) || !g.Shows("Get ready: bar 1") {
			t.Fatalf("the pass covers %v, and the screen says %q", span, g.Words())
		}
		playCleanPass(g, p)
		if p.report.accuracy != 1 {
			t.Errorf("its accuracy is %v", p.report.accuracy)
		}
	}
	if want := []float64{1, 1, 1, 0, 0, 0, 0, 0, 0}; !slices.Equal(p.timeline.mastery, want) {
		t.Errorf("the mastery is %v", p.timeline.mastery)
	}
}

func TestTheLinesOfFoundBarsFallWithTheirNotes(t *testing.T) {
	g := gametest.New(t)
	g.Settings.ScrollMS = 3000
	s, _ := freeWaltz()
	Play(g.Game, s, nil)
	g.RunTo(-100 * ms)
	field := g.Value("field").Field()
	if len(field.Lines) < 5 {
		t.Fatalf("the lines are %v", field.Lines)
	}
	for i, line := range field.Lines {
		if line.At != field.Notes[i].Head || line.Bar != (i%3 == 1) {
			t.Errorf("line %d is %+v, and its note is at %v", i, line, field.Notes[i].Head)
		}
	}
}

func TestPracticeLoopsAFoundSection(t *testing.T) {
	g := gametest.New(t)
	s, _ := freeWaltz()
	p := practising(g, s, 1, 9)
	for _, want := range []struct {
		bars coach.Bars
		name string
	}{{coach.Bars{First: 1, Last: 5}, "A"}, {coach.Bars{First: 6, Last: 9}, "B"}} {
		g.Tap(input.PageDown)
		if name := g.Value("section").Text(); p.loop != want.bars || name != want.name {
			t.Errorf("it loops %v, which is called %q", p.loop, name)
		}
	}
}

func TestAWeakSpotIsInTheFoundBars(t *testing.T) {
	g := gametest.New(t)
	s, _ := freeWaltz()
	Play(g.Game, s, nil)
	p := g.Top().(*playing)
	g.Hit(slices.Concat(s.Chart.Notes[:13], s.Chart.Notes[19:])) // all but bars 6 and 7
	if weak := p.performer.Result().WeakSpots(3); len(weak) != 1 || weak[0].Bars != (coach.Bars{First: 6, Last: 7}) {
		t.Errorf("the weak spots are %+v", weak)
	}
}
