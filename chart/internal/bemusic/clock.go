package bemusic

import (
	"cmp"
	"slices"
	"sort"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/internal/importing"
)

// Timing is all that places a chart's beats in time and on the screen. A beat is a quarter note.
// Its lists may be in any order, and of two changes on one beat the later in its list counts.
type Timing struct {
	BPM      float64   // at the start; above zero
	Tempos   []Change  // to a tempo above zero
	Stops    []Change  // for some beats, at the tempo that starts on their beat; those on one beat add up
	Pauses   []Change  // like stops, but for some seconds
	Scrolls  []Change  // to a multiplier of how far a beat takes the notes
	Spacings []Change  // of all the notes on screen, which glides from each of these to the next
	BarLines []float64 // after the last, bars go on as long as the one before it
}

// Change is a value that is set on a beat.
type Change struct{ Beat, Value float64 }

// Clock converts beats to time.
type Clock struct {
	points   []point // in order, from beat 0
	spacings []Change
	barLines []float64
}

// point is a beat on which something changes, and the state from there on.
type point struct {
	beat    float64
	seconds float64 // at which the beat is reached
	stop    float64 // the beats for which it is then held
	bpm     float64
	scroll  float64
}

// NewClock returns the clock for a timing, whose lists it sorts.
func NewClock(t Timing) *Clock {
	beats := []float64{0}
	for _, changes := range [][]Change{t.Tempos, t.Stops, t.Pauses, t.Scrolls} {
		sortChanges(changes)
		for _, change := range changes {
			beats = append(beats, change.Beat)
		}
	}
	c := &Clock{spacings: t.Spacings, barLines: distinct(append(t.BarLines, 0))}
	p := point{bpm: t.BPM, scroll: 1}
	for i, beat := range distinct(beats) {
		if i > 0 {
			p = point{beat: beat, seconds: p.secondsAt(beat), bpm: p.bpm, scroll: p.scroll}
		}
		for ; len(t.Tempos) > 0 && t.Tempos[0].Beat == beat; t.Tempos = t.Tempos[1:] {
			p.bpm = t.Tempos[0].Value
		}
		for ; len(t.Stops) > 0 && t.Stops[0].Beat == beat; t.Stops = t.Stops[1:] {
			p.stop += t.Stops[0].Value
		}
		for ; len(t.Pauses) > 0 && t.Pauses[0].Beat == beat; t.Pauses = t.Pauses[1:] {
			p.stop += t.Pauses[0].Value * p.bpm / 60
		}
		for ; len(t.Scrolls) > 0 && t.Scrolls[0].Beat == beat; t.Scrolls = t.Scrolls[1:] {
			p.scroll = t.Scrolls[0].Value
		}
		c.points = append(c.points, p)
	}
	return c
}

// At returns when a beat is reached. A note on the beat of a stop comes before the stop.
func (c *Clock) At(beat float64) time.Duration { return duration(c.secondsAt(beat)) }

func (c *Clock) secondsAt(beat float64) float64 {
	next := sort.Search(len(c.points), func(i int) bool { return c.points[i].beat >= beat })
	if next == 0 {
		return 0
	}
	return c.points[next-1].secondsAt(beat)
}

// secondsAt returns when a beat after the point's is reached, if nothing else changes.
func (p point) secondsAt(beat float64) float64 { return p.seconds + (p.stop+beat-p.beat)*60/p.bpm }

// Scroll returns how the notes of a chart that ends at end move: with the tempo and its multiplier, and not at all in a stop.
func (c *Clock) Scroll(end time.Duration) chart.Scroll {
	var motion importing.Motion
	for _, p := range c.points {
		at := duration(p.seconds)
		motion.Tempos = append(motion.Tempos, importing.Tempo{Time: at, BPM: p.bpm})
		if p.stop > 0 {
			motion.Speeds = append(motion.Speeds, chart.ScrollChange{Time: at, Rate: 0})
		}
		motion.Speeds = append(motion.Speeds, chart.ScrollChange{Time: duration(p.secondsAt(p.beat)), Rate: p.scroll})
	}
	opening := c.points[0]
	motion.Speeds = append(motion.Speeds, chart.ScrollChange{Time: importing.BeforeStart, Rate: opening.scroll})

	var factors []chart.ScrollZoom
	for _, spacing := range c.spacings {
		factors = append(factors, chart.ScrollZoom{Time: c.At(spacing.Beat), Factor: spacing.Value})
	}
	zooms := importing.Glides(factors)
	if len(zooms) > 0 {
		zooms[0].Time = importing.BeforeStart
	}
	return chart.Scroll{Changes: motion.ScrollChanges(end), Zooms: zooms}
}

func duration(seconds float64) time.Duration { return importing.Duration(seconds, time.Second) }

func sortChanges(changes []Change) {
	slices.SortStableFunc(changes, func(a, b Change) int { return cmp.Compare(a.Beat, b.Beat) })
}

// distinct sorts beats, and returns each once.
func distinct(beats []float64) []float64 {
	slices.Sort(beats)
	return slices.Compact(beats)
}
