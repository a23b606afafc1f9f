package bank

import "sync"

// Wave is a sampled sound, laid out so that an interpolator never has to test for an edge: it may
// read four points from any index below LoopEnd or End, the second being the one that it stands on.
// An index that reaches LoopEnd goes back to LoopStart. From Length to End the wave is silent,
// and a wave that does not repeat has that silence as its loop.
type Wave struct {
	Points             []float32
	Rate               float64 // points a second
	LoopStart, LoopEnd int
	Length, End        int
}

const (
	silentTail = 64 // points from Length to End
	reach      = 3  // points after an index that are read with it
)

// NewWave returns a wave of length points, which fill writes. It repeats from loopStart up to
// loopEnd, unless that is less than two points.
func NewWave(length int, rate float64, loopStart, loopEnd int, fill func(points []float32)) *Wave {
	w := &Wave{Rate: rate, Length: 1 + length + reach, End: 1 + length + reach + silentTail}
	w.Points = make([]float32, w.End+reach)
	points := w.Points[1:]
	fill(points[:length])
	loopStart, loopEnd = max(loopStart, 0), min(loopEnd, length)
	if loopEnd-loopStart < 2 {
		w.LoopStart, w.LoopEnd = w.Length, w.End
		return w
	}
	for i := range reach {
		points[loopEnd+i] = points[loopStart+i]
	}
	w.LoopStart, w.LoopEnd = loopStart+1, loopEnd+1 // so that the point before is inside the loop too
	return w
}

// cacheBytes is how much a bank keeps of the waves that it has loaded. A song holds on to its own.
const cacheBytes = 128 << 20

// cache keeps the waves that were asked for last. The zero cache is empty and ready.
type cache[K comparable] struct {
	mutex   sync.Mutex
	entries map[K]*cached
	bytes   int
	clock   int64
}

type cached struct {
	load  func() (*Wave, error) // does its work once
	bytes int
	used  int64
}

// get returns the wave for a key. Goroutines that ask at once share one call of load.
func (c *cache[K]) get(key K, load func() (*Wave, error)) (*Wave, error) {
	entry := c.entry(key, load)
	wave, err := entry.load()
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.entries[key] != entry || entry.bytes > 0 {
		return wave, err
	}
	if err != nil {
		delete(c.entries, key)
		return nil, err
	}
	entry.bytes = 4 * len(wave.Points)
	for c.bytes += entry.bytes; c.bytes > cacheBytes; {
		c.dropOldest()
	}
	return wave, nil
}

func (c *cache[K]) entry(key K, load func() (*Wave, error)) *cached {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.entries == nil {
		c.entries = map[K]*cached{}
	}
	if c.entries[key] == nil {
		c.entries[key] = &cached{load: sync.OnceValues(load)}
	}
	c.clock++
	c.entries[key].used = c.clock
	return c.entries[key]
}

func (c *cache[K]) dropOldest() {
	var oldest K
	used := c.clock + 1
	for key, entry := range c.entries {
		if entry.used < used {
			oldest, used = key, entry.used
		}
	}
	c.bytes -= c.entries[oldest].bytes
	delete(c.entries, oldest)
}
