package stems

import "sync/atomic"

// reach is how far from the play head, in frames, the stretcher may look.
const reach = 4096

// tape is some audio in blocks, of which any may be missing. The background work puts them in and takes
// them out, while the sound callback reads those that are there.
type tape struct {
	length int64 // in frames
	blocks []atomic.Pointer[block]
}

func newTape(length int64) *tape {
	return &tape{length: length, blocks: make([]atomic.Pointer[block], (length+blockFrames-1)>>blockShift)}
}

// at returns the block that holds a frame, or nil if there is none yet.
func (t *tape) at(frame int64) *block {
	if frame < 0 || frame >= t.length {
		return nil
	}
	return t.blocks[frame>>blockShift].Load()
}

// ready reports whether all within reach of a frame is decoded.
func (t *tape) ready(frame int64) bool {
	first := max(frame-reach, 0)
	last := min(frame+reach, t.length-1)
	return first > last || t.at(first) != nil && t.at(last) != nil
}

// onsetsAround returns the last onset before a frame and the first from it on, or frames out of reach.
// The audio's start and end count as onsets, so that stretching never carries sound across them.
func (t *tape) onsetsAround(frame int64) (before, after onset) {
	before.frame = frame - 2*reach
	after.frame = frame + 2*reach
	consider := func(o onset) {
		switch {
		case o.frame < frame && o.frame > before.frame:
			before = o
		case o.frame >= frame && o.frame < after.frame:
			after = o
		}
	}
	consider(onset{frame: 0, sharp: true})
	consider(onset{frame: t.length, sharp: true})
	for _, near := range [...]int64{max(frame-reach, 0), min(frame+reach, t.length-1)} {
		if b := t.at(near); b != nil {
			for _, o := range b.onsets {
				consider(o)
			}
		}
	}
	return before, after
}

// guide fills out with the blocks' guide signal, from its sample first on. What is not decoded is silent.
func (t *tape) guide(out []float32, first int64) {
	for i := range out {
		at := (first + int64(i)) << guideShift
		out[i] = 0
		if b := t.at(at); b != nil {
			out[i] = b.guide[at&(blockFrames-1)>>guideShift]
		}
	}
}

// frame returns one frame of a stem. What is not decoded is silent.
func (t *tape) frame(stem int, at int64) [2]int16 {
	if b := t.at(at); b != nil {
		return b.stems[stem][at&(blockFrames-1)]
	}
	return [2]int16{}
}

// energy returns that of the cell which holds a frame. What is not decoded has none.
func (t *tape) energy(at int64) energy {
	if b := t.at(at); b != nil {
		return b.energies[at&(blockFrames-1)/cellFrames]
	}
	return energy{}
}

// blockNear returns the first block within reach of a frame.
func blockNear(frame int64) int { return int(max(0, frame-reach) >> blockShift) }
