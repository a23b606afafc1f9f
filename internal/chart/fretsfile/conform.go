package fretsfile

import (
	"cmp"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// What the charts of these games keep to. Chorus, the community's index of songs, reports any that does not.
const (
	BrokenChord     = 15 * time.Millisecond  // rows this close are taken for a chord that has come apart
	ShortestSustain = 100 * time.Millisecond // a shorter one cannot be held
	SustainGap      = 40 * time.Millisecond  // from the end of a sustain to the next row
	MostPads        = 2                      // in a row, besides the kick: a drummer has two hands

	// margin keeps a chart clear of those limits once its times are rounded to ticks.
	margin = 8 * time.Millisecond
)

// Conform returns a level of an instrument as these games expect it: on the frets and in the chords that the level allows,
// and with room after its sustains. A chart that is like that already comes back as it is.
// Unless it is of drums, it may have more lanes than there are frets.
func Conform(instrument Instrument, c chart.Chart) chart.Chart {
	c = withWholeChords(c)
	if instrument.IsDrums() {
		return forTwoHands(c)
	}
	return withSustainGaps(onAllowedFrets(c).Playable())
}

// withWholeChords returns a copy of a chart in which a row that follows another too closely has joined it.
func withWholeChords(c chart.Chart) chart.Chart {
	c.Notes = slices.Clone(c.Notes)
	chord := -time.Hour
	for i := range c.Notes {
		n := &c.Notes[i]
		if n.Time-chord > BrokenChord+margin {
			chord = n.Time
		}
		n.Time = chord
	}
	slices.SortStableFunc(c.Notes, byTimeAndLane)
	return c.Playable()
}

func byTimeAndLane(a, b chart.LaneNote) int {
	return cmp.Or(cmp.Compare(a.Time, b.Time), cmp.Compare(a.Lane, b.Lane))
}

// withSustainGaps shortens each hold of a chart that ends just before a row. One that is then too short becomes a tap.
func withSustainGaps(c chart.Chart) chart.Chart {
	for i := range c.Notes {
		n := &c.Notes[i]
		for n.Length >= ShortestSustain+margin {
			next := c.FirstAt(n.End() - margin)
			if next == len(c.Notes) || c.Notes[next].Time-n.End() >= SustainGap+margin {
				break
			}
			n.Length = c.Notes[next].Time - n.Time - (SustainGap + 2*margin)
		}
		if n.Length < ShortestSustain+margin {
			n.Length = 0
		}
	}
	return c
}
