package stems

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// memoryBudget is for a song's files and blocks together. The garbage collector may double it.
	memoryBudget = 112 << 20
	fewestBlocks = 24 // that are kept, however large the files
	aheadBlocks  = 16 // that are decoded before they are due
	// collectEvery is after how many blocks garbage is collected when the files alone fill the budget.
	// Left to itself, the collector would let the decoders' garbage grow as large as the files.
	collectEvery = 32
	// reach is how far from the play head, in frames, the stretcher may look.
	reach = 4096
	// pollEvery is how often idle background work looks at the play head. Waking it would take a lock.
	pollEvery = 4 * time.Millisecond
)

// cache holds the decoded blocks ahead of the play head and, as memory allows, those already heard.
// The sound callback touches its atomic fields only.
type cache struct {
	length      int64 // of the longest stem, in frames
	blocks      []atomic.Pointer[block]
	head        atomic.Int64    // the frame that is due
	seekTargets [4]atomic.Int64 // where the latest seeks went: a loop will go there again
	reading     atomic.Bool     // the callback may be holding a block

	mutex    sync.Mutex // guards the rest
	tracks   []*track
	held     []int // which blocks are decoded
	capacity int   // how many blocks may be
	tight    bool  // the files leave room for only the fewest blocks
	filled   int   // how many blocks have been decoded
}

func newCache(tracks []*track) *cache {
	c := &cache{tracks: tracks}
	room := memoryBudget
	for _, t := range tracks {
		room -= t.fileBytes
		c.length = max(c.length, t.frames())
	}
	c.capacity = max(fewestBlocks, room/blockBytes(len(tracks)))
	c.tight = c.capacity == fewestBlocks
	c.blocks = make([]atomic.Pointer[block], (c.length+blockFrames-1)>>blockShift)
	return c
}

// at returns the block that holds a frame, or nil if there is none yet.
func (c *cache) at(frame int64) *block {
	if frame < 0 || frame >= c.length {
		return nil
	}
	return c.blocks[frame>>blockShift].Load()
}

// ready reports whether all within reach of a frame is decoded.
func (c *cache) ready(frame int64) bool {
	first := max(frame-reach, 0)
	last := min(frame+reach, c.length-1)
	return first > last || c.at(first) != nil && c.at(last) != nil
}

// onsetsAround returns the last onset before a frame and the first from it on, or frames out of reach.
// The audio's start and end count as onsets, so that stretching never carries sound across them.
func (c *cache) onsetsAround(frame int64) (before, after onset) {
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
	consider(onset{frame: c.length, sharp: true})
	for _, near := range [...]int64{max(frame-reach, 0), min(frame+reach, c.length-1)} {
		if b := c.at(near); b != nil {
			for _, o := range b.onsets {
				consider(o)
			}
		}
	}
	return before, after
}

// guide fills out with the blocks' guide signal, from its sample first on. What is not decoded is silent.
func (c *cache) guide(out []float32, first int64) {
	for i := range out {
		at := (first + int64(i)) << guideShift
		out[i] = 0
		if b := c.at(at); b != nil {
			out[i] = b.guide[at&(blockFrames-1)>>guideShift]
		}
	}
}

// frame returns one frame of a stem. What is not decoded is silent.
func (c *cache) frame(stem int, at int64) [2]int16 {
	if b := c.at(at); b != nil {
		return b.stems[stem][at&(blockFrames-1)]
	}
	return [2]int16{}
}

// energy returns that of the cell which holds a frame. What is not decoded has none.
func (c *cache) energy(at int64) energy {
	if b := c.at(at); b != nil {
		return b.energies[at&(blockFrames-1)/cellFrames]
	}
	return energy{}
}

// work keeps the blocks ahead of the play head decoded until ctx ends.
func (c *cache) work(ctx context.Context) {
	for ctx.Err() == nil {
		if !c.fetch() {
			time.Sleep(pollEvery)
		}
	}
}

// await moves the play head to a frame, and decodes what is missing from there until another.
func (c *cache) await(from, to int64) {
	c.head.Store(from)
	for at := from; at < to+reach; at += reach {
		for !c.ready(min(at, to)) {
			if !c.fetch() {
				break
			}
		}
	}
}

// fetch decodes the first block that is missing among those due next, and reports whether there was one.
func (c *cache) fetch() bool {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	first := blockNear(c.head.Load())
	for i := first; i < min(first+aheadBlocks, len(c.blocks)); i++ {
		if c.blocks[i].Load() == nil {
			b := c.freeBlock(first)
			b.fill(c.tracks, int64(i)<<blockShift)
			c.blocks[i].Store(b)
			c.held = append(c.held, i)
			c.filled++
			if c.tight && c.filled%collectEvery == 0 {
				runtime.GC()
			}
			return true
		}
	}
	return false
}

// freeBlock returns a block to fill. When the cache is full, it drops the one least likely to be
// heard soon, and reuses that unless the sound callback may still be reading it.
func (c *cache) freeBlock(head int) *block {
	if len(c.held) >= c.capacity {
		worst := 0
		for i, index := range c.held {
			if c.remoteness(index, head) > c.remoteness(c.held[worst], head) {
				worst = i
			}
		}
		b := c.blocks[c.held[worst]].Swap(nil)
		c.held = slices.Delete(c.held, worst, worst+1)
		if !c.reading.Load() {
			return b
		}
	}
	return &block{stems: make([][blockFrames][2]int16, len(c.tracks))}
}

// remoteness ranks a block by how unlikely it is to be heard soon. It is 0 for the blocks due next,
// and grows with the distance from the play head, or past the nearest place that a seek went to.
func (c *cache) remoteness(index, head int) int {
	if index >= head && index < head+aheadBlocks {
		return 0
	}
	remoteness := 2 * max(head-index, index-head)
	for i := range c.seekTargets {
		if past := index - blockNear(c.seekTargets[i].Load()); past >= 0 {
			remoteness = min(remoteness, 1+past)
		}
	}
	return remoteness
}

// blockNear returns the first block within reach of a frame.
func blockNear(frame int64) int { return int(max(0, frame-reach) >> blockShift) }

func (c *cache) err() error {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	var errs []error
	for _, t := range c.tracks {
		errs = append(errs, t.err())
	}
	return errors.Join(errs...)
}
