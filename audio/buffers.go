package audio

import (
	"encoding/json"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/limit"
)

// bufferSteps are the sizes that the buffers grow through, in frames.
var bufferSteps = [...]struct {
	driver int // the driver's own buffer, which is fixed until the next start
	target int // how much is kept ready in front of it
}{
	{512, 512}, {512, 768}, {1024, 1024}, {1024, 1536}, {2048, 2048}, {2048, largestTarget},
}

const (
	largestTarget = 4096

	dropoutLoss    = 3 * time.Millisecond // a device that falls this far behind has dropped out; drift loses far less
	settleTime     = time.Second          // after a start, a stall or a dropout, further losses are part of the same event
	timeToShrink   = 30 * time.Second     // a run this long with no dropout earns smaller buffers at the next start
	maxPeriodVotes = 16

	buffersFile    = "sound-buffer.json"
	buffersVersion = 1
)

// buffers keeps the sound's buffers as small as the machine allows. They grow at each dropout, and shrink
// from one run to the next, so that one busy day is soon forgotten. The zero value has the smallest sizes.
type buffers struct {
	path      string // the file that the step is saved in; empty for none
	firstStep int    // the index in bufferSteps that this run began with
	step      atomic.Int32
	cleanTime atomic.Int64 // time played since the last dropout

	// period is how many frames oto holds while it waits for room in the driver's buffer. Drivers
	// choose it for themselves and oto does not tell, but it is the size of most top-ups.
	period atomic.Int32

	// The rest belongs to the sound callback.
	periodVotes  int
	pace         deviceClock // follows what the device has taken; only a gap in the sound sets it back
	lastLead     time.Duration
	lastCallback time.Duration
	settledAt    time.Duration // losses before this time are not counted
}

func (b *buffers) driver() int { return bufferSteps[b.firstStep].driver }
func (b *buffers) target() int { return bufferSteps[b.step.Load()].target }

// downstream returns how many of the frames that oto has taken are not yet audible.
func (b *buffers) downstream() int {
	if period := int(b.period.Load()); period > 0 {
		return b.driver() + period
	}
	return b.driver() * 3 / 2 // oto asks for a period of half the buffer
}

// observe notes a callback that added topUp frames, by when the device had taken so much sound.
// It grows the buffers if the device has fallen behind since the last one.
func (b *buffers) observe(now, taken time.Duration, topUp int) {
	b.voteForPeriod(int32(topUp))
	if b.lastCallback == 0 || now-b.lastCallback > stallLimit { // no buffer would have covered this gap
		b.settledAt = now + settleTime
	} else {
		b.cleanTime.Add(int64(now - b.lastCallback))
	}
	b.pace.observe(now, taken, 0)
	lead := b.pace.Heard(0)
	if b.lastLead-lead > dropoutLoss && now > b.settledAt {
		b.step.Store(min(b.step.Load()+1, int32(len(bufferSteps)-1)))
		b.cleanTime.Store(0)
		b.settledAt = now + settleTime
	}
	b.lastLead = lead
	b.lastCallback = now
}

// voteForPeriod follows the commonest top-up, so that a few late callbacks do not move the clock.
func (b *buffers) voteForPeriod(topUp int32) {
	switch {
	case topUp == b.period.Load():
		b.periodVotes = min(b.periodVotes+1, maxPeriodVotes)
	case b.periodVotes > 0:
		b.periodVotes--
	default:
		b.period.Store(topUp)
	}
}

type storedBuffers struct {
	Version int `json:"version"`
	Frames  int `json:"frames"` // the target
}

// load starts from the size that the last run saved in folder. A file that cannot be read is ignored.
func (b *buffers) load(folder string) {
	if folder == "" {
		return
	}
	b.path = filepath.Join(folder, buffersFile)
	data, err := files.Read(b.path, limit.Descriptor)
	if err != nil {
		return
	}
	var stored storedBuffers
	if err := json.Unmarshal(data, &stored); err != nil {
		return
	}
	if stored.Version > buffersVersion {
		b.path = "" // a later release's file must not be overwritten
		return
	}
	for i, step := range bufferSteps {
		if step.target == stored.Frames {
			b.firstStep = i
		}
	}
	b.step.Store(int32(b.firstStep))
}

// save stores the size for the next run, if that is to differ from this run's first.
func (b *buffers) save() error {
	next := int(b.step.Load())
	if next == b.firstStep && time.Duration(b.cleanTime.Load()) >= timeToShrink {
		next = max(0, next-1)
	}
	if b.path == "" || next == b.firstStep {
		return nil
	}
	data, err := json.Marshal(storedBuffers{Version: buffersVersion, Frames: bufferSteps[next].target})
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(b.path), 0o700); err != nil {
		return err
	}
	return files.WriteBytes(b.path, data)
}
