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

// rungs are the sizes that the buffers climb through, in frames: the driver's own, which is fixed
// until the next start, and the target that is kept ready in front of it.
var rungs = [...]struct{ driver, target int }{
	{512, 512}, {512, 768}, {1024, 1024}, {1024, 1536}, {2048, 2048}, {2048, largestTarget},
}

const (
	largestTarget = 4096

	dropoutLoss = 3 * time.Millisecond // of the device's lead; drift and scatter lose far less
	settleTime  = time.Second          // after a start, a stall or a dropout, further losses are part of it
	calmSession = 30 * time.Second     // with no dropout, this earns a smaller buffer at the next start
	maxVotes    = 16

	buffersFile    = "sound-buffer.json"
	buffersVersion = 1
)

// buffers keeps the sound's buffers as small as the machine allows. They grow at each dropout, and
// shrink between sessions, so that one busy day is soon forgotten. The zero value is the smallest.
type buffers struct {
	path  string // where they are remembered, if anywhere
	first int    // the rung that the session began on
	rung  atomic.Int32
	calm  atomic.Int64 // time played since the last dropout

	// period is how many frames oto holds while it waits for room in the driver's buffer. Drivers
	// choose it for themselves and oto does not tell, but it is the size of most top-ups.
	period atomic.Int32

	// The rest belongs to the sound callback.
	votes       int         // for period
	pace        deviceClock // of what the device has taken; only a gap in the sound sets it back
	lead        time.Duration
	last, quiet time.Duration // the latest callback, and until when losses are not counted
}

func (b *buffers) driver() int { return rungs[b.first].driver }
func (b *buffers) target() int { return rungs[b.rung.Load()].target }

// behindOto returns how many of the frames that oto has taken are not yet audible.
func (b *buffers) behindOto() int {
	if period := int(b.period.Load()); period > 0 {
		return b.driver() + period
	}
	return b.driver() * 3 / 2 // what oto asks for
}

// observe notes a callback, by which the device had taken so much sound.
func (b *buffers) observe(now, taken time.Duration, topUp int) {
	b.vote(int32(topUp))
	if b.last == 0 || now-b.last > stallLimit { // no buffer would have helped
		b.quiet = now + settleTime
	} else {
		b.calm.Add(int64(now - b.last))
	}
	b.pace.observe(now, taken, 0)
	lead := b.pace.Heard(0)
	if b.lead-lead > dropoutLoss && now > b.quiet {
		b.rung.Store(min(b.rung.Load()+1, int32(len(rungs)-1)))
		b.calm.Store(0)
		b.quiet = now + settleTime
	}
	b.lead, b.last = lead, now
}

// vote follows the commonest top-up, so that a few late callbacks do not move the clock.
func (b *buffers) vote(topUp int32) {
	switch {
	case topUp == b.period.Load():
		b.votes = min(b.votes+1, maxVotes)
	case b.votes > 0:
		b.votes--
	default:
		b.period.Store(topUp)
	}
}

type storedBuffers struct {
	Version int `json:"version"`
	Frames  int `json:"frames"` // the target
}

// recall starts from what the last session learnt. A file that cannot be read teaches nothing.
func (b *buffers) recall(folder string) {
	if folder == "" {
		return
	}
	b.path = filepath.Join(folder, buffersFile)
	var stored storedBuffers
	if data, err := files.Read(b.path, limit.Descriptor); err != nil || json.Unmarshal(data, &stored) != nil {
		return
	}
	if stored.Version > buffersVersion {
		b.path = ""
		return
	}
	for i, rung := range rungs {
		if rung.target == stored.Frames {
			b.first = i
		}
	}
	b.rung.Store(int32(b.first))
}

// remember stores the size for the next start. If it cannot, that start tunes itself again.
func (b *buffers) remember() {
	next := int(b.rung.Load())
	if next == b.first && time.Duration(b.calm.Load()) >= calmSession {
		next = max(0, next-1)
	}
	data, err := json.Marshal(storedBuffers{buffersVersion, rungs[next].target})
	if err == nil && b.path != "" && next != b.first && os.MkdirAll(filepath.Dir(b.path), 0o700) == nil {
		_ = files.WriteBytes(b.path, data)
	}
}
