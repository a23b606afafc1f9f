// Package coach decides what to practise next. From every attempt at every bar it works out how
// fast the player can take each one, and a Drill turns that into passages and speeds. It knows no
// clock, window, speaker or disk: the date is always an argument.
package coach

import (
	"cmp"
	"slices"
	"time"
)

// What the coach makes of an attempt.
const (
	// Clean is the accuracy at which a bar counts as played.
	Clean = 0.9
	// hopeless is the share of its speed that a bar is reckoned playable at when nothing in it was hit.
	hopeless = 0.45

	sitting     = 8 * time.Hour  // clean attempts nearer together than this prove nothing about memory
	firstReview = 72 * time.Hour // after a bar is mastered; each later sitting that finds it clean doubles the wait
	mostReviews = 6
	rusty       = 0.9 // the mastery of a bar that is due for review
)

// Attempt is one go at one bar.
type Attempt struct {
	Bar             int // counted from 1
	At              time.Time
	Speed, Accuracy float64
}

// Coach is what is known of a player on one chart.
type Coach struct {
	bars []bar // those that have notes, in order
}

type bar struct {
	number   int
	skill    float64   // the speed that it can be played clean at; 0 until it has been tried
	proven   time.Time // the latest clean attempt at full speed
	sittings int       // in a row that had such an attempt
}

// New returns a coach for a chart that has notes in the given bars, in rising order.
func New(bars []int) *Coach {
	c := &Coach{bars: make([]bar, len(bars))}
	for i, number := range bars {
		c.bars[i].number = number
	}
	return c
}

// Record takes in attempts, oldest first. Those at bars with no notes are ignored.
func (c *Coach) Record(attempts ...Attempt) {
	for _, a := range attempts {
		if i, found := c.index(a.Bar); found && a.Speed > 0 {
			c.bars[i].record(a)
		}
	}
}

// Mastery returns how well a bar is known: the share of full speed that it can be played clean at.
// It is 0 for a bar that has not been tried, and ok is false for one with no notes.
func (c *Coach) Mastery(number int, now time.Time) (mastery float64, ok bool) {
	i, ok := c.index(number)
	if !ok {
		return 0, false
	}
	return c.bars[i].mastery(now), true
}

// Overall returns the mean mastery of the chart's bars.
func (c *Coach) Overall(now time.Time) float64 {
	sum := 0.0
	for _, b := range c.bars {
		sum += b.mastery(now)
	}
	return sum / float64(max(1, len(c.bars)))
}

// index returns where a bar is, or would be, among c.bars.
func (c *Coach) index(number int) (int, bool) {
	return slices.BinarySearchFunc(c.bars, number, func(b bar, number int) int { return cmp.Compare(b.number, number) })
}

func (b *bar) record(a Attempt) {
	if a.Accuracy >= Clean {
		if b.skill = max(b.skill, a.Speed); a.Speed >= 1 {
			if a.At.Sub(b.proven) >= sitting {
				b.sittings++
			}
			b.proven = a.At
		}
		return
	}
	if a.Speed > 1 && b.skill > 0 { // failing above full speed says nothing about the song as written
		return
	}
	// One slip should not undo a week's work, so a failure counts for half.
	reckoned := min(a.Speed, 1) * (hopeless + (1-hopeless)*a.Accuracy)
	b.skill, b.sittings = (cmp.Or(min(b.skill, 1), reckoned)+reckoned)/2, 0
}

func (b *bar) mastery(now time.Time) float64 {
	if b.skill >= 1 && now.Sub(b.proven) > firstReview<<min(max(b.sittings-1, 0), mostReviews) {
		return rusty
	}
	return min(b.skill, 1)
}
