package bank

import (
	"sync"

	"github.com/stavefall/stavefall/audio/internal/sampler"
)

// cacheBytes is how much a bank keeps of the waves that it has loaded. A song holds on to its own.
const cacheBytes = 128 << 20

// cache keeps the waves that were asked for last. The zero cache is empty and ready.
type cache[K comparable] struct {
	mutex   sync.Mutex
	entries map[K]*cached
	bytes   int
	uses    int64 // how many times a wave has been asked for
}

type cached struct {
	load    func() (*sampler.Wave, error) // does its work once
	bytes   int                           // 0 until it is loaded and counted
	lastUse int64                         // the cache's count of uses at that time
}

// get returns the wave for a key. Goroutines that ask at once share one call of load.
func (c *cache[K]) get(key K, load func() (*sampler.Wave, error)) (*sampler.Wave, error) {
	entry := c.entry(key, load)
	wave, err := entry.load()
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.entries[key] != entry || entry.bytes > 0 { // it has been dropped, or another goroutine has counted it
		return wave, err
	}
	if err != nil {
		delete(c.entries, key)
		return nil, err
	}
	entry.bytes = 4 * len(wave.Points)
	c.bytes += entry.bytes
	for c.bytes > cacheBytes {
		c.dropOldest()
	}
	return wave, nil
}

func (c *cache[K]) entry(key K, load func() (*sampler.Wave, error)) *cached {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.entries == nil {
		c.entries = map[K]*cached{}
	}
	if c.entries[key] == nil {
		c.entries[key] = &cached{load: sync.OnceValues(load)}
	}
	c.uses++
	c.entries[key].lastUse = c.uses
	return c.entries[key]
}

func (c *cache[K]) dropOldest() {
	var oldest K
	earliest := c.uses + 1
	for key, entry := range c.entries {
		if entry.lastUse < earliest {
			oldest = key
			earliest = entry.lastUse
		}
	}
	c.bytes -= c.entries[oldest].bytes
	delete(c.entries, oldest)
}
