// Package coach decides what to practise next. From every attempt at every bar it works out how
// fast the player can take each one, and a Drill turns that into passages and speeds. It must not know
// any clock, window, speaker or disk: the date is always an argument.
package coach

import (
	"cmp"
	"sort"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// Coach is what is known of a player on one chart.
type Coach struct {
	bars []bar // those that have notes, in order
}

// New returns the coach of one of a song's charts. history is the player's earlier attempts at it, oldest first.
func New(song *chart.Song, notes chart.Chart, history []Attempt) *Coach {
	c := newCoach(song.Grid, notes)
	c.Recall(song, notes, history)
	return c
}

// Recall takes in more of the history that New was given, for the same song and notes.
func (c *Coach) Recall(song *chart.Song, notes chart.Chart, history []Attempt) {
	for pass := range passesOf(history) {
		c.recordPass(c.rebar(pass, song, notes))
	}
}

func newCoach(grid chart.Grid, notes chart.Chart) *Coach {
	c := &Coach{}
	for b := range barsOf(grid, notes) {
		c.bars = append(c.bars, bar{barNotes: b})
	}
	return c
}

// Record takes in attempts, oldest first. Those at bars with no notes are ignored.
func (c *Coach) Record(attempts ...Attempt) {
	for pass := range passesOf(attempts) {
		c.recordPass(pass)
	}
}

func (c *Coach) recordPass(pass []Attempt) {
	var tries []try
	for _, a := range pass {
		if i, found := c.index(a.Bar); found && a.Speed > 0 && !a.Aided() {
			tries = append(tries, try{a, &c.bars[i]})
		}
	}
	overall := meanAccuracy(tries)
	for i, t := range tries {
		around := max(overall, sustained(tries, i, -1), sustained(tries, i, +1))
		if t.Adrift { // a good stretch is only where the player's own beat met the music's
			around = 0
		}
		t.bar.record(t.Attempt, around)
	}
}

// Mastery returns how well a bar is known: the share of full speed that it can be played clean at.
// It is 0 only for a bar that has not been tried. ok is false for a bar with no notes.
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
	for i := range c.bars {
		sum += c.bars[i].mastery(now)
	}
	return sum / float64(max(1, len(c.bars)))
}

// index returns where a bar is, or would be, among c.bars.
func (c *Coach) index(number int) (int, bool) {
	return sort.Find(len(c.bars), func(i int) int { return cmp.Compare(number, c.bars[i].number) })
}
