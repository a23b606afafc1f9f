package judge

import (
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
)

var holdThenTap = chart.Chart{Lanes: 1, Notes: []chart.LaneNote{{Length: time.Second}, {Time: 1100 * time.Millisecond}}}

func TestHoldsThatCompleteByThemselvesOutlastARepeatingKey(t *testing.T) {
	rules := Standard
	rules.AutoHolds = true
	inputs := []Input{{}, {Time: time.Millisecond, Kind: Release}}
	for at := 500 * time.Millisecond; at < 970*time.Millisecond; at += 30 * time.Millisecond {
		inputs = append(inputs, Input{Time: at})
	}
	if j := Run(holdThenTap, rules, append(inputs, Input{Time: 1100 * time.Millisecond})); j.Tally().Score() != MaxScore {
		t.Errorf("judged %+v", j.Hits())
	}
}

func TestTheSlowestSpeedIsThatAmongTheNotes(t *testing.T) {
	speed := func(at time.Duration, speed float64) Input { return Input{Time: at, Kind: Speed, Speed: speed} }
	j := Run(holdThenTap, Standard, []Input{
		speed(-2*time.Second, 0.25), speed(-time.Second, 1.5), speed(time.Second, 1.25), speed(2*time.Second, 0.5),
	})
	if j.Slowest() != 1.25 {
		t.Errorf("the slowest is %v", j.Slowest())
	}
}

func TestGainsAddUpToTheDifferenceInScore(t *testing.T) {
	plays := []*Judge{
		Run(holdThenTap, Standard, nil),
		Run(holdThenTap, Standard, Autoplay(holdThenTap)),
		Run(holdThenTap, Standard, []Input{
			{Time: 60 * time.Millisecond}, {Time: 500 * time.Millisecond, Kind: Release}, {Time: 1130 * time.Millisecond},
		}),
	}
	for _, mine := range plays {
		for _, other := range plays {
			points := 0
			for _, outcome := range mine.Outcomes() {
				points += mine.Gain(outcome, other.Hits()[outcome.Note])
			}
			if got, want := mine.Tally().ScoreOf(points), mine.Tally().Score()-other.Tally().Score(); got != want {
				t.Errorf("gained %d, and the scores differ by %d", got, want)
			}
		}
	}
}
