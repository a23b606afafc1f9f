package chart

import "time"

// Scroll is how a chart's author has made its notes move. It never changes a judgement.
// With the zero Scroll they move at one steady rate.
type Scroll struct {
	Changes []ScrollChange `json:",omitempty"` // in time order; before the first, the rate is 1
	Zooms   []ScrollZoom   `json:",omitempty"` // in time order; before the first, the factor is 1
}

// ScrollChange sets how fast the notes move from some time on, and so how far apart that stretch's notes lie.
type ScrollChange struct {
	Time time.Duration
	Rate float64 // 1 is the player's own scroll speed, 0 stands still, and a negative rate runs backwards
}

// ScrollZoom spreads out all the notes that are on screen at once, as StepMania's #SPEEDS do.
type ScrollZoom struct {
	Time   time.Duration
	Over   time.Duration // how long it takes to get there from the factor before
	Factor float64
}
