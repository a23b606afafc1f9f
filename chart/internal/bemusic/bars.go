package bemusic

import (
	"math"
	"sort"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/internal/importing"
	"github.com/stavefall/stavefall/internal/limit"
)

// WholeBar is the beats in a bar of 4/4.
const WholeBar = 4

// beatSlack is how far apart two counts of beats may be that differ only by rounding.
const beatSlack = 1e-6

// bar is where a bar starts and how long it is, in beats.
type bar struct{ start, length float64 }

// Grid returns the tempos and bars that put each beat at its time. A stop becomes one slow beat.
func (c *Clock) Grid() chart.Grid {
	beats := c.turningPoints()
	var pulses []importing.Pulse
	for i, beat := range beats {
		next := beat + 1
		if i+1 < len(beats) {
			next = beats[i+1]
		}
		from := c.secondsAt(beat)
		if from > limit.SongLength.Seconds() {
			break
		}
		pulse := importing.Pulse{Time: duration(from), Quarter: duration((c.secondsAt(next) - from) / (next - beat))}
		if b := c.barAt(beat); beat-b.start < beatSlack {
			pulse.Beats, pulse.Unit, _ = b.signature()
		}
		pulses = append(pulses, pulse)
	}
	return importing.GridThrough(pulses)
}

// turningPoints returns the beats, in order, between which both time and bars run evenly: each change of tempo
// or stop, with the whole beat and the bar line after it, and each bar line where the metre has to be stated.
func (c *Clock) turningPoints() []float64 {
	beats := []float64{0}
	for i, p := range c.points {
		if p.stop == 0 && (i == 0 || p.bpm == c.points[i-1].bpm) {
			continue
		}
		b := c.barAt(p.beat)
		beats = append(beats, p.beat, b.start+b.length)
		if p.stop > 0 {
			beats = append(beats, b.start+min(math.Floor(p.beat-b.start)+1, b.length))
		}
	}
	for i := 1; i < len(c.barLines); i++ {
		before := c.barAt(c.barLines[i-1])
		_, _, exact := before.signature()
		if !exact || math.Abs(c.barAt(c.barLines[i]).length-before.length) > beatSlack {
			beats = append(beats, c.barLines[i])
		}
	}
	var kept []float64
	for _, beat := range distinct(beats) {
		if len(kept) == 0 || beat-kept[len(kept)-1] > beatSlack {
			kept = append(kept, beat)
		}
	}
	return kept
}

// barAt returns the bar that a beat is in.
func (c *Clock) barAt(beat float64) bar {
	lines := c.barLines
	next := sort.Search(len(lines), func(i int) bool { return lines[i] > beat+beatSlack })
	if next < len(lines) {
		return bar{start: lines[next-1], length: lines[next] - lines[next-1]}
	}
	last := bar{start: lines[next-1], length: WholeBar}
	if next > 1 {
		last.length = last.start - lines[next-2]
	}
	last.start += last.length * math.Floor((beat+beatSlack-last.start)/last.length)
	return last
}

// signature returns the bar's time signature, and whether that is exact. If not, the next bar line has to cut it short.
func (b bar) signature() (count, unit int, exact bool) {
	const (
		mostCounts   = 255
		shortestUnit = 64
	)
	for unit := 4; unit <= shortestUnit; unit *= 2 {
		units := b.length * float64(unit) / WholeBar
		if whole := math.Round(units); whole >= 1 && whole <= mostCounts && math.Abs(units-whole) < beatSlack {
			return int(whole), unit, true
		}
	}
	return int(min(math.Ceil(b.length), mostCounts)), 4, false
}
