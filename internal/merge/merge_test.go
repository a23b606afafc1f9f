package merge_test

import (
	"cmp"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/stavefall/stavefall/internal/merge"
)

type item struct {
	time       time.Duration
	run, place int
}

func timeOf(i *item) time.Duration { return i.time }

func TestMergingIsAStableSortOfTheRuns(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var runs [][]item
		for number, times := range rapid.SliceOf(rapid.SliceOf(rapid.IntRange(0, 20))).Draw(t, "times") {
			slices.Sort(times)
			var run []item
			for place, at := range times {
				run = append(run, item{time: time.Duration(at), run: number, place: place})
			}
			runs = append(runs, run)
		}
		want := slices.Concat(runs...)
		slices.SortStableFunc(want, func(a, b item) int { return cmp.Compare(a.time, b.time) })
		if got := merge.ByTime(runs, timeOf); !slices.Equal(got, want) {
			t.Errorf("ByTime gave %v", got)
		}
		if got := slices.Collect(merge.Seq(runs, timeOf)); !slices.Equal(got, want) {
			t.Errorf("Seq gave %v", got)
		}
	})
}
