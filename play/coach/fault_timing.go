package coach

import (
	"math"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/numeric"
)

// What it takes for early or late presses to be a habit. Times are real time, in seconds.
const (
	audibleError = 0.025 // the least that is worth a word
	// certainty is how many standard errors from what is usual the presses must lie.
	certainty = 4.5
	// timingPasses is how many of a bar's latest passes are looked at. Each must err the same way, and there must be two.
	timingPasses = 4
	// leastScatter is the least that a player's presses are taken to scatter, however steady the few that were heard.
	leastScatter = 0.012
	// fewestUsualBars is how many bars must have been heard, to know how the player usually stands to the beat.
	fewestUsualBars = 4

	// A run has at least runRows to a bar, and on average less than runGap of song time from one to the next.
	runRows = 6
	runGap  = 260 * time.Millisecond
)

// timing is how some presses stood to their notes.
type timing struct {
	mean float64 // late is positive
	rows int     // how many moments they were at; the notes of a chord count once
}

func timingOf(notes []heardNote) timing {
	var t timing
	pressed := where(notes, heardNote.right)
	for i, n := range pressed {
		t.mean += n.Off.Seconds() / float64(len(pressed))
		if i == 0 || n.Time-pressed[i-1].Time > chart.ChordSpread {
			t.rows++
		}
	}
	return t
}

// usualTiming is how a player stands to the beat over all the bars that have been heard.
// A fault is measured against it, so that a late sound device or an unsteady player is not taken for one.
type usualTiming struct {
	bars       int
	centre     float64 // the median of the bars' means
	barScatter float64 // the standard deviation of those means
	scatter    float64 // and of one press about the mean of its hand in its bar
}

func (c *Coach) usualTiming() usualTiming {
	var usual usualTiming
	var means []float64
	squares := 0.0
	freedom := 0
	for i := range c.bars {
		passes := c.bars[i].timedPasses()
		usual.bars += min(len(passes), 1)
		for _, heard := range passes {
			means = append(means, timingOf(heard.notes).mean)
			for hand := range chart.LeftHand + 1 {
				pressed := where(heard.of(hand), heardNote.right)
				t := timingOf(pressed)
				for _, n := range pressed {
					squares += math.Pow(n.Off.Seconds()-t.mean, 2) * float64(t.rows) / float64(len(pressed))
				}
				freedom += max(0, t.rows-1)
			}
		}
	}
	usual.scatter = math.Inf(1)
	if freedom >= fewestUsualBars {
		usual.scatter = max(math.Sqrt(squares/float64(freedom)), leastScatter)
	}
	usual.centre = numeric.Median(means)
	for i := range means {
		means[i] = math.Abs(means[i] - usual.centre)
	}
	const deviationsPerMedian = 1.48 // on a bell curve
	usual.barScatter = deviationsPerMedian * numeric.Median(means)
	return usual
}

// timedPasses returns the bar's latest passes that did not wait, and in which some key was found.
func (b *bar) timedPasses() []heardBar {
	return latest(where(b.heard, func(h heardBar) bool { return !h.wait && slices.ContainsFunc(h.notes, heardNote.right) }), timingPasses)
}

// offsets are how far off something was in each of some passes, and how far off chance alone would leave it.
type offsets struct {
	offs     []float64
	variance float64 // summed over the passes
}

func (e *offsets) add(off, variance float64) {
	e.offs = append(e.offs, off)
	e.variance += variance
}

// habit returns +1 if the offsets are late beyond doubt, -1 if they are early, and otherwise 0.
func (e *offsets) habit() float64 {
	if len(e.offs) < 2 {
		return 0
	}
	side := math.Copysign(1, e.offs[0])
	sum := 0.0
	for _, off := range e.offs {
		if side*off < audibleError/2 {
			return 0
		}
		sum += side * off
	}
	mean := sum / float64(len(e.offs))
	mending := side*e.offs[len(e.offs)-1] < max(mean/2, audibleError)
	if mending || mean < audibleError || sum < certainty*math.Sqrt(e.variance) {
		return 0
	}
	return side
}

// handsApart looks for a hand that is off the beat while the other is nearer to it.
func (u usualTiming) handsApart(b *bar) Fault {
	var gaps offsets
	var left, right float64 // the sum of each hand's means
	for _, heard := range latest(where(b.heard, heardBar.together), timingPasses) {
		l := timingOf(heard.of(chart.LeftHand))
		r := timingOf(heard.of(chart.RightHand))
		if l.rows == 0 || r.rows == 0 {
			return Fault{}
		}
		gaps.add(l.mean-r.mean, u.scatter*u.scatter*(1/float64(l.rows)+1/float64(r.rows)))
		left += l.mean
		right += r.mean
	}
	fault := Fault{Kind: HandLate, Hand: chart.LeftHand}
	side := gaps.habit()
	off, otherOff := left, right
	if math.Abs(right) > math.Abs(left) {
		fault.Hand = chart.RightHand
		side = -side
		off, otherOff = right, left
	}
	if side == 0 || side*off < audibleError*float64(len(gaps.offs)) || side*otherOff < -side*off/2 {
		return Fault{} // in the last case the hands err in opposite ways, and neither is more to blame
	}
	if side < 0 {
		fault.Kind = HandEarly
	}
	return fault
}

// offTheBeat looks for a bar in which every hand is ahead of the beat or behind it, unlike in the player's other bars.
func (u usualTiming) offTheBeat(b *bar) Fault {
	var unusual offsets
	passes := b.timedPasses()
	var notes []heardNote
	for _, heard := range passes {
		t := timingOf(heard.notes)
		unusual.add(t.mean-u.centre, max(u.barScatter*u.barScatter, u.scatter*u.scatter/float64(t.rows)))
		notes = append(notes, heard.notes...)
	}
	side := unusual.habit()
	if side == 0 || u.bars < fewestUsualBars {
		return Fault{}
	}
	for hand := range chart.LeftHand + 1 {
		t := timingOf(heardBar{notes: notes}.of(hand))
		if t.rows > 0 && min(side*t.mean, side*(t.mean-u.centre)) < audibleError {
			return Fault{}
		}
	}
	if side < 0 {
		return Fault{Kind: Rushed}
	}
	return Fault{Kind: Dragged}
}

// isRun reports whether some bars are a run of quick notes.
func (c *Coach) isRun(bars Bars) bool {
	first, last := c.indexes(bars)
	notes := chart.Chart{Notes: c.notes.Notes[c.bars[first].first:c.bars[last].end]}
	rows := 0
	for range notes.Rows() {
		rows++
	}
	length := notes.Notes[len(notes.Notes)-1].Time - notes.Notes[0].Time
	return rows >= runRows*(last-first+1) && length < time.Duration(rows-1)*runGap
}
