package audio

import (
	"sync/atomic"
	"time"

	"github.com/gopxl/beep/v2"
)

// timeline decides which frame of a streamer is heard at each moment on the monotonic clock.
//
// It follows a device's drift, so that it tells what is really audible. It does not follow a dropout,
// a device at the wrong speed or a change of device. There it skips sound, or inserts silence, to bring
// the device back in step. So a song's speed is never further than maxDrift from the right one.
type timeline struct {
	lead      atomic.Int64 // the audible position in the streamer less the time on the monotonic clock
	soundedAt atomic.Int64 // when the streamer last gave anything but silence

	// The callbacks of two streams and the pump may all run at once. Whichever sets pulling may use the
	// fields below. The others leave, because a callback must not wait.
	pulling  atomic.Bool
	streamer beep.Streamer
	pulled   int64 // frames
	filledAt time.Duration
	padding  bool // the silence that is being inserted goes on in the next callback
	scratch  [maxBlock][2]float64
}

// start makes the streamer's first frame due a moment from now, when the pump first runs.
func (t *timeline) start(streamer beep.Streamer, now time.Duration) {
	t.streamer = streamer
	t.lead.Store(int64(-now - pumpPeriod))
}

// Heard implements Clock. Between callbacks, and with no device, it runs with the monotonic clock.
func (t *timeline) Heard(at time.Duration) time.Duration { return at + time.Duration(t.lead.Load()) }

// silentFor returns how long the streamer has given nothing that can be heard.
func (t *timeline) silentFor(now time.Duration) time.Duration {
	return now - time.Duration(t.soundedAt.Load())
}

// fill writes the sound for a device's buffer, whose first frame will be heard at audibleAt.
// It brings the device back in step if it has slipped by more than tolerated.
func (t *timeline) fill(now, audibleAt, tolerated time.Duration, out []float32) {
	if !t.pulling.CompareAndSwap(false, true) {
		return
	}
	defer t.pulling.Store(false)

	early := Duration(t.pulled) - t.Heard(audibleAt)
	switch {
	case early.Abs() <= tolerated && !t.padding:
		drift := driftIn(now - t.filledAt)
		t.lead.Add(int64(min(max(early, -drift), drift)))
	case early < 0:
		t.skipTo(audibleAt)
		t.padding = false
	default:
		silent := 2 * int(Frames(early)) // samples
		t.padding = silent > len(out)
		out = out[min(silent, len(out)):]
	}
	t.filledAt = now
	if t.write(out) {
		t.soundedAt.Store(int64(now))
	}
}

// discardUntil throws away the sound that is due before a moment.
func (t *timeline) discardUntil(at time.Duration) {
	if t.pulling.CompareAndSwap(false, true) {
		t.skipTo(at)
		t.pulling.Store(false)
	}
}

func (t *timeline) skipTo(at time.Duration) {
	if late := t.Heard(at) - Duration(t.pulled); late > maxCatchUp {
		t.lead.Add(-int64(late))
	}
	for due := Frames(t.Heard(at)); t.pulled < due; {
		t.pull(int(due - t.pulled))
	}
}

// write fills out with the streamer's next samples, and reports whether any of them can be heard.
func (t *timeline) write(out []float32) (sounded bool) {
	const faintest = 1.0 / (1 << 15) // the last bit of a 16-bit sample
	for len(out) > 0 {
		frames := t.pull(len(out) / 2)
		for i, frame := range frames {
			out[2*i] = float32(frame[0])
			out[2*i+1] = float32(frame[1])
			sounded = sounded || frame[0] > faintest || frame[1] > faintest
		}
		out = out[2*len(frames):]
	}
	return sounded
}

// pull returns the streamer's next frames: as many as are wanted, up to maxBlock.
func (t *timeline) pull(wanted int) [][2]float64 {
	frames := t.scratch[:min(wanted, maxBlock)]
	t.streamer.Stream(frames)
	t.pulled += int64(len(frames))
	return frames
}

// driftIn returns the most that a working device gains or loses on the monotonic clock in a time.
func driftIn(elapsed time.Duration) time.Duration { return time.Duration(float64(elapsed) * maxDrift) }
