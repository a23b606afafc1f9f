package osufile

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"sort"

	"github.com/stavefall/stavefall/chart"
)

// The range of a timing point's multiplier of the scroll speed.
const (
	SlowestScroll = 0.01
	FastestScroll = 10
)

// Unwritable returns what a beatmap cannot hold of a chart's scroll: its zooms, and the changes that jump,
// run backwards or are too fast. A stop is held, as the slowest speed.
func Unwritable(s chart.Scroll) chart.Scroll {
	s.Changes = slices.DeleteFunc(slices.Clone(s.Changes), func(c chart.ScrollChange) bool {
		return c.Jump == 0 && c.Rate >= 0 && c.Rate <= FastestScroll
	})
	return s
}

// writeTimingPoints writes the tempos and the scroll speeds of a snapped chart. osu! scrolls faster at
// a faster tempo, so each speed also undoes the difference between its tempo and the main one.
func (f *Fit) writeTimingPoints(out *bytes.Buffer, c chart.Chart) {
	const unnoticed = 0.002 // a change in the speed of scrolling
	main := f.Timing.MainBeat(inMilliseconds(c.End()))
	changes := c.Scroll.Changes
	speed := 1.0 // that the points so far have set
	for _, at := range f.pointTimes(changes) {
		point := f.Timing[f.Timing.indexAt(at)]
		if point.Time == at {
			writeTempo(out, point)
			speed = 1
		}
		wanted := point.Beat / main
		if later := sort.Search(len(changes), func(i int) bool { return f.timeOf(changes[i]) > at }); later > 0 {
			wanted = min(max(wanted*changes[later-1].Rate, SlowestScroll), FastestScroll)
		}
		if math.Abs(wanted/speed-1) > unnoticed {
			speed = wanted
			written := -100 / speed // the format's way to write a speed
			fmt.Fprintf(out, "%d,%.6f,%d,2,0,%d,0,0\n", int64(at), written, point.Metre, hitSoundVolume)
		}
	}
}

// pointTimes returns the times of the tempos and of some scroll changes, in order and each once.
func (f *Fit) pointTimes(changes []chart.ScrollChange) []float64 {
	var times []float64
	for _, point := range f.Timing {
		times = append(times, point.Time)
	}
	for _, change := range changes {
		times = append(times, f.timeOf(change))
	}
	slices.Sort(times)
	return slices.Compact(times)
}

// timeOf returns where a scroll change is written. A beatmap has none before its first tempo.
func (f *Fit) timeOf(change chart.ScrollChange) float64 {
	return max(f.Timing[0].Time, math.Round(inMilliseconds(change.Time+f.offset)))
}

func writeTempo(out *bytes.Buffer, point Point) {
	effects := 0
	if point.MidBar {
		effects = NoBarLine
	}
	fmt.Fprintf(out, "%d,%.6f,%d,2,0,%d,1,%d\n", int64(point.Time), point.Beat, point.Metre, hitSoundVolume, effects)
}
