package play

import "time"

const (
	// refreshSlack is the share of a refresh, as its divisor, by which an estimate may be off.
	refreshSlack = 10
	// refreshSmoothing is over how many frames the estimates follow a change.
	refreshSmoothing = 32
)

// refreshClock finds a monitor's refreshes from the times at which swaps return. A swap that waits
// for the monitor returns late by a varying amount, but never early, so the promptest are believed.
// If swaps do not wait, as with a software renderer, the clock keeps the monitor's rate by itself.
type refreshClock struct {
	latest    time.Duration // the refresh that the latest frame was drawn for
	lastReady time.Duration
	interval  time.Duration // the recent mean time between swaps
}

// next returns the refresh to draw the next frame for, given when the display became ready for one.
// If that refresh is still to come, the frame must wait for it.
func (c *refreshClock) next(ready, period time.Duration) time.Duration {
	c.interval += (min(ready-c.lastReady, 2*period) - c.interval) / refreshSmoothing
	c.lastReady = ready
	slack := period / refreshSlack
	expected := c.latest + period
	switch {
	case ready < expected-slack: // the swap did not wait
		c.latest = expected
	case c.interval > period+slack: // frames take longer than a refresh, so each is drawn for its own time
		c.latest = ready
	default:
		expected += (ready - expected + slack) / period * period // refreshes that were missed
		c.latest = min(ready, expected+(ready-expected)/refreshSmoothing)
	}
	return c.latest
}
