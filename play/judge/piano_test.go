package judge_test

import (
	"math/rand/v2"
	"reflect"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/judge"
)

// A hold on middle C from 2 s to 4 s, over the other hand's low G.
var (
	heldC = chart.Chart{
		Lanes: chart.PianoLanes,
		Notes: []chart.LaneNote{{Time: 2000 * ms, Length: 2000 * ms, Sounds: 2000 * ms, Lane: 60}},
		Given: []chart.LaneNote{{Time: 2000 * ms, Sounds: 400 * ms, Lane: 43}},
	}
	untimed = judge.Rules{Windows: judge.Standard.Windows, Early: judge.Standard.Early}
)

func at(milliseconds time.Duration, kind judge.Kind, pitch int) judge.Input {
	return judge.Input{Time: milliseconds * ms, Kind: kind, Lane: pitch}
}

func TestPianoKeysAndPedalWithoutCountingStrays(t *testing.T) {
	const down, up, pedal, lift = judge.Press, judge.Release, judge.PedalDown, judge.PedalUp
	for name, story := range map[string]struct {
		inputs       []judge.Input
		score, wrong int
	}{
		"held past its end":    {[]judge.Input{at(2000, down, 60), at(9000, up, 60)}, 1_000_000, 0},
		"let go early":         {[]judge.Input{at(2000, down, 60), at(3000, up, 60)}, 500_000, 0},
		"carried by the pedal": {[]judge.Input{at(2000, down, 60), at(2100, pedal, 0), at(2200, up, 60)}, 1_000_000, 0},
		"dropped by the pedal": {
			[]judge.Input{at(2000, down, 60), at(2100, pedal, 0), at(2200, up, 60), at(3000, lift, 0)},
			500_000, 0,
		},
		"held through a pedal": {[]judge.Input{at(1000, pedal, 0), at(2000, down, 60), at(3000, lift, 0)}, 1_000_000, 0},
		"struck again": {
			[]judge.Input{at(0, pedal, 0), at(2000, down, 60), at(2100, up, 60), at(3000, down, 60), at(3100, lift, 0)},
			1_000_000, 0,
		},
		"tried early": {
			[]judge.Input{at(1200, down, 60), at(1300, up, 60), at(1860, down, 60), at(1900, up, 60), at(2000, down, 60)},
			1_000_000, 0,
		},
		"with the other hand":     {[]judge.Input{at(2000, down, 60), at(2300, down, 43)}, 1_000_000, 0},
		"with a wrong note":       {[]judge.Input{at(2000, down, 60), at(2000, down, 61)}, 500_000, 1},
		"with a note out of time": {[]judge.Input{at(2000, down, 60), at(3500, down, 43)}, 500_000, 1},
		"only touched":            {[]judge.Input{at(2000, judge.Touch, 60), at(2000, judge.Touch, 62)}, 0, 1},
	} {
		tally := judge.Run(heldC, untimed, story.inputs).Tally()
		scored := tally.Score() == story.score && tally.Accuracy()*judge.MaxScore == float64(story.score)
		if !scored || tally.Wrong != story.wrong || !tally.Done() {
			t.Errorf("%s: score %d of %+v", name, tally.Score(), tally)
		}
	}
}

func TestPianoResultsDoNotDependOnTheFrameRate(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	for range 200 {
		rules := untimed
		rules.CountStrays = random.IntN(2) == 0
		live := judge.New(heldC, rules)
		kinds := []judge.Kind{judge.Press, judge.Release, judge.PedalDown, judge.PedalUp}
		for now := 1700 * ms; now < 5000*ms; now += time.Duration(random.IntN(120)) * ms {
			live.Advance(now)
			if random.IntN(2) == 0 {
				live.Apply(judge.Input{Time: now, Kind: kinds[random.IntN(len(kinds))], Lane: []int{60, 60, 43, 61}[random.IntN(4)]})
			}
		}
		again := judge.Run(heldC, rules, live.Inputs())
		if again.Tally() != live.Tally() || !reflect.DeepEqual(again.Hits(), live.Hits()) {
			t.Fatalf("%v gave %+v, and then %+v", live.Inputs(), live.Tally(), again.Tally())
		}
	}
}
