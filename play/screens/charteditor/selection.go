package charteditor

import (
	"slices"

	"github.com/stavefall/stavefall/chart/edit"
)

// selection is the notes that commands are for.
type selection struct {
	notes []edit.Note // by tick and then by lane; the list is replaced, and never changed

	stretching bool  // keys are selecting all that lies between the anchor and the playhead
	anchor     int64 // a tick
}

func (s selection) has(n edit.Note) bool {
	_, found := slices.BinarySearchFunc(s.notes, n, edit.ComparePlaces)
	return found
}

// with returns the selection with some more notes.
func (s selection) with(more ...edit.Note) selection {
	notes := slices.Concat(s.notes, more)
	slices.SortFunc(notes, edit.ComparePlaces)
	return selection{notes: slices.Compact(notes)}
}

// toggled returns the selection without a note if it has that, and otherwise with it.
func (s selection) toggled(n edit.Note) selection {
	if i, found := slices.BinarySearchFunc(s.notes, n, edit.ComparePlaces); found {
		return selection{notes: slices.Concat(s.notes[:i], s.notes[i+1:])}
	}
	return s.with(n)
}

func (s *editor) selectAll() { s.selection = selection{notes: s.document().Notes(s.level())} }

func (s *editor) selectAtCursor() {
	if n, ok := s.noteAtCursor(); ok {
		s.selection = s.selection.toggled(n)
	}
}

func (s *editor) stretchBySnap(step int) { s.stretch(func() { s.stepSnap(step) }) }
func (s *editor) stretchByBar(step int)  { s.stretch(func() { s.stepBar(step) }) }

// stretch calls move, and selects the notes that start between the anchor and the playhead, as in a line of text.
func (s *editor) stretch(move func()) {
	anchor := s.cursor()
	if s.selection.stretching {
		anchor = s.selection.anchor
	}
	move()
	notes := s.document().Starting(s.level(), min(anchor, s.cursor()), max(anchor, s.cursor()))
	s.selection = selection{notes: notes, stretching: true, anchor: anchor}
}

// chosenBars returns the bars of the selection, or else the one that the playhead is in.
func (s *editor) chosenBars() (first, last int) {
	d := s.document()
	switch notes := s.selection.notes; {
	case s.selection.stretching && s.selection.anchor != s.cursor():
		return d.BarOf(min(s.selection.anchor, s.cursor())), d.BarOf(max(s.selection.anchor, s.cursor()) - 1)
	case len(notes) > 0:
		return d.BarOf(notes[0].Tick), d.BarOf(notes[len(notes)-1].Tick)
	}
	return s.bar(), s.bar()
}
