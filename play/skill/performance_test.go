package skill_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/internal/testkit/simulated"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/skill"
)

const ms = time.Millisecond

// stairs returns a chart of notes that go across four lanes, a step apart.
func stairs(notes int, step, length time.Duration) chart.Chart {
	c := chart.Chart{Lanes: 4}
	for i := range notes {
		c.Notes = append(c.Notes, chart.LaneNote{Time: time.Duration(i) * step, Lane: i % 4, Length: length})
	}
	return c
}

// lateBy returns a play in which every key is late by the same song time.
func lateBy(c chart.Chart, speed float64, late time.Duration) judge.Replay {
	inputs := judge.Autoplay(c)
	for i := range inputs {
		inputs[i].Time += late
	}
	return simulated.Replay(1, c, speed, inputs)
}

func TestAPlayIsRatedAtItsSpeed(t *testing.T) {
	c := stairs(100, 200*ms, 0)
	for _, speed := range []float64{0.5, 1, 1.5} {
		if p := skill.Measure(lateBy(c, speed, 0)); p.Rating != arrange.RatingAt(c, speed) || p.Accuracy != 1 {
			t.Errorf("at %vx the play is %+v", speed, p)
		}
	}
}

func TestTheTimingWindowsMakeNoDifference(t *testing.T) {
	replay := lateBy(stairs(100, 300*ms, 0), 1, 25*ms)
	for _, rules := range []judge.Rules{judge.Relaxed, judge.Standard, judge.Strict} {
		replay.Rules = rules
		if got := skill.Measure(replay).Accuracy; math.Abs(got-0.95) > 1e-9 {
			t.Errorf("with the windows %v, the accuracy is %v", rules.Windows, got)
		}
	}
}

func TestHoldsThatCompleteByThemselvesCountAsTaps(t *testing.T) {
	holds := stairs(100, 300*ms, 700*ms)
	automatic := lateBy(holds, 1, 50*ms)
	automatic.Rules.AutoHolds = true
	got := skill.Measure(automatic)
	if want := skill.Measure(lateBy(holds.WithoutHolds(), 1, 50*ms)); got != want || got.Rating >= arrange.Rating(holds) {
		t.Errorf("the play is %+v, and one without holds is %+v", got, want)
	}
}

func TestSkippingTheHardestBarsEarnsNothingForThem(t *testing.T) {
	calm := stairs(600, 400*ms, 0)
	withBurst := calm
	withBurst.Notes = slices.Concat(calm.Notes, stairs(40, 60*ms, 0).Delayed(calm.End()+time.Second).Notes)
	p := skill.Measure(simulated.Replay(1, withBurst, 1, judge.Autoplay(calm)))
	if p.Accuracy < 0.93 || p.Rating != arrange.Rating(calm) || arrange.Rating(withBurst) < 1.5*p.Rating {
		t.Errorf("the play is %+v, of a chart rated %v", p, arrange.Rating(withBurst))
	}
}

func TestTheSpreadLeavesOutASteadyLateness(t *testing.T) {
	c := stairs(100, 300*ms, 0)
	inputs := judge.Autoplay(c)
	for i := range inputs {
		inputs[i].Time += 10*ms + time.Duration(inputs[i].Lane%2)*20*ms
	}
	if got := skill.Measure(simulated.Replay(1, c, 1, inputs)).Spread; got.Round(ms) != 10*ms {
		t.Errorf("the spread is %v", got)
	}
}

func TestWorthRisesWithAccuracyFromNothingToACeiling(t *testing.T) {
	for accuracy, want := range map[float64]float64{0: 0, 0.7: 0, 0.75: 1.4, 0.93: 4, 0.98: 5, 1: 5} {
		if got := (skill.Performance{Rating: 4, Accuracy: accuracy}).Worth(); math.Abs(got-want) > 1e-9 {
			t.Errorf("%v on a rating of 4 is worth %v", accuracy, got)
		}
	}
}

func TestAPlayOfNoNotesShowsNothing(t *testing.T) {
	if got := skill.Measure(lateBy(chart.Chart{Lanes: 4}, 1, 0)); got != (skill.Performance{}) {
		t.Errorf("got %+v", got)
	}
}
