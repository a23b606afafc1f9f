package edit

import (
	"slices"

	"github.com/stavefall/stavefall/chart"
)

// Every edit of notes takes some out of a level and puts some in, by the rules of Document.replace.

// Add puts a new note into a level. It stands for the highest note of the music that starts with it and has no key yet.
type Add struct {
	Level        chart.Level
	Tick, Length int64
	Lane         int
}

// On implements Edit.
func (e Add) On(d *Document) (Change, error) {
	return d.replace(e.Level, nil, []Note{{Tick: e.Tick, Length: e.Length, Lane: e.Lane, Part: chart.NoPart}})
}

// Delete takes notes out of a level.
type Delete struct {
	Level chart.Level
	Notes []Note
}

// On implements Edit.
func (e Delete) On(d *Document) (Change, error) { return d.replace(e.Level, e.Notes, nil) }

// Move moves notes later by some ticks, and to the right by some lanes. Either may be negative.
type Move struct {
	Level chart.Level
	Notes []Note
	Ticks int64
	Lanes int
}

// On implements Edit.
func (e Move) On(d *Document) (Change, error) {
	moved := slices.Clone(e.Notes)
	for i := range moved {
		moved[i].Tick += e.Ticks
		moved[i].Lane += e.Lanes
	}
	return d.replace(e.Level, e.Notes, moved)
}

// Lengthen moves the ends of notes later by some ticks, or earlier if that is negative. A hold that gets too short
// becomes a tap. A tap grows by as many of those steps as make a hold.
type Lengthen struct {
	Level chart.Level
	Notes []Note
	Ticks int64
}

// On implements Edit.
func (e Lengthen) On(d *Document) (Change, error) {
	changed := slices.Clone(e.Notes)
	for i := range changed {
		n := &changed[i]
		if n.Length == 0 && e.Ticks > 0 {
			n.Length = (d.ShortestHold() + e.Ticks - 1) / e.Ticks * e.Ticks
		} else {
			n.Length += e.Ticks
		}
	}
	return d.replace(e.Level, e.Notes, changed)
}

// Mirror swaps left and right for some notes.
type Mirror struct {
	Level chart.Level
	Notes []Note
}

// On implements Edit.
func (e Mirror) On(d *Document) (Change, error) {
	mirrored := slices.Clone(e.Notes)
	for i := range mirrored {
		mirrored[i].Lane = d.lanes - 1 - mirrored[i].Lane
	}
	return d.replace(e.Level, e.Notes, mirrored)
}

// Paste puts copies of notes into a level, with the earliest at a tick. The notes may be from any level
// of any state of the document, so a clipboard is simply the notes that were selected.
type Paste struct {
	Level chart.Level
	Notes []Note
	Tick  int64
}

// On implements Edit.
func (e Paste) On(d *Document) (Change, error) {
	if len(e.Notes) == 0 {
		return Change{}, nil
	}
	first := slices.MinFunc(e.Notes, compareNotes).Tick
	copies := slices.Clone(e.Notes)
	for i := range copies {
		copies[i].Tick += e.Tick - first
	}
	return d.replace(e.Level, nil, copies)
}
