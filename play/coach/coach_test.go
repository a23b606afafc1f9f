package coach

import (
	"math"
	"slices"
	"testing"
	"time"
)

var today = time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)

// everyBar holds all of any chart in these tests.
var everyBar = Bars{1, 900}

const day = 24 * time.Hour

func numbers(bars Bars) (all []int) {
	for bar := bars.First; bar <= bars.Last; bar++ {
		all = append(all, bar)
	}
	return all
}

// coachOf returns the coach of a chart that has a dozen notes in each of some bars.
func coachOf(bars []int) *Coach {
	c := &Coach{}
	for i, number := range bars {
		c.bars = append(c.bars, bar{barNotes: barNotes{number, 12 * i, 12 * (i + 1)}})
	}
	return c
}

func attempt(bar int, speed, accuracy float64) Attempt {
	return Attempt{Bar: bar, At: today, Speed: speed, Accuracy: accuracy}
}

// evenly returns a pass in which every bar went alike.
func evenly(bars Bars, at time.Time, speed, accuracy float64) (attempts []Attempt) {
	for _, bar := range numbers(bars) {
		attempts = append(attempts, Attempt{Bar: bar, At: at, Speed: speed, Accuracy: accuracy})
	}
	return attempts
}

// after returns the coach of 32 bars that were played once, perfectly but for those given.
func after(accuracies map[int]float64) *Coach {
	c := coachOf(numbers(Bars{1, 32}))
	attempts := evenly(Bars{1, 32}, today, 1, 1)
	for bar, accuracy := range accuracies {
		attempts[bar-1].Accuracy = accuracy
	}
	c.Record(attempts...)
	return c
}

func TestAStripHasTheWeakestBarOfEachCellAndAGapWhereThereAreNoNotes(t *testing.T) {
	c := after(map[int]float64{7: 0.8})
	weakest, _ := c.Mastery(7, today)
	strip := c.Strip(64, 4, today) // the notes end at bar 32
	if len(strip) != 4 || strip[0] != weakest || weakest >= 1 || strip[1] != 1 || !math.IsNaN(strip[3]) {
		t.Errorf("the strip is %v, and bar 7 has %v", strip, weakest)
	}
}

func TestUntriedBarsAreReadThroughFirst(t *testing.T) {
	d := coachOf(numbers(Bars{5, 30})).Drill(everyBar, today)
	first := d.Bars
	d.Passed(today, evenly(first, today, 1, 1)...)
	if first != (Bars{5, 20}) || d.Bars != (Bars{21, 30}) || d.Stage != Read {
		t.Errorf("read %v, then %v", first, d.Bars)
	}
}

func TestTheWeakestPassagesAreApartAndInOrder(t *testing.T) {
	var got []Bars
	for _, p := range after(map[int]float64{1: 0.6, 7: 0.1, 8: 0.1, 9: 0.2, 32: 0.3, 15: 0.8}).Weakest(3, today) {
		got = append(got, p.Bars)
	}
	if want := []Bars{{7, 9}, {31, 32}, {1, 2}}; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestMasteredBarsComeUpAgainEverMoreRarely(t *testing.T) {
	c := after(nil)
	due := func(days time.Duration) bool { return len(c.Weakest(1, today.Add(days*day))) > 0 }
	if due(2) || !due(4) {
		t.Errorf("due after 2 days %v, and after 4 %v", due(2), due(4))
	}
	for range 10 { // one sitting, however long
		c.Record(evenly(Bars{1, 32}, today.Add(4*day), 1, 1)...)
	}
	if due(9) || !due(11) {
		t.Errorf("after a review, due after 5 days %v, and after 7 %v", due(9), due(11))
	}
}

func TestOnlyFullSpeedIsMastery(t *testing.T) {
	c := coachOf([]int{1, 2})
	c.Record(attempt(1, 0.5, 1), attempt(2, 1, 1), attempt(2, 2, 0), attempt(3, 1, 0))
	if got := c.Overall(today); got != 0.75 {
		t.Errorf("mastery is %v", got)
	}
}
