package main

import (
	"math"
	"math/rand/v2"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze/internal/labelled"
)

// The collections with beats are all songs. This file and styles.go make up the rest of the piano's repertoire:
// runs, broken chords, dances and counterpoint. It is not good music, but its metre shows in the ways that music's does.

// beatSteps is how many steps a beat has. Every division that is written fits into it.
const beatSteps = 48

// composer writes a piece section by section.
type composer struct {
	random         *rand.Rand
	beats          int  // in a bar
	compound       bool // a beat has three parts
	usualDivisions []int
	beat           time.Duration
	piece          labelled.Piece

	// The section that is being written. Its steps count from its start.
	start      time.Duration
	steps      int
	divisions  []int // how a beat divides, and then how its parts do
	tonic      int   // a pitch class
	scale      []int // semitones above the tonic
	roots      []int // the degree on which each chord stands
	chordSteps int   // how long a chord lasts
}

// compose returns a score of at least so many notes.
func compose(random *rand.Rand, notes int) labelled.Piece {
	c := composer{random: random}
	c.chooseTempo()
	for len(c.piece.Notes) < notes {
		c.writeSection()
	}
	c.piece.Sort()
	return c.piece
}

// chooseTempo picks a beat, a metre, and how the beat is mostly divided. Quick beats often come in threes, as in a scherzo.
func (c *composer) chooseTempo() {
	for c.beat < 190*ms || c.beat > 2200*ms {
		c.beat = times(540*ms, math.Exp(0.55*c.random.NormFloat64()))
	}
	c.beats = pick(c.random, 2, 2, 2, 3, 3, 3, 4, 4, 4, 4)
	if c.beat < 400*ms && chance(c.random, 0.4) {
		c.beats = 3
	}
	c.compound = c.beat > 350*ms && chance(c.random, 0.2)
	c.usualDivisions = c.someDivisions()
}

// someDivisions picks a way to divide the beat, such that the quickest notes can be played.
func (c *composer) someDivisions() []int {
	for {
		divisions := pick(c.random, nil, []int{2}, []int{2}, []int{2}, []int{2, 2}, []int{2, 2}, []int{2, 2}, []int{2, 2},
			[]int{3}, []int{2, 3}, []int{2, 2, 2})
		if c.compound {
			divisions = pick(c.random, []int{3}, []int{3}, []int{3, 2})
		}
		quickest := c.beat
		for _, parts := range divisions {
			quickest /= time.Duration(parts)
		}
		if quickest > 65*ms && quickest < 480*ms {
			return divisions
		}
	}
}

// shortest returns the steps of the quickest note.
func (c *composer) shortest() int { return c.stepsAt(len(c.divisions)) }

// stepsAt returns the steps of a note that has been divided so many times from a beat.
func (c *composer) stepsAt(depth int) int {
	steps := beatSteps
	for _, parts := range c.divisions[:min(depth, len(c.divisions))] {
		steps /= parts
	}
	return steps
}

func (c *composer) barSteps() int { return c.beats * beatSteps }

func (c *composer) writeSection() {
	bars := pick(c.random, 2, 4, 4, 4, 8)
	if c.beat < 400*ms {
		bars *= 2
	}
	c.divisions = c.usualDivisions
	if chance(c.random, 0.4) {
		c.divisions = c.someDivisions()
	}
	c.steps = bars * c.barSteps()
	c.chooseHarmony()
	if chance(c.random, 0.25) {
		c.steps -= c.barSteps()
		c.cadence()
	}
	pick(c.random, styles...)(c)
	for i := range bars * c.beats {
		c.piece.Beats = append(c.piece.Beats, labelled.Beat{Time: c.timeOf(i * beatSteps), Downbeat: i%c.beats == 0})
	}
	c.start = c.timeOf(bars * c.barSteps())
}

func (c *composer) timeOf(step int) time.Duration {
	return c.start + c.beat*time.Duration(step)/beatSteps
}

func (c *composer) chooseHarmony() {
	c.tonic = (c.tonic + pick(c.random, 0, 0, 0, 7, 5, 9, 3)) % 12
	c.scale = pick(c.random, []int{0, 2, 4, 5, 7, 9, 11}, []int{0, 2, 3, 5, 7, 8, 11})
	c.chordSteps = pick(c.random, c.barSteps(), c.barSteps(), beatSteps)
	if c.beats == 4 && chance(c.random, 0.4) {
		c.chordSteps = 2 * beatSteps
	}
	if c.chordSteps == beatSteps && c.beat < 400*ms {
		c.chordSteps = c.barSteps()
	}
	c.roots = c.roots[:0]
	root := 0
	for step := 0; step < c.steps; step += c.chordSteps {
		changes := 0.6
		if step%(2*c.barSteps()) == 0 || step%c.barSteps() == 0 && c.beat >= 400*ms {
			changes = 0.85
		}
		if chance(c.random, changes) {
			root = (root + pick(c.random, 3, 3, 3, 4, 4, 1, 5, 6)) % 7
		}
		c.roots = append(c.roots, root)
	}
}

// Pitches are written as degrees: steps of the scale, counted up from the lowest tonic.

// degreeNear returns a degree that is close to a pitch.
func (c *composer) degreeNear(pitch int) int { return (pitch - c.tonic) * 7 / 12 }

// chordTone returns the first degree from a given one, in a direction, that is in the chord at a step.
func (c *composer) chordTone(step, degree, direction int) int {
	root := c.roots[step/c.chordSteps]
	for ; ; degree += direction {
		if above := ((degree-root)%7 + 7) % 7; above == 0 || above == 2 || above == 4 {
			return degree
		}
	}
}

// voice is one line of a section.
type voice struct {
	hand   chart.Hand
	role   labelled.Role
	centre int // the pitch that it stays near
}

// write adds a note.
func (c *composer) write(v voice, step, steps, degree int) {
	degree = min(max(degree, 12), 62)
	start := c.timeOf(step)
	pitch := c.tonic + degree/7*12 + c.scale[degree%7]
	note := chart.Note{Time: start, Length: c.timeOf(step+steps) - start, Pitch: uint8(pitch), Velocity: 80}
	c.piece.Notes = append(c.piece.Notes, labelled.Note{Note: note, Role: v.role, Hand: v.hand})
}
