package main

import (
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze/internal/labelled"
)

// styles are the ways to write a section.
var styles = []func(*composer){
	(*composer).counterpoint, (*composer).counterpoint, (*composer).counterpoint,
	(*composer).accompaniedTune, (*composer).accompaniedTune, (*composer).accompaniedTune,
	(*composer).study, (*composer).study, (*composer).study,
	(*composer).tuneOverFigure, (*composer).tuneOverFigure, (*composer).blockChords, (*composer).blockChords,
}

func (c *composer) upper(role labelled.Role) voice {
	return voice{hand: chart.RightHand, role: role, centre: 67 + c.random.IntN(16)}
}

func (c *composer) lower() voice { return voice{hand: chart.LeftHand, centre: 42 + c.random.IntN(16)} }

// counterpoint writes two to four lines, of which one is busy.
func (c *composer) counterpoint() {
	voices := []voice{
		{chart.RightHand, labelled.Tune, 74}, {chart.LeftHand, labelled.SecondTune, 48},
		{chart.RightHand, labelled.SecondTune, 66}, {chart.LeftHand, labelled.SecondTune, 57},
	}[:pick(c.random, 2, 2, 3, 3, 3, 4)]
	busy := c.random.IntN(len(voices))
	for i, v := range voices {
		motion := between(c.random, 0.25, 0.7)
		if i == busy {
			motion = between(c.random, 0.7, 1)
		}
		c.line(v, motion, 0.15, nil)
	}
}

func (c *composer) accompaniedTune() {
	doubling := pick(c.random, nil, nil, nil, []int{7}, []int{2}, []int{2, 5}, []int{3, 7})
	c.line(c.upper(labelled.Tune), between(c.random, 0.25, 0.8), 0.04, doubling)
	pick(c.random, c.figure, c.figure, c.chords, c.chords, c.bass)(c.lower())
}

// study gives one hand quick notes all the time.
func (c *composer) study() {
	quick, other := c.upper(labelled.SecondTune), c.lower()
	if chance(c.random, 0.3) {
		quick, other = other, quick
	}
	if chance(c.random, 0.35) {
		c.figure(quick)
	} else {
		if quick.hand == chart.RightHand {
			quick.role = labelled.Tune
		}
		c.sequence(quick)
	}
	if chance(c.random, 0.9) {
		pick(c.random, c.chords, c.chords, c.bass, c.bass, c.figure)(other)
	}
}

// tuneOverFigure has three layers. The middle one lies near the hand that plays it, and out of the other's reach.
func (c *composer) tuneOverFigure() {
	top := 60 + c.random.IntN(20)
	middle := voice{hand: chart.RightHand, centre: top - 8 - c.random.IntN(4)}
	bass := voice{hand: chart.LeftHand, centre: middle.centre - 13 - c.random.IntN(8)}
	if chance(c.random, 0.25) {
		middle = voice{hand: chart.LeftHand, centre: top - 20}
		bass.centre = middle.centre - 6
	}
	c.line(voice{chart.RightHand, labelled.Tune, top}, between(c.random, -0.1, 0.4), 0.02, nil)
	pick(c.random, c.figure, c.figure, c.chords)(middle)
	c.bass(bass)
}

// blockChords gives both hands one rhythm, in chords or in octaves.
func (c *composer) blockChords() {
	first := len(c.piece.Notes)
	doubling := pick(c.random, nil, []int{7}, []int{2, 5}, []int{3, 5, 7})
	c.line(c.upper(labelled.Tune), between(c.random, 0.1, 0.8), 0.03, doubling)
	below := pick[uint8](c.random, 12, 24, 24)
	for _, n := range c.piece.Notes[first:] {
		if isTune(n) && n.Pitch > 2*below {
			n.Pitch -= below
			c.piece.Notes = append(c.piece.Notes, labelled.Note{Note: n.Note, Hand: chart.LeftHand})
		}
	}
}

// cadence fills the bar after the section's steps with one chord, and perhaps a rest.
func (c *composer) cadence() {
	length := pick(c.random, beatSteps, c.barSteps())
	for _, v := range []voice{c.upper(labelled.SecondTune), c.lower()} {
		degree := c.degreeNear(v.centre) - 3
		for range 1 + c.random.IntN(3) {
			degree = c.chordTone(c.steps, degree+1, 1)
			c.write(v, c.steps, length, degree)
		}
	}
}

// rhythm returns the lengths of the notes that fill some steps, which are whole beats or one part of a beat.
// Motion is how likely a note is to be divided.
func (c *composer) rhythm(steps, depth int, motion float64) (lengths []int) {
	parts := steps / beatSteps
	divided := 0.55 + motion
	switch {
	case parts == 4:
		parts = 2
	case parts <= 1 && depth == len(c.divisions):
		return []int{steps}
	case parts <= 1:
		parts = c.divisions[depth]
		depth++
		divided = motion * (1.25 - 0.15*float64(depth))
	}
	if !chance(c.random, divided) {
		return []int{steps}
	}
	for i := range parts {
		inner := c.rhythm(steps/parts, depth, motion)
		if i == 1 && len(lengths) == 1 && (len(inner) > 1 || parts == 3) && chance(c.random, 0.45*(1.1-motion)) {
			lengths[0] += inner[0] // a dotted note
			inner = inner[1:]
		}
		lengths = append(lengths, inner...)
	}
	return lengths
}

