package audio

import (
	"encoding/binary"
	"errors"
	"math"
	"sync/atomic"
	"time"

	"github.com/gopxl/beep/v2"

	"github.com/stavefall/stavefall/internal/mono"
)

const (
	frameBytes = 8 // two float32

	stallLimit = 400 * time.Millisecond // a device that asks for nothing this long has died
	pumpPeriod = 10 * time.Millisecond
)

var errStalled = errors.New("the sound device stopped asking for sound")

// Output plays a streamer on the sound device. While there is no device, or it has died, the
// streamer is pulled in step with the monotonic clock instead, so the song never freezes.
// A process can open the device only once.
type Output struct {
	deviceClock
	streamer beep.Streamer
	device   *device
	openErr  error
	done     chan struct{}
	buffers  buffers

	lastRead atomic.Int64 // when the device last asked for sound, on the monotonic clock
	pulling  atomic.Bool  // held by whichever of the device and the pump is using the fields below
	written  int64        // frames
	scratch  [largestTarget][2]float64
}

// OpenOutput starts to play streamer, which must never end. Err tells whether it can be heard.
// The size of buffer that suits the machine is saved in the folder cache, unless that is empty.
func OpenOutput(streamer beep.Streamer, cache string) *Output {
	o := &Output{streamer: streamer, done: make(chan struct{})}
	o.buffers.load(cache)
	o.observe(mono.Now(), 0, o.Latency())
	o.device, o.openErr = openDevice(o.buffers.driver(), o.buffers.target, o.fill)
	go o.pump()
	return o
}

// Latency returns the time from rendering a sound to hearing it, as far as the game can know.
func (o *Output) Latency() time.Duration {
	return Duration(int64(o.buffers.downstream() + o.buffers.target()))
}

// Err returns why nothing can be heard now, or nil.
func (o *Output) Err() error {
	if o.openErr != nil {
		return o.openErr
	}
	if err := o.device.err(); err != nil {
		return err
	}
	if o.stalled() {
		return errStalled
	}
	return nil
}

// Close stops the sound, and saves the size of buffer for the next run.
func (o *Output) Close() {
	close(o.done)
	if o.device != nil {
		o.device.stop()
		_ = o.buffers.save() // failing that, the next run finds its size again
	}
}

func (o *Output) stalled() bool {
	return mono.Now()-time.Duration(o.lastRead.Load()) > stallLimit
}

// fill is the sound callback. It tops the waiting frames up to the target, and returns the bytes written.
func (o *Output) fill(out []byte, waitingFrames int) int {
	return o.fillAt(mono.Now(), out, waitingFrames)
}

func (o *Output) fillAt(now time.Duration, out []byte, waitingFrames int) int {
	frames := min(o.buffers.target()-waitingFrames, len(out)/frameBytes)
	if frames <= 0 {
		return 0
	}
	if !o.pulling.CompareAndSwap(false, true) { // the pump is at work, and the callback must not wait for it
		return 0
	}
	defer o.pulling.Store(false)
	o.lastRead.Store(int64(now))
	if o.Heard(now) > Duration(o.written) { // the device has run dry, so earlier callbacks say nothing of the time
		o.reset()
	}
	for i, frame := range o.pull(frames) {
		binary.LittleEndian.PutUint32(out[i*frameBytes:], math.Float32bits(float32(frame[0])))
		binary.LittleEndian.PutUint32(out[i*frameBytes+4:], math.Float32bits(float32(frame[1])))
	}
	taken := Duration(o.written - int64(waitingFrames+frames))
	o.buffers.observe(now, taken, frames)
	o.observe(now, taken, Duration(int64(o.buffers.downstream())))
	return frames * frameBytes
}

func (o *Output) pull(frames int) [][2]float64 {
	o.streamer.Stream(o.scratch[:frames])
	o.written += int64(frames)
	return o.scratch[:frames]
}

// pump stands in for a missing device. It keeps the streamer as far ahead of the clock as a
// device would, so that one that comes back carries on without a jump.
func (o *Output) pump() {
	ticker := time.NewTicker(pumpPeriod)
	defer ticker.Stop()
	for {
		select {
		case <-o.done:
			return
		case <-ticker.C:
		}
		if o.openErr != nil || o.stalled() {
			o.catchUp()
		}
	}
}

// catchUp pulls, and throws away, the sound that a device would have taken by now.
func (o *Output) catchUp() {
	if !o.pulling.CompareAndSwap(false, true) {
		return
	}
	defer o.pulling.Store(false)
	due := Frames(o.Heard(mono.Now()) + o.Latency())
	for o.written < due {
		o.pull(int(min(due-o.written, largestTarget)))
	}
}
