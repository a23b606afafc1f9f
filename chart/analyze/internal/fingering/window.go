package fingering

import "github.com/stavefall/stavefall/internal/numeric"

// memory is how many chords are kept. The search decides a chord when it is this old,
// so a longer part takes no more space.
const memory = 32

// window moves through a part a chord at a time, and describes the latest chord by its surroundings.
// The search and the fitting both read a part through it.
type window struct {
	*part
	chords [memory]chord // each at its number modulo memory
	now    uint          // the number of the latest chord, counted from 1
}

// slot returns where a chord is kept, counting back from the latest. Those before the first have no keys.
func (w *window) slot(back uint) uint    { return (w.now - back) % memory }
func (w *window) chord(back uint) *chord { return &w.chords[w.slot(back)] }

func (w *window) atEnd() bool { return w.chord(0).end == len(w.notes) }

// advance reads the next chord over the oldest.
func (w *window) advance() {
	w.now++
	c := w.chord(0)
	before := w.chord(1)
	w.readChord(c, before)
	c.link = linkBetween(before, c)
	c.outline = w.outline()
}

// link is how a key is tied to an earlier one.
type link uint8

const (
	legato      link = iota // single notes
	fast                    // single notes in passage work
	afterLong               // a single note after one that is much longer, where a phrase may end
	nearVoice               // a single note and the nearer end of a chord
	farVoice                // a single note and the other end
	innerVoice              // the inner keys of two chords
	outerVoice              // their outer keys
	rested                  // across a rest
	afresh                  // across a long rest
	twoOnward               // single notes, with one between them that lies on the way
	twoTurning              // single notes, with one between them that does not
	twoChords               // the ends of chords with one between them
	threeSingle             // single notes with two between them
	linkCount
)

// skips reports whether other chords come between the two keys.
func (l link) skips() bool { return l >= twoOnward }

// isLoose reports whether the hand is likely to move as a whole.
func (l link) isLoose() bool {
	return l == farVoice || l == innerVoice || l == rested || l == afresh || l == twoChords
}

// linkBetween returns the link that the timing gives to neighbouring chords.
func linkBetween(before, c *chord) link {
	silence := c.time - before.release
	gap := c.time - before.time
	switch {
	case before.count == 0 || silence >= longRest:
		return afresh
	case silence >= shortestRest:
		return rested
	case gap < fastNote:
		return fast
	case gap >= 2*(c.release-c.time) && gap > 2*fastNote:
		return afterLong
	}
	return legato
}

// tie is a move that has a cost: from a press of an earlier chord to one of the latest.
type tie struct {
	back     uint
	from, to int
	link     link
}

// furthestTie is the most chords that a tie goes back.
const furthestTie = 3

// appendTies adds the ties of the latest chord to a list.
func (w *window) appendTies(ties []tie) []tie {
	c := w.chord(0)
	one := w.chord(1)
	two := w.chord(2)
	three := w.chord(3)
	if one.count == 0 {
		return ties
	}
	ties = appendNeighbourTies(ties, one, c)
	if c.link == afresh || one.link == afresh {
		return ties
	}
	if !c.single() || !two.single() {
		return append(ties, tie{2, two.inner, c.inner, twoChords}, tie{2, two.outer, c.outer, twoChords})
	}
	l := twoTurning
	if int(one.outerKey()-two.outerKey())*int(c.outerKey()-one.outerKey()) > 0 {
		l = twoOnward
	}
	ties = append(ties, tie{2, two.outer, c.outer, l})
	if three.single() && two.link != afresh {
		ties = append(ties, tie{3, three.outer, c.outer, threeSingle})
	}
	return ties
}

// appendNeighbourTies ties the ends of a chord to those of the chord before.
func appendNeighbourTies(ties []tie, before, c *chord) []tie {
	inner := tie{1, before.inner, c.inner, innerVoice}
	outer := tie{1, before.outer, c.outer, outerVoice}
	// A melody key that was held over other notes leads to this chord too.
	if last := before.count - 1; before.presses[last].held && !c.holds(last) {
		outer.from = last
	}
	switch {
	case inner.from == outer.from && c.single():
		outer.link = c.link
		return append(ties, outer)
	case c.link == rested || c.link == afresh:
		inner.link = c.link
		outer.link = c.link
	case inner.from == outer.from || c.single():
		inner.link = farVoice
		outer.link = nearVoice
		innerStep := numeric.Abs(c.presses[inner.to].key - before.presses[inner.from].key)
		if innerStep < numeric.Abs(c.presses[outer.to].key-before.presses[outer.from].key) {
			inner.link, outer.link = outer.link, inner.link
		}
	}
	return append(ties, inner, outer)
}

// role is the place of a key in its chord.
type role int

