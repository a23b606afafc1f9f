package fingering

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/numeric"
)

// chord is the keys that are down just after some notes start together. A single note is a chord of one key.
type chord struct {
	first, end   int // the notes that start
	time         time.Duration
	release      time.Duration // of the last of those notes to end
	count        int
	presses      [fingerCount]press // inner to outer
	inner, outer int                // the first and last of presses that are not held over from the chord before
	link         link               // to the chord before, as if both were single notes
	outline      outline
}

// press is one key of a chord.
type press struct {
	release   time.Duration
	key       key
	held      bool         // it is still down from the chord before
	before    uint8        // if it is held, its index in that chord's presses
	corrected chart.Finger // the finger that the player has set, or zero
}

// single reports whether only one key is struck.
func (c *chord) single() bool { return c.count > 0 && c.inner == c.outer }

func (c *chord) outerKey() key { return c.presses[c.outer].key }

func (c *chord) hasKeysOf(other *chord) bool {
	return slices.EqualFunc(c.presses[:c.count], other.presses[:other.count], func(a, b press) bool { return a.key == b.key })
}

// holds reports whether a press of the chord before is still down.
func (c *chord) holds(before int) bool {
	return slices.ContainsFunc(c.presses[:c.count], func(p press) bool { return p.held && int(p.before) == before })
}

// chordEnd returns the index after the last note that starts together with the given one.
func (p *part) chordEnd(first int) int {
	start := p.notes[first].Time
	end := first + 1
	for ; end < len(p.notes); end++ {
		delay := p.notes[end].Time - start
		// The notes of a very fast run are as close as those of a chord, but they do not sound together.
		follows := delay >= fastestRun && p.notes[first].End() <= p.notes[end].Time
		if delay >= chart.ChordSpread || follows {
			break
		}
	}
	return end
}

// readChord fills in the chord that comes after before.
func (p *part) readChord(c, before *chord) {
	first := before.end
	*c = chord{first: first, end: p.chordEnd(first), time: p.notes[first].Time}
	if c.end-c.first > fingerCount {
		p.strikeCluster(c)
	} else {
		for note := c.first; note < c.end; note++ {
			c.add(p.press(note))
		}
	}
	for _, struck := range c.presses[:c.count] {
		c.release = max(c.release, struck.release)
	}
	c.holdOver(before)
	for c.presses[c.inner].held {
		c.inner++
	}
	c.outer = c.count - 1
	for c.presses[c.outer].held {
		c.outer--
	}
}

func (p *part) press(note int) press {
	return press{key: p.key(note), release: p.notes[note].End(), corrected: p.corrected(note)}
}

// strikeCluster adds the keys of more than five notes. If there are too many, it takes five that are evenly spread.
func (p *part) strikeCluster(c *chord) {
	var byKey [keyCount]press
	var down [keyCount]bool
	for note := c.first; note < c.end; note++ {
		struck := p.press(note)
		byKey[struck.key] = struck.joined(byKey[struck.key])
		down[struck.key] = true
	}
	presses := byKey[:0]
	for k := range keyCount {
		if down[k] {
			presses = append(presses, byKey[k])
		}
	}
	for i := range fingerCount {
		c.add(presses[(i*(len(presses)-1)+fingerCount/2)/(fingerCount-1)])
	}
}

// joined returns the press that plays two notes on one key.
func (a press) joined(b press) press {
	a.release = max(a.release, b.release)
	a.corrected = max(a.corrected, b.corrected)
	return a
}

// add puts a press in its place. There must be room for it, unless its key is down already.
func (c *chord) add(added press) {
	i := 0
	for i < c.count && c.presses[i].key < added.key {
		i++
	}
	if i < c.count && c.presses[i].key == added.key {
		c.presses[i] = c.presses[i].joined(added)
		return
	}
	for j := c.count; j > i; j-- {
		c.presses[j] = c.presses[j-1]
	}
	c.presses[i] = added
	c.count++
}

// holdOver adds the keys of the chord before that are still down. A key that the hand cannot keep is left to the pedal.
func (c *chord) holdOver(before *chord) {
	// A key counts as held if it stays down for much of the new chord, and not just for a legato's overlap.
	overlap := min(legatoOverlap, (c.release-c.time)/2)
	for i, old := range before.presses[:before.count] {
		if old.release <= c.time+overlap || c.count == fingerCount {
			continue
		}
		span := max(old.key, c.presses[c.count-1].key) - min(old.key, c.presses[0].key)
		struckAgain := slices.ContainsFunc(c.presses[:c.count], func(p press) bool { return p.key == old.key })
		if span <= widestHold && !struckAgain {
			c.add(press{key: old.key, release: old.release, held: true, before: uint8(i)})
		}
	}
}

// assign gives the notes of a chord the fingers of a grip.
func (p *part) assign(c *chord, g grip) {
	g = c.obeyCorrections(g)
	for note := c.first; note < c.end; note++ {
		// In a cluster, a key that was left out shares the finger of the nearest that was not.
		k := p.key(note)
		nearest := 0
		for i := 1; i < c.count; i++ {
			if numeric.Abs(c.presses[i].key-k) < numeric.Abs(c.presses[nearest].key-k) {
				nearest = i
			}
		}
		p.fingers[note] = g[nearest]
		if corrected := p.corrected(note); corrected != 0 {
			p.fingers[note] = corrected
		}
	}
}

// obeyCorrections swaps fingers within a grip, for corrections that no grip in the order of the keys can meet.
func (c *chord) obeyCorrections(g grip) grip {
	for i := range c.count {
		corrected := c.presses[i].corrected
		if corrected == 0 {
			continue
		}
		if other := slices.Index(g[:], corrected); other >= 0 && c.presses[other].corrected != corrected {
			g[other] = g[i]
		}
		g[i] = corrected
	}
	return g
}
