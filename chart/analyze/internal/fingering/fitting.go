package fingering

import (
	"slices"

	"github.com/stavefall/stavefall/chart"
)

// Bias is an extra cost for a finger on the note with an index.
type Bias func(note int, finger chart.Finger) int

// Search returns the fingers that cost least with a bias, which may be nil. It is for fitting, and so
// takes no help from the rules for scales and arpeggios.
func (m *Model) Search(notes []chart.Note, hand chart.Hand, bias Bias) []chart.Finger {
	p := newPart(notes, hand, nil)
	p.bias = bias
	p.search(m)
	return p.fingers
}

// Count adds step to a weight each time that it is part of the cost of some fingers.
func (w *Weights) Count(notes []chart.Note, hand chart.Hand, fingers []chart.Finger, step int16) {
	win := &window{part: newPart(notes, hand, nil)}
	var used [memory]grip
	for !win.atEnd() {
		win.advance()
		c := win.chord(0)
		var g grip
		for i, p := range c.presses[:c.count] {
			if p.held {
				g[i] = used[win.slot(1)][p.before]
			} else {
				g[i] = fingers[c.noteOn(win.part, p.key)]
			}
		}
		used[win.slot(0)] = g
		w.countGrip(win, g, step)
		for _, t := range win.appendTies(nil) {
			from := win.chord(t.back).presses[t.from].key
			to := c.presses[t.to].key
			m := move{touch{used[win.slot(t.back)][t.from], from.black()}, touch{g[t.to], to.black()}, int(to - from)}
			for _, weight := range w.appendMove(nil, t.link, m) {
				*weight += step
			}
		}
		if back, how := win.figure(); back > 0 && used[win.slot(back)] == g {
			w.Alike[how] += step
		}
	}
}

// countGrip counts the weights of the latest chord's own costs.
func (w *Weights) countGrip(win *window, g grip, step int16) {
	c := win.chord(0)
	for outer := range c.count {
		if !c.presses[outer].held {
			for _, habit := range win.appendHabits(nil, w, outer) {
				habit[g[outer]-thumb] += step
			}
		}
		for inner := range outer {
			kind, semitones := c.span(inner, outer)
			for _, weight := range w.ofSpan(kind, semitones, g[inner], g[outer]) {
				*weight += step
			}
		}
	}
}

// noteOn returns the index of a note of the chord that strikes a key.
func (c *chord) noteOn(p *part, k key) int {
	return c.first + slices.IndexFunc(p.notes[c.first:c.end], func(n chart.Note) bool { return p.keyOf(n.Pitch) == k })
}
