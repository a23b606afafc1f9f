package chart

import (
	"cmp"
	"math"
	"slices"
	"time"
)

// FastestScroll is the largest rate or zoom, either way. At that rate the lanes are crossed in a microsecond.
const FastestScroll = 1e6

// Scroll is how a chart's author has made its notes move. It never changes a judgement.
// With the zero Scroll they move at one steady rate. A Course works out where that puts them.
type Scroll struct {
	Changes []ScrollChange `json:",omitempty"` // in time order; before the first, the rate is 1
	Zooms   []ScrollZoom   `json:",omitempty"` // in time order; before the first, the factor is 1
}

// ScrollChange sets how fast the notes move from some time on, and so how far apart that stretch's notes lie.
type ScrollChange struct {
	Time time.Duration
	Rate float64 // 1 is the player's own scroll speed, 0 stands still, and a negative rate runs backwards
	// Jump moves the notes at once, as far as they would go in this time at a rate of 1. A StepMania warp does that.
	// The notes at Time lie after the jump.
	Jump time.Duration `json:",omitempty"`
}

// ScrollZoom spreads out all the notes that are on screen at once, as StepMania's #SPEEDS do.
type ScrollZoom struct {
	Time   time.Duration
	Over   time.Duration // how long it takes to get there from the factor before
	Factor float64
}

// Steady reports whether the notes move at one rate throughout.
func (s Scroll) Steady() bool { return len(s.Changes) == 0 && len(s.Zooms) == 0 }

// tidy returns the scroll in time order, within FastestScroll, and without what changes nothing. It sorts the lists in place.
func (s Scroll) tidy() Scroll {
	slices.SortStableFunc(s.Changes, func(a, b ScrollChange) int { return cmp.Compare(a.Time, b.Time) })
	slices.SortStableFunc(s.Zooms, func(a, b ScrollZoom) int { return cmp.Compare(a.Time, b.Time) })
	var tidied Scroll
	rate := 1.0
	for i, change := range s.Changes {
		change.Rate = limitScroll(change.Rate)
		replaced := i+1 < len(s.Changes) && s.Changes[i+1].Time == change.Time
		if change.Jump != 0 || change.Rate != rate && !replaced {
			tidied.Changes = append(tidied.Changes, change)
			rate = change.Rate
		}
	}
	for _, zoom := range s.Zooms {
		zoom.Factor = limitScroll(zoom.Factor)
		if zoom.Factor != 1 || len(tidied.Zooms) > 0 {
			tidied.Zooms = append(tidied.Zooms, zoom)
		}
	}
	return tidied
}

func limitScroll(rate float64) float64 {
	if math.IsNaN(rate) {
		return 1
	}
	return min(max(rate, -FastestScroll), FastestScroll)
}
