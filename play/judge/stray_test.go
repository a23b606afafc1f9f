package judge_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/judge"
)

func TestStraysCountOnceTheAllowanceIsSpentAndOnlyNearANote(t *testing.T) {
	c := oneLane(chart.LaneNote{}, chart.LaneNote{Time: 2 * time.Second})
	fivePresses := func(at time.Duration) []judge.Input { return slices.Repeat([]judge.Input{press(at)}, 5) }
	for at, want := range map[time.Duration]int{-300 * ms: 0, 400 * ms: 2, 600 * ms: 0, 1400 * ms: 0, 1600 * ms: 2, 2300 * ms: 0} {
		if got := judge.Run(c, judge.Standard, fivePresses(at)).Tally().Wrong; got != want {
			t.Errorf("five presses at %v are %d wrong notes, want %d", at, got, want)
		}
	}
}

func TestAPressTooLateForItsNoteCostsOnlyTheMiss(t *testing.T) {
	for _, lanes := range []int{1, chart.PianoLanes} {
		c := chart.Chart{Lanes: lanes}
		var inputs []judge.Input
		for i := range 20 {
			at := time.Duration(i) * time.Second
			c.Notes = append(c.Notes, chart.LaneNote{Time: at})
			inputs = append(inputs, press(at+150*ms))
		}
		if tally := judge.Run(c, judge.Standard, inputs).Tally(); tally.Wrong != 0 || tally.Counts[judge.Miss] != 20 {
			t.Errorf("on %d lanes the tally is %+v", lanes, tally)
		}
	}
}

func TestAKeyThatRepeatsPastTheEndOfItsHoldIsNoStray(t *testing.T) {
	rules := judge.Standard
	rules.AutoHolds = true
	for _, lanes := range []int{1, chart.PianoLanes} {
		c := chart.Chart{Lanes: lanes, Notes: []chart.LaneNote{{Length: time.Second}, {Time: 1400 * ms}}}
		var inputs []judge.Input
		for at := time.Duration(0); at < 1170*ms; at += 30 * ms {
			inputs = append(inputs, press(at))
		}
		if tally := judge.Run(c, rules, append(inputs, press(1400*ms))).Tally(); tally.Score() != judge.MaxScore {
			t.Errorf("on %d lanes the tally is %+v", lanes, tally)
		}
	}
}

func TestWhichPianoKeysAreWrong(t *testing.T) {
	const right, left = chart.RightHand, chart.LeftHand
	c := chart.Chart{
		Lanes: chart.PianoLanes,
		Notes: []chart.LaneNote{{Time: 2000 * ms, Lane: 60, Hand: right}, {Time: 2500 * ms, Lane: 62, Hand: right}},
		Given: []chart.LaneNote{
			{Time: 2000 * ms, Sounds: 400 * ms, Lane: 43, Hand: left},
			{Time: 2000 * ms, Sounds: 400 * ms, Lane: 79},
			{Time: 2250 * ms, Sounds: 200 * ms, Lane: 61, Hand: right},
		},
	}
	const down = judge.Press
	for name, story := range map[string]struct {
		inputs []judge.Input
		wrong  int
	}{
		"the other hand's":              {[]judge.Input{at(1500, down, 43), at(2700, down, 43)}, 0},
		"the accompaniment's":           {[]judge.Input{at(2000, down, 79)}, 1},
		"a left-out note in time":       {[]judge.Input{at(2280, down, 61)}, 0},
		"a left-out note out of time":   {[]judge.Input{at(2000, down, 61)}, 1},
		"the next note early":           {[]judge.Input{at(1500, down, 60)}, 0},
		"the next note early, twice":    {[]judge.Input{at(1500, down, 60), at(1700, down, 60)}, 1},
		"the note after the next":       {[]judge.Input{at(1800, down, 62)}, 1},
		"the next note while it waits":  {[]judge.Input{at(2000, judge.Touch, 62)}, 1},
		"a note that was hit, repeated": {[]judge.Input{at(2000, down, 60), at(2200, down, 60)}, 1},
	} {
		if got := judge.Run(c, judge.Standard, story.inputs).Tally().Wrong; got != story.wrong {
			t.Errorf("%s: %d wrong notes, want %d", name, got, story.wrong)
		}
	}
}

func TestReleasesThatCostMoreThanAGreatAreCounted(t *testing.T) {
	c := oneLane(chart.LaneNote{Length: time.Second})
	for at, want := range map[time.Duration][2]int{
		300 * ms: {1, 0}, 900 * ms: {1, 0}, 950 * ms: {}, 1100 * ms: {0, 1}, 3000 * ms: {0, 1},
	} {
		tally := judge.Run(c, judge.Standard, []judge.Input{press(0), release(at)}).Tally()
		if got := [2]int{tally.EarlyReleases, tally.LateReleases}; got != want {
			t.Errorf("released at %v, the early and late counts are %v", at, got)
		}
	}
}

func TestEvenTappingThroughAFastStreamOffersNoOffset(t *testing.T) {
	c := chart.Chart{Lanes: 1}
	var inputs []judge.Input
	for i := range 400 {
		c.Notes = append(c.Notes, chart.LaneNote{Time: time.Duration(i) * 100 * ms})
		inputs = append(inputs, press(time.Duration(i)*107*ms))
	}
	if late, offered := judge.Run(c, judge.Standard, inputs).Lateness(); offered || !late.Steady() {
		t.Errorf("%+v is offered: %v", late, offered)
	}
}
