package judge_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/judge"
)

const ms = time.Millisecond

func oneLane(notes ...chart.LaneNote) chart.Chart { return chart.Chart{Lanes: 1, Notes: notes} }
func press(at time.Duration) judge.Input          { return judge.Input{Time: at, Kind: judge.Press} }
func release(at time.Duration) judge.Input        { return judge.Input{Time: at, Kind: judge.Release} }

func Example() {
	c := chart.Chart{Lanes: 1, Notes: []chart.LaneNote{{Time: time.Second}}}
	j := judge.Run(c, judge.Standard, []judge.Input{{Time: 1030 * time.Millisecond, Kind: judge.Press}})
	fmt.Println(j.Hits()[0].Head.Judgement, j.Tally().Score(), judge.Grade(j.Tally().Accuracy()))
	// Output: great 950000 S
}

func TestWindowsAreInRealTimeAtEverySpeed(t *testing.T) {
	for off, want := range map[time.Duration]judge.Mark{
		-161 * ms: {Judgement: judge.Miss}, -160 * ms: {Judgement: judge.Miss, Timed: true},
		-120 * ms: {Judgement: judge.OK, Timed: true}, -20 * ms: {Judgement: judge.Perfect, Timed: true},
		21 * ms: {Judgement: judge.Great, Timed: true}, 46 * ms: {Judgement: judge.Good, Timed: true},
		120 * ms: {Judgement: judge.OK, Timed: true}, 121 * ms: {Judgement: judge.Miss},
	} {
		if want.Timed {
			want.Off = off
		}
		for _, speed := range []float64{0.25, 1, 2} {
			inputs := []judge.Input{{Kind: judge.Speed, Speed: speed}, press(time.Second + time.Duration(float64(off)*speed))}
			if got := judge.Run(oneLane(chart.LaneNote{Time: time.Second}), judge.Standard, inputs).Hits()[0].Head; got != want {
				t.Errorf("%v off at speed %v: %+v, want %+v", off, speed, got, want)
			}
		}
	}
}

func TestTheZeroRulesAreTheStandardOnes(t *testing.T) {
	if got := judge.Run(oneLane(chart.LaneNote{}), judge.Rules{}, []judge.Input{press(30 * ms)}).Tally(); got.Score() != 950_000 {
		t.Errorf("the tally is %+v", got)
	}
}

func TestAPressGoesToTheEarliestNoteUnlessTheNextHasCome(t *testing.T) {
	c := oneLane(chart.LaneNote{}, chart.LaneNote{Time: 100 * ms})
	for at, want := range map[time.Duration][2]judge.Judgement{
		99 * ms:  {judge.OK, judge.Miss},
		100 * ms: {judge.Miss, judge.Perfect},
	} {
		hits := judge.Run(c, judge.Standard, []judge.Input{press(at)}).Hits()
		if got := [2]judge.Judgement{hits[0].Head.Judgement, hits[1].Head.Judgement}; got != want {
			t.Errorf("a press at %v gives %v, want %v", at, got, want)
		}
	}
}

func TestAHoldIsWorthTheMeanOfItsHeadAndRelease(t *testing.T) {
	untimed := judge.Standard
	untimed.TimedReleases = false
	for story, c := range map[string]struct {
		rules  judge.Rules
		inputs []judge.Input
		want   float64
	}{
		"released 30 ms late":     {judge.Standard, []judge.Input{press(0), release(1030 * ms)}, 1},
		"released 31 ms late":     {judge.Standard, []judge.Input{press(0), release(1031 * ms)}, 0.975},
		"dropped":                 {judge.Standard, []judge.Input{press(0), release(500 * ms)}, 0.5},
		"never released":          {judge.Standard, []judge.Input{press(0)}, 0.5},
		"head missed":             {judge.Standard, []judge.Input{press(300 * ms), release(time.Second)}, 0},
		"untimed, held on":        {untimed, []judge.Input{press(0)}, 1},
		"untimed, dropped early":  {untimed, []judge.Input{press(0), release(500 * ms)}, 0.5},
		"untimed, let go near it": {untimed, []judge.Input{press(0), release(900 * ms)}, 1},
	} {
		j := judge.Run(oneLane(chart.LaneNote{Length: time.Second}), c.rules, c.inputs)
		if j.Tally().Accuracy() != c.want || j.Hits()[0].Accuracy() != c.want || !j.Tally().Done() {
			t.Errorf("%s: %+v, want accuracy %v", story, j.Tally(), c.want)
		}
	}
}

func anyChart(t *rapid.T) chart.Chart {
	c := chart.Chart{Lanes: rapid.IntRange(1, 5).Draw(t, "lanes")}
	for lane := range c.Lanes {
		var at time.Duration
		for range rapid.IntRange(1, 15).Draw(t, "notes") {
			at += time.Duration(rapid.IntRange(1, 500).Draw(t, "rest")) * ms
			length := time.Duration(max(0, rapid.IntRange(-600, 600).Draw(t, "length"))) * ms
			c.Notes = append(c.Notes, chart.LaneNote{Time: at, Length: length, Lane: lane})
			at += length
		}
	}
	slices.SortStableFunc(c.Notes, func(a, b chart.LaneNote) int { return cmp.Compare(a.Time, b.Time) })
	return c
}

func TestAutoplayIsPerfect(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := anyChart(t)
		got := judge.Run(c, judge.Standard, judge.Autoplay(c)).Tally()
		if got.Score() != judge.MaxScore || got.MaxCombo != len(c.Notes) {
			t.Fatalf("%+v", got)
		}
	})
}

func TestTheFrameRateMakesNoDifference(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := withKinds(t, anyChart(t))
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		var inputs []judge.Input
		for _, in := range judge.Autoplay(c) { // a sloppy player who also fiddles with the speed
			in.Time += time.Duration(random.NormFloat64() * float64(70*ms))
			if random.IntN(10) == 0 {
				in = judge.Input{Time: in.Time, Kind: judge.Speed, Speed: 0.25 + 1.75*random.Float64()}
			}
			inputs = append(inputs, in)
		}
		slices.SortStableFunc(inputs, func(a, b judge.Input) int { return cmp.Compare(a.Time, b.Time) })
		want := judge.Run(c, judge.Standard, inputs)
		for _, rate := range []time.Duration{15, 60, 1000} {
			got := judge.New(c, judge.Standard)
			waiting := inputs
			for now := -time.Second; now < c.End()+2*time.Second; now += time.Duration(random.Int64N(int64(2 * time.Second / rate))) {
				for ; len(waiting) > 0 && waiting[0].Time <= now; waiting = waiting[1:] {
					got.Apply(waiting[0])
				}
				got.Advance(now)
			}
			sameOutcomes := slices.Equal(got.Outcomes(), want.Outcomes()) && slices.Equal(got.Explosions(), want.Explosions())
			if got.Tally() != want.Tally() || !sameOutcomes || !slices.Equal(got.Inputs(), inputs) {
				t.Fatalf("at %d frames a second: %+v, want %+v", rate, got.Tally(), want.Tally())
			}
		}
	})
}
