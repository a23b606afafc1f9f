package audio

import (
	"slices"
	"sync/atomic"
	"time"
)

// The clock remembers the callbacks of the last 200 ms, in slots of time.
const (
	clockSlots = 8
	slotLength = 25 * time.Millisecond
)

// deviceClock follows a sound device by the times at which it asks for sound. A callback can only
// come late, never early, so the one whose output was furthest ahead of the monotonic clock is
// nearest to the truth. Forgetting old callbacks lets it follow drift and dropouts.
//
// A lead is how much sound the device has taken, less the time on the monotonic clock.
type deviceClock struct {
	leads      [clockSlots]time.Duration // the largest lead seen in each slot
	latestSlot int64                     // the number of the latest callback's slot; 0 before the first
	lead       atomic.Int64              // the largest of leads, for other goroutines to read
}

// observe notes that at now the device had taken so much sound.
// Only one goroutine at a time may call it.
func (c *deviceClock) observe(now, taken time.Duration) {
	lead := taken - now
	slot := int64(now/slotLength) + clockSlots // so that the first callback fills every slot
	firstNewSlot := max(c.latestSlot+1, slot-clockSlots+1)
	for s := firstNewSlot; s <= slot; s++ {
		c.leads[s%clockSlots] = lead
	}
	c.latestSlot = slot
	c.leads[slot%clockSlots] = max(c.leads[slot%clockSlots], lead)
	c.lead.Store(int64(slices.Max(c.leads[:])))
}

// reset forgets all callbacks, so that the next one sets the clock by itself.
func (c *deviceClock) reset() { c.latestSlot = 0 }

// taken returns how much sound a device that asks evenly and promptly would have taken by a moment.
func (c *deviceClock) taken(at time.Duration) time.Duration {
	return at + time.Duration(c.lead.Load())
}
