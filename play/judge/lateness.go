package judge

import (
	"math"
	"slices"
	"time"

	"github.com/stavefall/stavefall/internal/numeric"
)

// What it takes for presses to show that an offset is wrong.
const (
	// widestScatter is the most that steady taps scatter. Taps at random scatter twice as much or more.
	widestScatter = 50 * time.Millisecond

	fewestHits     = 30
	smallestOffset = 5 * time.Millisecond
	// earliestOffset: no device makes a player earlier than this. Such a player is ahead of the music.
	earliestOffset = -80 * time.Millisecond
	// certainty is how many standard errors from centre the hits must lie. For presses on a bell
	// curve, the median's standard error is close to scatter / √hits.
	certainty = 2.5
	// hitsPerStray is the fewest hits that there must be for each press that took no note.
	hitsPerStray = 4
	// scattersPerGap: where a lane's notes come close together, presses at random are always near
	// one. They scatter by 3/8 of the gap, so the gap must be more than this many scatters.
	scattersPerGap = 4
)

// Lateness sums up how late some presses were; early is negative. A few wild presses do not move it.
type Lateness struct {
	Median  time.Duration
	Scatter time.Duration // three presses in four lie this near the median
}

// LatenessOf sums up how late each of some presses was. With no presses it is zero.
func LatenessOf(offs []time.Duration) Lateness {
	if len(offs) == 0 {
		return Lateness{}
	}
	centre := numeric.Median(offs)
	distances := make([]time.Duration, len(offs))
	for i, off := range offs {
		distances[i] = (off - centre).Abs()
	}
	slices.Sort(distances)
	return Lateness{Median: centre, Scatter: distances[(3*len(offs)-1)/4]}
}

// Steady reports whether the presses lie close enough together to set an offset by.
func (l Lateness) Steady() bool { return l.Scatter <= widestScatter }

// Milliseconds returns the median, rounded as an offset is stored.
func (l Lateness) Milliseconds() int { return int(l.Median.Round(time.Millisecond).Milliseconds()) }

// Lateness returns how late the hits of the pass were. offCentre reports whether they are evidence of
// a wrong offset: they were many, aimed at the notes, steady, and further from centre than chance explains.
func (j *Judge) Lateness() (late Lateness, offCentre bool) {
	var offs []time.Duration
	wasted := len(j.strays)
	for _, hit := range j.hits {
		switch {
		case hit.Head.Timed && hit.Head.Judgement == Miss:
			wasted++
		case hit.Head.Timed:
			offs = append(offs, hit.Head.Off)
		}
	}
	late = LatenessOf(offs)
	if len(offs) < max(fewestHits, len(j.hits)/2, hitsPerStray*wasted) {
		return late, false
	}
	if !late.Steady() || scattersPerGap*late.Scatter > j.usualGap() {
		return late, false
	}
	chance := time.Duration(certainty * float64(late.Scatter) / math.Sqrt(float64(len(offs))))
	return late, late.Median.Abs() >= max(smallestOffset, chance) && late.Median >= earliestOffset
}

// usualGap returns the median real time from a note to the next in its lane.
func (j *Judge) usualGap() time.Duration {
	var gaps []time.Duration
	previous := map[int]time.Duration{} // by lane
	for _, n := range j.chart.Notes {
		at := j.speeds.realTime(n.Time)
		if before, ok := previous[n.Lane]; ok {
			gaps = append(gaps, at-before)
		}
		previous[n.Lane] = at
	}
	if len(gaps) == 0 {
		return math.MaxInt64
	}
	return numeric.Median(gaps)
}