const (
	alone role = iota
	innermost
	between
	outermost
	roleCount
)

func (c *chord) role(press int) role {
	switch {
	case c.count == 1:
		return alone
	case press == 0:
		return innermost
	case press == c.count-1:
		return outermost
	}
	return between
}

// spanKind tells apart the pairs of keys in a chord.
type spanKind int

const (
	dyad     spanKind = iota // the only two keys
	adjacent                 // neighbours in a larger chord
	apart                    // with other keys between them
	spanKindCount
)

// span returns the kind and the width in semitones of two presses, inner and outer.
func (c *chord) span(inner, outer int) (spanKind, int) {
	semitones := min(int(c.presses[outer].key-c.presses[inner].key), farthest)
	switch {
	case c.count == 2:
		return dyad, semitones
	case outer == inner+1:
		return adjacent, semitones
	}
	return apart, semitones
}

// The ways in which the notes around a chord go beyond it.
const (
	inwardsBefore = iota
	outwardsBefore
	inwardsAfter
	outwardsAfter
	roomCount
)

// turnCount is for a leap and a step in each direction, a repeat, and no note at all.
const turnCount = 6

// appendHabits adds to a list the weights for the fingers on one press of the latest chord.
func (w *window) appendHabits(habits []*byFinger, weights *Weights, press int) []*byFinger {
	c := w.chord(0)
	k := c.presses[press].key
	r := c.role(press)
	habits = append(habits, &weights.Colour[r][bit(k.black())], &weights.Hand[r][bit(w.left)])
	if r == between {
		return habits
	}
	room := &weights.Room[bit(r == alone)]
	innerBefore, outerBefore := w.extent(k, c.first-1, -1)
	innerAfter, outerAfter := w.extent(k, c.end, 1)
	if r != outermost {
		habits = append(habits, &room[inwardsBefore][size(int(k-innerBefore))], &room[inwardsAfter][size(int(k-innerAfter))])
	}
	if r != innermost {
		habits = append(habits, &room[outwardsBefore][size(int(outerBefore-k))], &room[outwardsAfter][size(int(outerAfter-k))])
	}
	if r == alone {
		habits = append(habits, &weights.Turn[w.turn(k, c.first-1)][w.turn(k, c.end)])
	}
	return habits
}

// extent returns the innermost and outermost of a key and some neighbouring notes, which run from one note
// in steps of 1 or -1. A long rest ends them.
func (p *part) extent(k key, from, step int) (inner, outer key) {
	inner = k
	outer = k
	for note := from; note != from+step*neighbours && note >= 0 && note < len(p.notes); note += step {
		earlier := min(note, note-step)
		if p.notes[earlier+1].Time-p.notes[earlier].End() >= longRest {
			break
		}
		inner = min(inner, p.key(note))
		outer = max(outer, p.key(note))
	}
	return inner, outer
}

// turn returns a number below turnCount for where a note lies from a key.
func (p *part) turn(k key, note int) int {
	if note < 0 || note == len(p.notes) {
		return turnCount - 1
	}
	const unison = sizeCount - 1
	return numeric.Clamp(signedSize(int(p.key(note)-k))-unison, -2, 2) + 2
}

// outline is the shape of the music at a chord, whatever its pitch. Chords with one outline are the same place in a figure.
type outline struct {
	count                 uint8
	earlier, before, next uint8 // the signed sizes of three intervals
}

// outline returns that of the latest chord.
func (w *window) outline() outline {
	c := w.chord(0)
	k := w.key(c.first)
	o := outline{count: uint8(c.count)}
	if c.first > 0 {
		o.before = uint8(signedSize(int(k - w.key(w.chord(1).first))))
		o.earlier = w.chord(1).outline.before
	}
	if !w.atEnd() {
		o.next = uint8(signedSize(int(w.key(c.end) - k)))
	}
	return o
}

// likeness is how closely a figure is repeated.
type likeness int

const (
	sameChord likeness = iota // a chord of several keys is struck again at once
	sameKeys
	transposed
	likenessCount
)

// figure returns how many chords back the latest one came in the same figure, or zero if it did not.
func (w *window) figure() (back uint, how likeness) {
	c := w.chord(0)
	if c.count > 1 && c.hasKeysOf(w.chord(1)) {
		return 1, sameChord
	}
	// Every place in a scale has the same outline, and yet takes another finger.
	inRun := c.outline.earlier == c.outline.before && c.outline.before == c.outline.next
	for i := uint(shortestFigure); i <= longestFigure; i++ {
		old := w.chord(i)
		if old.outline != c.outline {
			continue
		}
		if old.outerKey() == c.outerKey() {
			return i, sameKeys
		}
		if back == 0 && !inRun {
			back = i
		}
	}
	return back, transposed
}
