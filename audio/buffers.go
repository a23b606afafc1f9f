package audio

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/limit"
)

// bufferSteps are the sizes that a buffer can have, in frames.
var bufferSteps = [...]int{320, 384, 512, 1024, 2048, 4096}

// BufferSizes returns the sizes of buffer, in frames. A Choice of any other gets the next larger, or the largest.
func BufferSizes() []int { return slices.Clone(bufferSteps[:]) }

// stepFor returns the index in bufferSteps of the smallest buffer that holds so many frames, or else of the largest.
func stepFor(frames int) int {
	step, _ := slices.BinarySearch(bufferSteps[:], frames)
	return min(step, len(bufferSteps)-1)
}

const (
	buffersFile    = "sound-buffer.json"
	buffersVersion = 1
)

// buffers keeps the sound's buffer as small as the machine allows. It grows at each dropout, and shrinks
// in a silence after a time with none, so that one busy moment is soon forgotten.
type buffers struct {
	path      string // the file that the automatic size is saved in; empty for none
	savedStep int    // the index in bufferSteps that the file holds

	chosen        int // the frames that the player has asked for; 0 for automatic
	step          int // the present size
	automaticStep int // the present size, when it was last automatic

	cleanSince, cleanUntil time.Duration // the present size has had no dropout in between
	shrunk                 bool          // the latest change made it smaller
	relapses               int           // how often a smaller size has failed; each doubles the wait for the next try
}

func (b *buffers) size() int { return bufferSteps[b.step] }

// choose starts again from the size that the player asks for, if that has changed.
func (b *buffers) choose(frames int) {
	if frames == b.chosen {
		return
	}
	b.chosen = frames
	b.shrunk = false
	b.step = b.automaticStep
	if frames > 0 {
		b.step = stepFor(frames)
	}
}

// restart notes that a new stream has begun to play.
func (b *buffers) restart(now time.Duration) {
	b.cleanSince = now
	b.cleanUntil = now
}

// adapt changes the size, given the time that the device has lost, its speed, and how long the sound has been silent.
func (b *buffers) adapt(now, lost time.Duration, speed float64, silence time.Duration) {
	tolerated := automaticLoss
	if b.chosen > 0 {
		tolerated = chosenLoss
	}
	b.cleanUntil = now
	switch {
	case lost > tolerated:
		b.grow(speed)
		b.restart(now)
	case b.mayShrink() && silence >= silenceToShrink:
		b.step--
		b.shrunk = true
		b.restart(now)
	}
	if b.chosen == 0 {
		b.automaticStep = b.step
	}
}

func (b *buffers) grow(speed float64) {
	needed := b.size() + 1
	if speed < slowSpeed {
		// The device plays one buffer in each of its cycles, so its speed tells how long they are.
		const margin, slowest = 1.25, 0.01
		needed = int(margin * float64(b.size()) / max(speed, slowest))
	}
	b.step = stepFor(needed)
	if b.shrunk {
		b.relapses++
	}
	b.shrunk = false
}

func (b *buffers) mayShrink() bool {
	return b.step > stepFor(b.chosen) && (b.cleanUntil-b.cleanSince)>>b.relapses >= timeToShrink
}

type storedBuffers struct {
	Version int `json:"version"`
	Frames  int `json:"frames"`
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
	b.step = stepFor(stored.Frames)
	b.savedStep = b.step
	b.automaticStep = b.step
}

// save stores the automatic size for the next run, if it has changed. A smaller size that was
// earned, and is only waiting for a silence, counts.
func (b *buffers) save() error {
	next := b.automaticStep
	if b.chosen == 0 && b.mayShrink() {
		next--
	}
	if b.path == "" || next == b.savedStep {
		return nil
	}
	data, err := json.Marshal(storedBuffers{Version: buffersVersion, Frames: bufferSteps[next]})
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(b.path), 0o700); err != nil {
		return err
	}
	return files.WriteBytes(b.path, data)
}
