package chart_test

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/stavefall/stavefall/chart"
)

func Example() {
	grid := chart.NewGrid(480,
		[]chart.Tempo{{Tick: 1920, Quarter: time.Second}},
		[]chart.Metre{{Tick: 1920, Beats: 3, Unit: 4}})
	fmt.Println(grid.BarTime(2), grid.BarTime(3), grid.BarAt(9*time.Second))
	// Output: 2s 5s 4
}

func TestTimeIsExactThroughAnyTempoChanges(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		resolution := rapid.Int64Range(1, 32767).Draw(t, "resolution")
		var tempos []chart.Tempo
		var tick int64
		exact := new(big.Int)
		for range rapid.IntRange(1, 50).Draw(t, "changes") {
			quarter := rapid.Int64Range(1e6, 2e9).Draw(t, "quarter")
			ticks := rapid.Int64Range(1, 5000).Draw(t, "ticks")
			tempos = append(tempos, chart.Tempo{Tick: tick, Quarter: time.Duration(quarter)})
			tick += ticks
			exact.Add(exact, big.NewInt(quarter*ticks))
		}
		grid := chart.NewGrid(resolution, tempos, nil)
		want := time.Duration(exact.Div(exact, big.NewInt(resolution)).Int64())
		cursor := chart.Cursor{Grid: &grid}
		if grid.Time(tick) != want || cursor.Time(tick) != want || grid.Tick(want) != tick {
			t.Fatalf("tick %d: time %v, cursor %v, want %v; back to tick %d",
				tick, grid.Time(tick), cursor.Time(tick), want, grid.Tick(want))
		}
	})
}

func TestAMetreChangeInMidBarStartsANewBar(t *testing.T) {
	grid := chart.NewGrid(100, nil, []chart.Metre{{Tick: 500, Beats: 6, Unit: 8}})
	for tick, want := range map[int64][2]int64{-100: {0, 300}, 0: {1, 0}, 499: {2, 99}, 500: {3, 0}, 850: {4, 50}} {
		if bar, offset := grid.Bar(tick); int64(bar) != want[0] || offset != want[1] {
			t.Errorf("tick %d is at bar %d + %d, want %v", tick, bar, offset, want)
		}
	}
	if this, next, downbeat := grid.Beat(660); this != 650 || next != 800 || downbeat {
		t.Errorf("the second beat of 6/8 runs from %d to %d, downbeat %v", this, next, downbeat)
	}
}

func TestMergeIsAStableSort(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var song chart.Song
		var want []chart.Note
		for i, times := range rapid.SliceOf(rapid.SliceOf(rapid.IntRange(0, 20))).Draw(t, "parts") {
			var part chart.Part
			for _, at := range slices.Sorted(slices.Values(times)) {
				part.Notes = append(part.Notes, chart.Note{Time: time.Duration(at), Part: int32(i)})
			}
			song.Parts = append(song.Parts, part)
			want = append(want, part.Notes...)
		}
		slices.SortStableFunc(want, func(a, b chart.Note) int { return cmp.Compare(a.Time, b.Time) })
		if got := song.Notes(); !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}
