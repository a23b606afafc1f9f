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
	driverFrames = 1024 // the device's own buffer
	targetFrames = 1024 // kept ready in front of it
	frameBytes   = 8    // two float32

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

	// period is how many frames oto holds while it waits for room in the driver's buffer. Drivers
	// choose it for themselves and oto does not tell, but it is the size that top-ups settle at.
	period atomic.Int64

	lastRead  atomic.Int64 // on the monotonic clock
	pulling   atomic.Bool  // held by whichever of the device and the pump is using the fields below
	written   int64        // frames
	lastTopUp int
	scratch   [targetFrames][2]float64
}

// Open starts to play streamer, which must never end. Err tells whether it can be heard.
func Open(streamer beep.Streamer) *Output {
	o := &Output{streamer: streamer, done: make(chan struct{})}
	o.observe(mono.Now(), 0, o.Latency())
	o.device, o.openErr = openDevice(o.fill)
	go o.pump()
	return o
}

// Latency returns the time from rendering a sound to hearing it, as far as the game can know.
func (o *Output) Latency() time.Duration {
	return Duration(driverFrames + o.period.Load() + targetFrames)
}

// Err returns why nothing can be heard now, or nil.
func (o *Output) Err() error {
	if o.openErr != nil {
		return o.openErr
	}
	if err := o.device.err(); err != nil || !o.stalled() {
		return err
	}
	return errStalled
}

// Close stops the sound.
func (o *Output) Close() {
	close(o.done)
	if o.device != nil {
		o.device.stop()
	}
}

func (o *Output) stalled() bool { return mono.Now()-time.Duration(o.lastRead.Load()) > stallLimit }

// fill is the sound callback. It tops the waiting frames up to the target, and returns the bytes written.
func (o *Output) fill(out []byte, waitingFrames int) int {
	now := mono.Now()
	frames := min(targetFrames-waitingFrames, len(out)/frameBytes)
	if frames <= 0 || !o.pulling.CompareAndSwap(false, true) {
		return 0
	}
	defer o.pulling.Store(false)
	o.lastRead.Store(int64(now))
	for i, frame := range o.pull(frames) {
		binary.LittleEndian.PutUint32(out[i*frameBytes:], math.Float32bits(float32(frame[0])))
		binary.LittleEndian.PutUint32(out[i*frameBytes+4:], math.Float32bits(float32(frame[1])))
	}
	if frames == o.lastTopUp {
		o.period.Store(int64(frames))
	}
	o.lastTopUp = frames
	o.observe(now, Duration(o.written), Duration(o.period.Load()+int64(driverFrames+waitingFrames+frames)))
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
		if (o.openErr != nil || o.stalled()) && o.pulling.CompareAndSwap(false, true) {
			for due := Frames(o.Heard(mono.Now()) + o.Latency()); o.written < due; {
				o.pull(int(min(due-o.written, targetFrames)))
			}
			o.pulling.Store(false)
		}
	}
}
