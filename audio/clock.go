package audio

import (
	"slices"
	"sync/atomic"
	"time"
)

// The clock trusts the promptest callback of the last 200 ms.
const (
	clockSlots = 8
	slotLength = 25 * time.Millisecond
)

// deviceClock follows a sound device by the times at which it asks for sound. A callback can only
// come late, never early, so the one whose output was furthest ahead of the monotonic clock is
// nearest to the truth. Forgetting old callbacks lets it follow drift and dropouts.
type deviceClock struct {
	leads [clockSlots]time.Duration // the largest lead seen in each slot of time
	slot  int64                     // of the latest callback; 0 before the first
	lead  atomic.Int64              // of what is audible over the monotonic clock
}

// observe notes that at now the device had been given written, of which buffered is not yet audible.
// Only one goroutine at a time may call it.
func (c *deviceClock) observe(now, written, buffered time.Duration) {
	lead, slot := written-buffered-now, int64(now/slotLength)+clockSlots
	for s := max(c.slot+1, slot-clockSlots+1); s <= slot; s++ {
		c.leads[s%clockSlots] = lead
	}
	c.slot = slot
	c.leads[slot%clockSlots] = max(c.leads[slot%clockSlots], lead)
	c.lead.Store(int64(slices.Max(c.leads[:])))
}

// forget has the next callback set the clock by itself.
func (c *deviceClock) forget() { c.slot = 0 }

// Heard implements Clock. Between callbacks, and after the last, it runs with the monotonic clock.
func (c *deviceClock) Heard(at time.Duration) time.Duration { return at + time.Duration(c.lead.Load()) }
