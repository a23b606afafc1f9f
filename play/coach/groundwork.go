package coach

import (
	"time"

	"github.com/stavefall/stavefall/chart"
)

// When a passage needs the steps that come before speed. Each is a mean over its notes.
const (
	knownKeys     = 0.9  // the notes are learnt in wait mode until this share of their keys has been found
	knownHand     = 0.85 // a hand is played alone until it has reached this accuracy
	knownTogether = 0.7  // no hand is played alone once both have reached this

	// hurry is the share of the keys that a player knows, and yet does not find when the music will not wait.
	hurry = 0.1

	// On lanes the keys lie under the fingers, so a miss is put down to the notes only at a speed this low.
	lanesReadingSpeed = 0.5
	// A pianist who finds fewer of the keys than this at first sight, over at least sightBars, is not asked to sight-read more.
	sightReading = 0.6
	sightBars    = 4

	// inTime is how near its note a press must be to show that one hand is sound while both are played.
	inTime = 60 * time.Millisecond
	// forgotten is the time after which a bar's groundwork has to be shown again.
	forgotten = 30 * 24 * time.Hour
)

// groundwork is the best that a player has shown of a bar at any speed. It says which early steps can be skipped.
type groundwork struct {
	keys     float64
	together float64
	byHand   [chart.LeftHand + 1]float64
	slowest  float64 // the lowest speed at which it has been played without aid; 0 if it has not

	sight  float64 // the keys that were found at first sight
	read   bool    // the bar's first attempt was without aid, so it has a sight
	latest time.Time
}

func (g *groundwork) record(a Attempt) {
	keys := max(a.Keys, a.Accuracy) // for the attempts that have no Keys
	if a.Wait {
		keys = a.Keys
	}
	switch {
	case g.latest.IsZero() && !a.Aided():
		g.sight = keys
		g.read = true
	case a.At.Sub(g.latest) > forgotten:
		*g = groundwork{}
	}
	g.latest = a.At
	switch {
	case a.Hand == chart.NoHand && a.Wait:
		g.keys = max(g.keys, keys)
	case a.Hand == chart.NoHand:
		g.keys = max(g.keys, keys+hurry)
		g.together = max(g.together, a.Accuracy)
		if g.slowest == 0 || a.Speed < g.slowest {
			g.slowest = a.Speed
		}
	case !a.Wait && a.Hand <= chart.LeftHand:
		g.byHand[a.Hand] = max(g.byHand[a.Hand], a.Accuracy)
	}
}

// hear notes how sound each hand was in a pass of both.
func (g *groundwork) hear(heard heardBar) {
	if !heard.together() {
		return
	}
	for _, hand := range []chart.Hand{chart.RightHand, chart.LeftHand} {
		g.byHand[hand] = max(g.byHand[hand], share(heard.of(hand), func(n heardNote) bool { return n.right() && n.Off.Abs() <= inTime }))
	}
}

// TrustHand takes in what the player has done with one hand's own chart, so that a drill does not ask for it again.
func (c *Coach) TrustHand(hand chart.Hand, alone *Coach) {
	for _, b := range alone.bars {
		if i, found := c.index(b.number); found {
			known := &c.bars[i].byHand[hand]
			*known = max(*known, b.together)
		}
	}
}

// firstStep returns the first step, from a given one on, that the bars from first to last need.
// It is Build if they need none but speed.
func (c *Coach) firstStep(from Stage, first, last int) Stage {
	bars := c.bars[first : last+1]
	together := meanOver(bars, chart.NoHand, func(b *bar) float64 { return b.together })
	needsHand := func(hand chart.Hand) bool {
		hasBoth := notesIn(bars, chart.RightHand) > 0 && notesIn(bars, chart.LeftHand) > 0
		return hasBoth && together < knownTogether && meanOver(bars, hand, func(b *bar) float64 { return b.byHand[hand] }) < knownHand
	}
	switch {
	case from <= Notes && c.needsNotes(bars):
		return Notes
	case from <= RightHand && needsHand(chart.RightHand):
		return RightHand
	case from <= LeftHand && needsHand(chart.LeftHand):
		return LeftHand
	case from <= Slow && together < knownTogether && (c.notes.Piano() || from > Notes):
		return Slow
	}
	return Build
}

func (c *Coach) needsNotes(bars []bar) bool {
	keys := meanOver(bars, chart.NoHand, func(b *bar) float64 { return b.keys })
	if c.notes.Piano() {
		return keys < knownKeys
	}
	for i := range bars {
		if bars[i].slowest == 0 || bars[i].slowest > lanesReadingSpeed {
			return false
		}
	}
	return keys < sightReading+hurry
}

// sightReads reports whether it is worth asking the player to play bars that they have never seen.
func (c *Coach) sightReads() bool {
	found := 0.0
	read := 0
	for i := range c.bars {
		if c.bars[i].read {
			found += c.bars[i].sight
			read++
		}
	}
	return !c.notes.Piano() || read < sightBars || found >= sightReading*float64(read)
}

// notesIn returns how many notes a hand has in some bars. NoHand stands for all of them.
func notesIn(bars []bar, hand chart.Hand) (notes int) {
	for i := range bars {
		notes += bars[i].notesOf(hand)
	}
	return notes
}

// meanOver weighs a value of each bar by the notes that a hand has in it.
func meanOver(bars []bar, hand chart.Hand, value func(*bar) float64) float64 {
	sum := 0.0
	for i := range bars {
		sum += value(&bars[i]) * float64(bars[i].notesOf(hand))
	}
	return sum / float64(max(1, notesIn(bars, hand)))
}
