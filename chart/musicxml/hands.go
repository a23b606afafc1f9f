package musicxml

import (
	"slices"

	"github.com/stavefall/stavefall/chart"
)

// assignHands gives each chord of the keyboard parts its hand. Without a part of several staves,
// two keyboard parts of one staff are the right hand and the left, and a lone one is for the hand of its clef.
func (s *score) assignHands() {
	var singleStaves []*part
	hasGrandStaff := false
	for _, p := range s.parts {
		switch {
		case !p.isKeyboard():
		case p.staves > 1:
			hasGrandStaff = true
			p.assignHandsByStaff()
		case p.syllables == 0 || len(s.parts) == 1:
			singleStaves = append(singleStaves, p)
		}
	}
	if hasGrandStaff || len(singleStaves) > 2 {
		return
	}
	for _, p := range singleStaves {
		hand := chart.RightHand
		if len(singleStaves) == 1 && p.opensInBassClef() || len(singleStaves) == 2 && p == lowerOf(singleStaves[0], singleStaves[1]) {
			hand = chart.LeftHand
		}
		p.eachChord(func(_ place, c *chord) { c.hand = hand })
	}
}

// isKeyboard reports whether a part has notes for two hands to play at keys, or on a harp.
func (p *part) isKeyboard() bool {
	const pianos = 8 // the first so many programs
	program := p.program()
	if p.pitched == 0 || p.isDrums() || p.hasTablature {
		return false
	}
	return program < pianos || p.staves > 1 && (program <= accordion || program == harp)
}

func (p *part) opensInBassClef() bool {
	return slices.ContainsFunc(p.measures[0].clefs, func(c chart.ClefChange) bool { return c.Offset == 0 && c.Clef.Sign == 'F' })
}

// lowerOf returns the second of two parts, unless only the first is in the bass clef.
func lowerOf(first, second *part) *part {
	if first.opensInBassClef() && !second.opensInBassClef() {
		return first
	}
	return second
}

// assignHandsByStaff gives each voice of each measure to the hand whose staff has most of it, or else its first note.
// So a voice that crosses to the other staff for a few notes stays in its hand.
func (p *part) assignHandsByStaff() {
	isOrgan := p.program() >= firstOrgan && p.program() <= lastOrgan
	for _, m := range p.measures {
		var votes [mostVoices][mostStaves]int32
		var homes [mostVoices]int
		for _, c := range m.chords {
			own := &votes[c.Voice]
			for _, n := range c.notes {
				own[n.staff]++
				if own[n.staff] > own[homes[c.Voice]] {
					homes[c.Voice] = n.staff
				}
			}
		}
		for i := range m.chords {
			m.chords[i].hand = handOf(homes[m.chords[i].Voice], p.staves, isOrgan)
		}
	}
}

// handOf returns the hand that plays a staff. An organ's third staff is for the feet.
func handOf(staff, staves int, isOrgan bool) chart.Hand {
	switch {
	case isOrgan && staff > 1:
		return chart.NoHand
	case isOrgan && staff == 1, 2*staff >= staves:
		return chart.LeftHand
	}
	return chart.RightHand
}
