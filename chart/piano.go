package chart

import (
	"slices"
	"strconv"
	"time"

	"github.com/stavefall/stavefall/internal/merge"
)

// PianoLanes is the lane count of a piano chart, in which a note's lane is its MIDI pitch.
const PianoLanes = 128

// Hand is which of a pianist's hands plays a note.
type Hand uint8

// The hands. A note of NoHand is accompaniment, or is not on piano lanes.
const (
	NoHand Hand = iota
	RightHand
	LeftHand
)

func (h Hand) String() string { return [...]string{"none", "right", "left"}[h] }

// Finger counts from 1 for the thumb to 5 for the little finger. Zero means that none is suggested.
type Finger uint8

// Label is what a piano note shows besides its pitch: its accidental and its finger.
// They take half a byte each, because another byte would make a LaneNote eight bytes larger.
type Label int8

const (
	fingerBits = 4
	fingerMask = 1<<fingerBits - 1
)

// LabelOf returns the label with an accidental and a finger.
func LabelOf(accidental Accidental, finger Finger) Label {
	return Label(accidental)<<fingerBits | Label(finger&fingerMask)
}

// Accidental returns how the note is spelled.
func (l Label) Accidental() Accidental { return Accidental(l >> fingerBits) }

// Finger returns the finger that plays the note.
func (l Label) Finger() Finger { return Finger(l & fingerMask) }

// surroundings is how much of the piece a cut chart keeps on each side. It is longer than any lead-in.
const surroundings = 10 * time.Second

// Piano reports whether the chart is in piano lanes.
func (c Chart) Piano() bool { return c.Lanes == PianoLanes }

// LanesName returns a lane count as the command line writes it.
func LanesName(lanes int) string {
	if lanes == PianoLanes {
		return "piano"
	}
	return strconv.Itoa(lanes)
}

// Fades returns when the note stops sounding or, where that is not known, its End.
func (n LaneNote) Fades() time.Duration { return n.Time + max(n.Length, n.Sounds) }

// Piece returns the notes that are asked for and those that are given, by time. The caller must not change it.
func (c Chart) Piece() []LaneNote { return mergeLaneNotes(c.Notes, c.Given) }

// Keys is a stretch of a piano's keyboard, with both ends included.
type Keys struct{ Lowest, Highest int }

// Has reports whether a pitch is among the keys.
func (k Keys) Has(pitch int) bool { return pitch >= k.Lowest && pitch <= k.Highest }

// Shifted returns the pitches that the keys play when they are moved up by some octaves.
func (k Keys) Shifted(octaves int) Keys { return Keys{k.Lowest + 12*octaves, k.Highest + 12*octaves} }

// Reaching returns a piano chart that asks only for the notes among keys, and moves the rest to Given.
func (c Chart) Reaching(keys Keys) Chart {
	count := c.Beyond(keys)
	if count == 0 {
		return c
	}
	asked := make([]LaneNote, 0, len(c.Notes)-count)
	beyond := make([]LaneNote, 0, count)
	for _, n := range c.Notes {
		if keys.Has(n.Lane) {
			asked = append(asked, n)
		} else {
			beyond = append(beyond, n)
		}
	}
	c.Notes = asked
	c.Given = mergeLaneNotes(c.Given, beyond)
	return c
}

// Beyond returns how many of a piano chart's notes are not among keys.
func (c Chart) Beyond(keys Keys) (count int) {
	for _, n := range c.Notes {
		if !keys.Has(n.Lane) {
			count++
		}
	}
	return count
}

// BestShift returns the smallest shift of keys, in octaves, that reaches the most notes.
func (c Chart) BestShift(keys Keys) int {
	best := 0
	fewest := c.Beyond(keys)
	for distance := 1; distance <= PianoLanes/12 && fewest > 0; distance++ {
		for _, octaves := range [...]int{-distance, distance} {
			if beyond := c.Beyond(keys.Shifted(octaves)); beyond < fewest {
				best = octaves
				fewest = beyond
			}
		}
	}
	return best
}

// givenAround returns the Given of a chart that is cut down to a span: every note in or near the span
// that the cut chart does not ask for.
func (c Chart) givenAround(span Span) []LaneNote {
	near := func(notes []LaneNote) (kept []LaneNote) {
		isOver := func(n LaneNote) bool { return n.Fades() < span.From-surroundings }
		notes = notes[:Chart{Notes: notes}.FirstAt(span.To+surroundings)]
		if len(notes) > 0 && !slices.ContainsFunc(notes, isOver) {
			return slices.Clip(notes) // without a copy, as the span may be all of a very long song
		}
		for _, n := range notes {
			if !isOver(n) {
				kept = append(kept, n)
			}
		}
		return kept
	}
	before := near(c.Notes[:c.FirstAt(span.From)])
	after := near(c.Notes[c.FirstAt(span.To):])
	return mergeLaneNotes(near(c.Given), slices.Concat(before, after))
}

func mergeLaneNotes(a, b []LaneNote) []LaneNote {
	if len(b) == 0 {
		return a
	}
	if len(a) == 0 {
		return b
	}
	return merge.ByTime([][]LaneNote{a, b}, func(n *LaneNote) time.Duration { return n.Time })
}
