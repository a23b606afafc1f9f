package arrange

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/internal/fixed"
)

// What a row adds to the strain, in thousandths of a lone tap.
const (
	rowEffort   = 1000
	chordEffort = 350 // for each key after the first
	heldEffort  = 200 // while another key is held down
	reachEffort = 500 // for a move across all the lanes
	jackEffort  = 300 // for a jack, which is a key struck again at once; it falls to nothing after jackTime
	jackTime    = 250 * time.Millisecond
)

const (
	strainMemory = 1500 * time.Millisecond // strain fades over about this long
	strainSlice  = time.Second             // the song is cut into slices of this length, and each has one peak
	peakFalloff  = 95                      // each peak counts this percent as much as the next higher one
	ratingBend   = 16                      // a slow chart is rated by its taps a second; at this rate the rating is half of that
)

// Rating returns how hard a chart is, to two decimal places: about 1 for a note a second, about 10 for
// the fastest playing, and 0 for no notes. Every row adds to a strain that fades with time,
// and the rating comes from the strain's peaks, the highest counting most.
func Rating(c chart.Chart) float64 {
	if len(c.Notes) == 0 {
		return 0
	}
	peaks := strainPeaks(c)
	slices.Sort(peaks)
	var sum, weights int64
	weight := int64(1 << 16)
	for i := len(peaks) - 1; i >= 0 && weight > 0; i-- {
		sum += weight * peaks[i]
		weights += weight
		weight = weight * peakFalloff / 100
	}
	// The rate, in thousandths of a tap a second, at which lone taps would keep up this strain.
	rate := (sum/weights - rowEffort) * 1000 / strainMemory.Milliseconds()
	hundredths := 100 * ratingBend * rate / (rate + 1000*ratingBend)
	return float64(max(1, hundredths)) / 100
}

// strainPeaks returns the highest strain of each slice of time that has a row.
func strainPeaks(c chart.Chart) []int64 {
	var (
		peaks     []int64
		strain    int64
		before    []chart.LaneNote
		heldUntil time.Duration
	)
	for now := range c.Rows() {
		var gap time.Duration
		if before != nil {
			gap = now[0].Time - before[0].Time
		}
		strain = strain * strainMemory.Milliseconds() / (strainMemory + gap).Milliseconds()
		strain += effort(before, now, gap, c.Lanes)
		if heldUntil > now[0].Time {
			strain += heldEffort
		}
		if before == nil || now[0].Time/strainSlice != before[0].Time/strainSlice {
			peaks = append(peaks, 0)
		}
		peaks[len(peaks)-1] = max(peaks[len(peaks)-1], strain)
		for _, n := range now {
			heldUntil = max(heldUntil, n.End())
		}
		before = now
	}
	return peaks
}

// effort is the work of playing the row now, gap after the row before.
func effort(before, now []chart.LaneNote, gap time.Duration, lanes int) int64 {
	sum := int64(rowEffort + chordEffort*(len(now)-1))
	if before == nil {
		return sum
	}
	top, topBefore := now[len(now)-1].Lane, before[len(before)-1].Lane
	sum += int64(reachEffort * min(fixed.Abs(top-topBefore), lanes) / max(1, lanes))
	if gap < jackTime && slices.ContainsFunc(before, func(n chart.LaneNote) bool { return n.Lane == top }) {
		sum += int64(jackEffort * (jackTime - gap) / jackTime)
	}
	return sum
}
