package osufile

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// ShortestHold is the least part of a beat that osu!mania's guidelines allow a hold.
const ShortestHold = 1.0 / 12

// snapped returns a chart in the audio's time, with its notes where the fit puts them.
// Each release is on a snap too, and comes before the next note in its lane.
func (f *Fit) snapped(c chart.Chart) chart.Chart {
	c.Notes = slices.Clone(c.Notes)
	nextStart := slices.Repeat([]float64{math.Inf(1)}, c.Lanes)
	for i, n := range slices.Backward(c.Notes) {
		start := f.starts[n.Time]
		end := start
		if n.Length > 0 {
			end = f.release(start, inMilliseconds(n.End()+f.offset), nextStart[n.Lane])
		}
		c.Notes[i].Time = time.Duration(start) * time.Millisecond
		c.Notes[i].Length = time.Duration(end-start) * time.Millisecond
		nextStart[n.Lane] = start
	}
	return c
}

// release returns the snap at which a hold ends, which is before a limit. If that leaves too short a hold, it returns start.
func (f *Fit) release(start, end, limit float64) float64 {
	beat := f.Timing.BeatAt(start)
	for end = min(end, limit); end > start; end -= max(1, beat/16) {
		at := math.Round(end)
		if f.Timing.Unsnap(at) >= 1 {
			at, _ = f.snapNear(end, playedMove)
			at = math.Round(at)
		}
		if at-start+1 < ShortestHold*beat {
			break
		}
		if at < limit {
			return max(start, at)
		}
	}
	return start
}

// writeHitObjects writes the notes of a snapped chart. A note's x is the middle of its lane.
func writeHitObjects(out *bytes.Buffer, c chart.Chart) {
	for _, n := range c.Notes {
		x := (2*n.Lane + 1) * FieldWidth / (2 * c.Lanes)
		if n.Length > 0 {
			fmt.Fprintf(out, "%d,192,%d,%d,0,%d:0:0:0:0:\n", x, n.Time.Milliseconds(), HoldType, n.End().Milliseconds())
		} else {
			fmt.Fprintf(out, "%d,192,%d,%d,0,0:0:0:0:\n", x, n.Time.Milliseconds(), CircleType)
		}
	}
}

func inMilliseconds(t time.Duration) float64 { return float64(t) / float64(time.Millisecond) }