// line writes a melodic line. Its notes are tied over into the next beat as often as given,
// and doubled so many degrees below.
func (c *composer) line(v voice, motion, ties float64, doubling []int) {
	var lengths, bar []int
	for range c.steps / c.barSteps() {
		if bar == nil || chance(c.random, 0.6) {
			bar = c.rhythm(c.barSteps(), 0, motion)
		}
		lengths = append(lengths, bar...)
	}
	centre := c.degreeNear(v.centre)
	degree, direction := centre, 1
	step := 0
	for i := 0; i < len(lengths); i++ {
		length := lengths[i]
		if (step+length)%beatSteps == 0 && i+1 < len(lengths) && chance(c.random, ties) {
			i++
			length += lengths[i]
		}
		if chance(c.random, 0.3) || (degree-centre)*direction > 4 {
			direction = -direction
		}
		degree += direction * pick(c.random, 0, 1, 1, 1, 1, 1, 1, 1, 2, 2, 3, 5)
		if (step%beatSteps == 0 || length >= beatSteps) && chance(c.random, 0.75) {
			degree = c.chordTone(step, degree, direction)
		}
		if isRest := chance(c.random, 0.06); !isRest {
			c.write(v, step, length, degree)
			for _, below := range doubling {
				c.write(voice{hand: v.hand}, step, length, degree-below)
			}
		}
		step += length
	}
}

// patternSteps picks how long a pattern of notes of some length takes to come round.
func (c *composer) patternSteps(length int) int {
	for {
		steps := pick(c.random, beatSteps, beatSteps, beatSteps, c.chordSteps, c.chordSteps, c.barSteps(), c.stepsAt(1))
		if steps >= 2*length {
			return steps
		}
	}
}

// figure breaks each chord in one pattern, which mostly starts from its lowest note.
func (c *composer) figure(v voice) {
	length := c.stepsAt(max(1, len(c.divisions)-pick(c.random, 0, 0, 1)))
	pattern := make([]int, c.patternSteps(length)/length) // chord tones above the lowest
	isArch := chance(c.random, 0.4)
	for i := range pattern {
		switch {
		case isArch:
			pattern[i] = min(i, len(pattern)-i)
		case i > 0 || chance(c.random, 0.25):
			for pattern[i] == 0 || i > 0 && pattern[i] == pattern[i-1] {
				pattern[i] = 1 + c.random.IntN(3)
			}
		}
	}
	opensWithRest := chance(c.random, 0.12)
	holdsFirst := chance(c.random, 0.2)
	lowest := 0
	for step := 0; step < c.steps; step += length {
		if step%c.chordSteps == 0 {
			lowest = c.degreeNear(v.centre) - 3 + c.random.IntN(2)
		}
		place := step / length % len(pattern)
		degree := c.chordTone(step, lowest, 1)
		for range pattern[place] {
			degree = c.chordTone(step, degree+1, 1)
		}
		switch {
		case place == 0 && opensWithRest:
		case place == 0 && holdsFirst:
			c.write(v, step, length*len(pattern), degree)
		default:
			c.write(v, step, length, degree)
		}
	}
}

// sequence repeats a pattern of quick steps, each time from another degree.
func (c *composer) sequence(v voice) {
	length := c.shortest()
	moves := make([]int, c.patternSteps(length)/length)
	centre := c.degreeNear(v.centre)
	degree, direction := centre, 1
	doubling := pick(c.random, 0, 0, 0, 0, 2, 7)
	for step := 0; step < c.steps; step += length {
		place := step / length % len(moves)
		if step == 0 || step%c.barSteps() == 0 && chance(c.random, 0.4) {
			isScale := chance(c.random, 0.25)
			for i := range moves {
				moves[i] = pick(c.random, 1, 1, 1, -1, -1, 2, -2, 3, -3)
				if isScale {
					moves[i] = 1
				}
			}
		}
		degree += direction * moves[place]
		if place == 0 {
			if distance := degree - centre; distance*distance > 36 {
				degree -= distance / 2
				direction = -direction
			}
			degree = c.chordTone(step, degree, direction)
		}
		c.write(v, step, length, degree)
		if doubling > 0 {
			c.write(voice{hand: v.hand}, step, length, degree-doubling)
		}
	}
}

// chords strikes each chord again and again, perhaps after a bass note as in a dance.
func (c *composer) chords(v voice) {
	length := pick(c.random, c.chordSteps, beatSteps, beatSteps, c.stepsAt(1), c.stepsAt(1))
	bassEvery := pick(c.random, 0, c.patternSteps(min(length, beatSteps)))
	size := pick(c.random, 2, 3, 3)
	for step := 0; step < c.steps; step += length {
		degree := c.degreeNear(v.centre) - 2
		if bassEvery > 0 && step%bassEvery == 0 {
			c.write(v, step, length, c.chordTone(step, degree-7+c.random.IntN(3), -1))
			continue
		}
		for range size {
			degree = c.chordTone(step, degree+1, 1)
			c.write(v, step, length, degree)
		}
	}
}

// bass writes a slow line, perhaps in octaves.
func (c *composer) bass(v voice) {
	c.line(v, between(c.random, -0.3, 0.4), 0.02, pick(c.random, nil, nil, []int{7}))
}
