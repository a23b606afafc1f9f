package coach

import (
	"slices"
	"sort"

	"github.com/stavefall/stavefall/chart"
)

// What the coach keeps of the hits.
const (
	heardPasses = 8 // of each bar
	// leastMatched is the share of a pass's notes that today's chart must have. With fewer, it was a pass through other notes.
	leastMatched = 2.0 / 3
)

// heardBar is what became of a bar's notes in one pass.
type heardBar struct {
	wait  bool
	notes []heardNote
}

// heardNote is a hit, with its place in today's chart.
type heardNote struct {
	Hit
	index int // in the chart
	hand  chart.Hand
	pass  int // a later pass has a higher number
	wait  bool
}

// Hear takes in the hits of some passes, oldest first. They may be passes of one hand alone.
func (c *Coach) Hear(passes ...Pass) {
	for _, pass := range passes {
		c.heardPasses++
		notes := c.match(pass)
		if float64(len(notes)) < leastMatched*float64(len(pass.Hits)) {
			continue
		}
		for len(notes) > 0 {
			b := &c.bars[c.barOfNote(notes[0].index)]
			count := sort.Search(len(notes), func(i int) bool { return notes[i].index >= b.end })
			heard := heardBar{wait: pass.Wait, notes: notes[:count]}
			b.heard = append(latest(b.heard, heardPasses-1), heard)
			b.hear(heard)
			notes = notes[count:]
		}
	}
}

// match returns those of a pass's hits whose notes the chart has, in the chart's order.
func (c *Coach) match(pass Pass) []heardNote {
	var matched []heardNote
	notes := c.notes.Notes
	for _, hit := range pass.Hits {
		for i := c.notes.FirstAt(hit.Time); i < len(notes) && notes[i].Time == hit.Time; i++ {
			if notes[i].Lane == hit.Lane {
				matched = append(matched, heardNote{Hit: hit, index: i, hand: notes[i].Hand, pass: c.heardPasses, wait: pass.Wait})
				break
			}
		}
	}
	slices.SortStableFunc(matched, func(a, b heardNote) int { return a.index - b.index })
	return matched
}

// of returns the notes that one hand played.
func (h heardBar) of(hand chart.Hand) []heardNote {
	return where(h.notes, func(n heardNote) bool { return n.hand == hand })
}

// together reports whether both hands played the bar, in time.
func (h heardBar) together() bool {
	return !h.wait && len(h.of(chart.RightHand)) > 0 && len(h.of(chart.LeftHand)) > 0
}

// latest returns the last count of some values, or all of them if there are fewer.
func latest[T any](values []T, count int) []T { return values[max(0, len(values)-count):] }

// where returns a new list of the values that are to be kept.
func where[T any](values []T, keep func(T) bool) (kept []T) {
	for _, value := range values {
		if keep(value) {
			kept = append(kept, value)
		}
	}
	return kept
}

// countOf returns how many of some notes something is true of.
func countOf(notes []heardNote, is func(heardNote) bool) (count int) {
	for _, n := range notes {
		if is(n) {
			count++
		}
	}
	return count
}

// share is countOf as a share of the notes. It is 0 if there are none.
func share(notes []heardNote, is func(heardNote) bool) float64 {
	return float64(countOf(notes, is)) / float64(max(1, len(notes)))
}
