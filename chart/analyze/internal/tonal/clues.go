package tonal

// This file weighs the two names of a note. Each clue is a lean: how much more the flatter name costs than
// the sharper, which is twelve fifths above it. So a positive lean favours the sharper name.

// keyLean returns what the keys of a passage, and ease of reading, say about a pitch class.
func (p *passage) keyLean(class int) int {
	flatter := p.flatterName(class)
	lean := degreeLeans[p.local.key.mode()][p.local.key.degree(class)] + awkwardness(flatter) - awkwardness(flatter+12)
	if distance(p.local.sharps, p.lasting.sharps) <= 6 { // or else the passage has gone over to the other writing
		middle := fifth(p.lasting.sharps + 2) // of the signature's seven names: D, if it is empty
		if p.lasting.key.minor() {
			middle++ // for its raised notes
		}
		lean += lastingKeyCost * (distance(flatter, middle) - distance(flatter+12, middle))
	}
	return lean
}

// awkwardness returns how hard a name is to read.
func awkwardness(name fifth) int {
	const fFlat, cFlat, eSharp, bSharp = -8, -7, 11, 12
	switch {
	case name < fFlat || name > bSharp:
		return doubleAccidentalCost
	case name <= cFlat || name >= eSharp:
		return whiteKeyCost
	}
	return 0
}

// harmonyLean weighs the intervals from a pitch class to the rest of its chord, and to the notes just before
// and after it, which may be a broken chord.
func (m *Music) harmonyLean(at, class int, flatter fifth) (lean int) {
	s := &m.sonorities[at]
	for other := range (s.sounding &^ (1 << class)).all {
		lean += chordCosts.lean(flatter, s.spelling[other])
	}
	if s.sounding.count() <= thinChord {
		lean *= thinChordFactor
	}
	seen := s.sounding
	for offset := 1; offset <= neighbourReach; offset++ {
		for _, i := range [...]int{at - offset, at + offset} {
			if i < 0 || i >= len(m.sonorities) || (m.sonorities[i].time-s.time).Abs() > neighbourReachTime {
				continue
			}
			near := &m.sonorities[i]
			for other := range (near.struckClasses &^ seen).all {
				lean += neighbourCosts.lean(flatter, near.spelling[other])
			}
			seen |= near.struckClasses
		}
	}
	return lean
}

// intervalCosts has the cost of an interval by its width in fifths: 4 for a major third, 8 for a diminished fourth.
// The last is for all that are wider.
type intervalCosts [13]int

func (c *intervalCosts) lean(flatter, other fifth) int {
	const widest = len(c) - 1
	return c[min(distance(flatter, other), widest)] - c[min(distance(flatter+12, other), widest)]
}

// voiceLean weighs how a note's voice comes to it and leaves it. A step goes to the next letter if it can,
// so G sharp rises to A, and A flat falls to G.
func (m *Music) voiceLean(at, class int, flatter fifth) int {
	before := m.classStep(at, -1, class)
	after := m.classStep(at, 1, class)
	cost := resolutionCost
	if after.prompt {
		cost += promptResolutionCost
	}
	if after.semitones > 0 {
		cost += leadingNoteCost
	}
	if before.semitones == -after.semitones {
		cost += chromaticRunCost
	}
	return before.lean(flatter, approachCost) + after.lean(flatter, cost)
}

// step is a move of a voice from a note to a neighbouring pitch.
type step struct {
	semitones int // up to the other note; 0 if there is none
	name      fifth
	prompt    bool // the other note is in the very next sonority
}

// lean weighs the step. Cost is for a semitone that stays on one letter.
func (s step) lean(flatter fifth, cost int) int {
	const minorSecond = 5 // in fifths; a major second is 2
	if distance(s.semitones, 0) == 2 {
		cost = toneStepCost
	}
	switch {
	case s.semitones == 0:
		return 0
	case distance(flatter, s.name) <= minorSecond:
		return -cost
	case distance(flatter+12, s.name) <= minorSecond:
		return cost
	}
	return 0
}

// classStep returns the step from a pitch class of a sonority. Of the steps of its octaves, a semitone counts first.
func (m *Music) classStep(at, direction, class int) (found step) {
	for pitch := class; pitch < 128; pitch += 12 {
		if !m.sonorities[at].struck.has(pitch) {
			continue
		}
		if s := m.pitchStep(at, direction, pitch); found.semitones == 0 || distance(s.semitones, 0) == 1 {
			found = s
		}
	}
	return found
}

// pitchStep returns where a note's voice goes: to the first other pitch within a tone, past any repeats of the note.
// Direction is 1, or -1 to look back.
func (m *Music) pitchStep(at, direction, pitch int) step {
	repeat := at // the latest sonority that strikes the pitch
	for i := at + direction; i >= 0 && i < len(m.sonorities) && distance(i, at) <= repeatReach; i += direction {
		next := &m.sonorities[i]
		if distance(i, repeat) > voiceReach || (next.time-m.sonorities[repeat].time).Abs() > voiceReachTime {
			break
		}
		if next.struck.has(pitch) {
			repeat = i
			continue
		}
		for _, semitones := range [...]int{1, -1, -2, 2} {
			if next.struck.has(pitch + semitones) {
				return step{semitones, next.spelling[(pitch+semitones)%12], distance(i, at) == 1}
			}
		}
	}
	return step{}
}
