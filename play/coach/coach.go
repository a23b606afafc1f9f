// Package coach decides what to practise next. From every attempt at every bar it works out how
// fast the player can take each one, and a Drill turns that into passages, steps and speeds. From the hits
// of the latest passes it finds the Fault that keeps coming back. It must not know
// any clock, window, speaker or disk: the date is always an argument.
package coach

import (
	"cmp"
	"math"
	"slices"
	"sort"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// Coach is what is known of a player on one chart.
type Coach struct {
	notes chart.Chart
	bars  []bar // those that have notes, in order

	// The forecast is worked out only when a drill needs it, so that reading a long history stays quick.
	forecast   *forecast
	unforecast []played

	heardPasses int // how many passes Hear has taken in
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
	c := &Coach{notes: notes}
	for b := range barsOf(grid, notes) {
		known := bar{barNotes: b}
		for _, n := range notes.Notes[b.first:b.end] {
			known.handNotes[n.Hand]++
		}
		c.bars = append(c.bars, known)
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
		i, found := c.index(a.Bar)
		if !found || a.Speed <= 0 {
			continue
		}
		c.bars[i].groundwork.record(a)
		if !a.Aided() {
			tries = append(tries, try{a, &c.bars[i]})
			c.unforecast = append(c.unforecast, played{bar: i, at: a.At, speed: a.Speed, accuracy: a.Accuracy})
		}
	}
	overall := meanAccuracy(tries)
	for i, t := range tries {
		around := max(overall, sustained(tries, i, -1), sustained(tries, i, +1))
		if t.Adrift { // a good stretch is only where the player's own beat met the music's
			around = 0
		}
		t.bar.record(t.Attempt, around)
		if i+1 < len(tries) && t.Speed >= 1 {
			t.bar.runsOn = t.bar.runsOn || min(t.Accuracy, tries[i+1].Accuracy) >= failed
		}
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

// Strip returns the mastery along a song of some bars, in at most mostCells. In a longer song, a cell has the
// weakest of its bars. A cell with no notes is NaN.
func (c *Coach) Strip(bars, mostCells int, now time.Time) []float64 {
	cells := slices.Repeat([]float64{math.NaN()}, min(bars, mostCells))
	if len(cells) == 0 {
		return nil
	}
	for i := range c.bars {
		number := min(max(c.bars[i].number, 1), bars) // a note may lie on the very last bar line
		cell := &cells[(number-1)*len(cells)/bars]
		if mastery := c.bars[i].mastery(now); math.IsNaN(*cell) || mastery < *cell {
			*cell = mastery
		}
	}
	return cells
}

// index returns where a bar is, or would be, among c.bars.
func (c *Coach) index(number int) (int, bool) {
	return sort.Find(len(c.bars), func(i int) int { return cmp.Compare(number, c.bars[i].number) })
}

// barOfNote returns where among c.bars the bar is that holds the note at an index of the chart.
func (c *Coach) barOfNote(note int) int {
	return sort.Search(len(c.bars), func(i int) bool { return c.bars[i].end > note })
}
