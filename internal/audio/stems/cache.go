package stems

import (
	"errors"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
)

const (
	// memoryBudget is for a song's files and blocks together. The garbage collector may double it.
	memoryBudget = 112 << 20
	fewestBlocks = 24 // that are kept, however large the files
	aheadBlocks  = 16 // that are decoded before they are due
	// collectEvery is after how many blocks garbage is collected when the files alone fill the budget.
	// Left to itself, the collector would let the decoders' garbage grow as large as the files.
	collectEvery = 32
)

// cache holds the decoded blocks ahead of the play head and, as memory allows, those already heard.
// The sound callback touches its atomic fields only.
type cache struct {
	*tape                       // as long as the longest stem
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
	var length int64
	for _, t := range tracks {
		room -= t.Size()
		length = max(length, t.Frames())
	}
	c.capacity = max(fewestBlocks, room/blockBytes(len(tracks), blockFrames))
	c.tight = c.capacity == fewestBlocks
	c.tape = newTape(length)
	return c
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
	return newBlock(len(c.tracks), blockFrames)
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

func (c *cache) err() error {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	var errs []error
	for _, t := range c.tracks {
		errs = append(errs, t.Err())
	}
	return errors.Join(errs...)
}
