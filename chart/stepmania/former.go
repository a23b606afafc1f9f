package stepmania

import (
	"sort"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/internal/importing"
)

// formerRules lets a reader go by the rules of the first release, which keyed players' scores and practice
// history by the notes and bars that it found. It knew no tempo warps, stops before beat 0, steps in
// braces, time signatures or files cut short.
type formerRules struct {
	apply   bool // read the file as that release did
	matters bool // the file has something that it read differently
}

// useToday is asked wherever the file has something that the first release read differently.
func (f *formerRules) useToday() bool {
	f.matters = true
	return !f.apply
}

// former returns the id and bars that the first release gave the song that r has read from content.
func (r *reader) former(content string) chart.Former {
	if !r.rules.matters && len(r.firsts) == 1 {
		return chart.Former{}
	}
	old := &reader{Draft: importing.New(format, nil), file: r.file, rules: formerRules{apply: true}}
	song, err := old.read(content)
	if err != nil {
		return chart.Former{}
	}
	var former chart.Former
	if id := song.ID(); id != r.ID() {
		former.ID = id
	}
	if lines := r.barLinesOf(old); len(r.firsts) > 1 || !hasBarLines(r.Grid, lines) {
		former.Grid = gridOfBars(lines)
	}
	return former
}

// barLinesOf returns the times, as r reads the song, of the beats at which old has its bar lines.
// The last is where its last bar ends.
func (r *reader) barLinesOf(old *reader) []time.Duration {
	first := old.firsts[0] // the first release took every chart's bars from the first
	grid := first.take.Grid
	lines := []time.Duration{0}
	for bar := 2; bar <= grid.BarAt(old.Length)+1; bar++ {
		at := grid.BarTime(bar) - old.delay
		if beat, ok := first.timing.beatAt(at); ok {
			at, _ = r.firsts[0].timing.at(beat)
		}
		lines = append(lines, max(at+r.delay, lines[len(lines)-1]))
	}
	return lines
}

// slack is how far rounding may leave a bar line from its beat.
const slack = 2 * time.Millisecond

// beatAt returns the first whole beat that falls at a time, if any does.
func (t timing) beatAt(at time.Duration) (float64, bool) {
	timeOf := func(beat int) time.Duration {
		when, _ := t.at(float64(beat))
		return when
	}
	beat := sort.Search(largest, func(beat int) bool { return timeOf(beat) >= at-slack })
	return float64(beat), timeOf(beat) <= at+slack
}

func hasBarLines(grid chart.Grid, lines []time.Duration) bool {
	for i, at := range lines {
		if (grid.BarTime(i+1) - at).Abs() > slack {
			return false
		}
	}
	return true
}

// gridOfBars returns a grid with the given bar lines, each bar being one quarter note at a tempo of its own.
func gridOfBars(lines []time.Duration) *chart.Grid {
	const resolution = 1 << 16
	var tempos []chart.Tempo
	for i, end := range lines[1:] {
		tempos = append(tempos, chart.Tempo{Tick: int64(i) * resolution, Quarter: max(1, end-lines[i])})
	}
	grid := chart.NewGrid(resolution, tempos, []chart.Metre{{Beats: 1, Unit: 4}})
	return &grid
}
