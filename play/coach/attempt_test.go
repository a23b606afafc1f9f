package coach_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/judge"
)

// inMetre returns a song at 120 beats a minute, with so many beats in a bar.
func inMetre(beats int) *chart.Song {
	return &chart.Song{Grid: chart.NewGrid(480, nil, []chart.Metre{{Beats: beats, Unit: 4}})}
}

// onBeats returns a chart of one lane with a tap on each beat from first up to end.
func onBeats(first, end int) chart.Chart {
	c := chart.Chart{Lanes: 1}
	for beat := first; beat < end; beat++ {
		c.Notes = append(c.Notes, chart.LaneNote{Time: time.Duration(beat) * 500 * ms})
	}
	return c
}

func TestAttemptsFollowTheirNotesWhenTheBarsChange(t *testing.T) {
	c := onBeats(0, 48)
	inputs := judge.Autoplay(c)
	inputs = append(inputs[:2*24], inputs[2*28:]...) // beats 25 to 28 are missed
	history := coach.AttemptsOf(inMetre(4).Grid, judge.Run(c, judge.Standard, inputs), today)
	for beats, want := range map[int][]int{4: {7}, 2: {13, 14}, 3: {9, 10}, 8: {4}} {
		song := inMetre(beats)
		known := coach.New(song, c, history)
		var weak []int
		for _, bar := range coach.PlayedBars(song.Grid, c) {
			if mastery, _ := known.Mastery(bar, today); mastery < 1 {
				weak = append(weak, bar)
			}
		}
		if !slices.Equal(weak, want) {
			t.Errorf("with %d beats in a bar, the weak bars are %v", beats, weak)
		}
	}
}

func TestAWrongNoteInAnEmptyBarCountsAgainstTheNearestNote(t *testing.T) {
	c := onBeats(8, 12)
	c.Notes = slices.Insert(c.Notes, 0, chart.LaneNote{})
	inputs := judge.Autoplay(c)
	strays := slices.Repeat([]judge.Input{{Time: 3700 * ms}}, 4) // the first three are forgiven
	pass := judge.Run(c, judge.Standard, slices.Insert(inputs, 2, strays...))
	if got := coach.AttemptsOf(inMetre(4).Grid, pass, today); len(got) != 2 || got[1].Bar != 3 || got[1].Accuracy != 0.8 {
		t.Errorf("the attempts are %+v", got)
	}
}

func TestABarThatWasCutShortIsNeverClean(t *testing.T) {
	c := onBeats(0, 8)
	pass := judge.New(c, judge.Standard)
	for _, in := range judge.Autoplay(c)[:2*6] {
		pass.Apply(in)
	}
	if got := coach.AttemptsOf(inMetre(4).Grid, pass, today); len(got) != 1 || got[0].Bar != 1 {
		t.Errorf("the attempts are %+v", got)
	}
}

func TestOneLuckyBarAmongFailuresIsNotMastered(t *testing.T) {
	c := onBeats(0, 48)
	song := inMetre(4)
	pass := judge.Run(c, judge.Standard, judge.Autoplay(c)[2*24:2*28])
	known := coach.New(song, c, coach.AttemptsOf(song.Grid, pass, today))
	if mastery, _ := known.Mastery(7, today); mastery > 0.01 || mastery == 0 {
		t.Errorf("its mastery is %v", mastery)
	}
}

func TestAnEarlyReleaseMakesItsBarWeak(t *testing.T) {
	c := onBeats(0, 8)
	c.Notes[7].Length = 400 * ms
	inputs := judge.Autoplay(c)
	inputs[len(inputs)-1].Time -= 100 * ms
	pass := judge.Run(c, judge.Standard, inputs)
	weak := coach.WeakSpots(inMetre(4).Grid, c, pass, 3)
	if pass.Tally().Accuracy() < 0.95 || len(weak) != 1 || !weak[0].Has(2) {
		t.Errorf("with accuracy %v, the weak spots are %+v", pass.Tally().Accuracy(), weak)
	}
}

func TestAnAttemptDoesNotMasterANewBarThatItBarelyReaches(t *testing.T) {
	c := onBeats(0, 12)
	firstBar := c.Within(chart.Span{To: 2 * time.Second})
	history := coach.AttemptsOf(inMetre(4).Grid, judge.Run(firstBar, judge.Standard, judge.Autoplay(firstBar)), today)
	if got := coach.New(inMetre(3), c, history).Overall(today); got != 0.25 {
		t.Errorf("one bar of four was played, and the mastery is %v", got)
	}
}

func TestAWeakSpotOfASlowPassIsDrilledSlowerStill(t *testing.T) {
	c := onBeats(0, 8)
	pass := judge.Run(c, judge.Standard, []judge.Input{{Time: -time.Second, Kind: judge.Speed, Speed: 0.5}})
	if weak := coach.WeakSpots(inMetre(4).Grid, c, pass, 3); len(weak) != 1 || weak[0].Speed != 0.45*0.5 {
		t.Errorf("the weak spots are %+v", weak)
	}
}

func TestAnAttemptDoesNotMasterTheBarBeforeWhenTheBarLinesMoveLater(t *testing.T) {
	c := onBeats(0, 16)
	secondBar := c.Within(chart.Span{From: 2 * time.Second, To: 4 * time.Second})
	history := coach.AttemptsOf(inMetre(4).Grid, judge.Run(secondBar, judge.Standard, judge.Autoplay(secondBar)), today)
	shifted := &chart.Song{Grid: chart.NewGrid(480, nil, []chart.Metre{{Tick: 480, Beats: 4, Unit: 4}})}
	known := coach.New(shifted, c, history)
	for bar, want := range map[int]float64{2: 0, 3: 1} { // they hold one and three of the notes that were played
		if mastery, _ := known.Mastery(bar, today); mastery != want {
			t.Errorf("bar %d has mastery %v", bar, mastery)
		}
	}
}
