package edit

import (
	"errors"
	"fmt"
	"slices"

	"github.com/stavefall/stavefall/chart"
)

// Edit is something that an author asks for: an Add, Delete, Move, Lengthen, Mirror, Paste, Arrange, NameSection,
// MoveBar, EveryRepeat or Transplant, or a Change.
type Edit interface {
	// On returns what the edit comes to on a document.
	On(d *Document) (Change, error)
}

// The errors of edits wrap these. An edit that fails changes nothing.
var (
	// ErrOutside refuses to put something before the song's start, far past its end, or outside the lanes.
	ErrOutside = errors.New("that is outside the chart")
	// ErrMismatch refuses an edit that names something which the document does not have.
	ErrMismatch = errors.New("the edit does not fit the chart")
)

// Change is exactly what an edit takes out of a document and puts into it. It is stored as JSON.
type Change struct {
	Notes      [len(chart.Levels)]Difference[Note] `json:"notes,omitzero"` // for each of chart.Levels
	Sections   Difference[Section]                 `json:"sections,omitzero"`
	Tempos     Difference[Tempo]                   `json:"tempos,omitzero"`
	Confidence Difference[chart.Confidence]        `json:"confidence,omitzero"`

	// Placed is the notes that the edit added or moved, as they came out. An editor selects them.
	Placed []Note `json:"-"`
}

// On returns the change itself, so that a stored one can be applied like any edit.
func (c Change) On(*Document) (Change, error) { return c, nil }

// Reversed returns the change that undoes c.
func (c Change) Reversed() Change {
	reversed := Change{
		Sections:   c.Sections.reversed(),
		Tempos:     c.Tempos.reversed(),
		Confidence: c.Confidence.reversed(),
	}
	for rank, notes := range c.Notes {
		reversed.Notes[rank] = notes.reversed()
	}
	return reversed
}

// Empty reports whether the change leaves a document as it is.
func (c Change) Empty() bool {
	return !c.ChangesNotes() && !c.ChangesTiming() && c.Sections.IsZero()
}

// ChangesNotes reports whether the change adds or removes a note of any level.
func (c Change) ChangesNotes() bool {
	return slices.ContainsFunc(c.Notes[:], func(notes Difference[Note]) bool { return !notes.IsZero() })
}

// ChangesTiming reports whether the change moves a bar line, or confirms a doubtful one.
func (c Change) ChangesTiming() bool {
	return !c.Tempos.IsZero() || !c.Confidence.IsZero()
}

// Where returns the first tick that the change touches, so that an editor can show what was undone.
// Level is empty unless it touches notes, and then is the hardest level that it touches.
func (c Change) Where() (tick int64, level chart.Level) {
	for rank, notes := range slices.Backward(c.Notes[:]) {
		if touched := slices.Concat(notes.Removed, notes.Added); len(touched) > 0 && !c.ChangesTiming() {
			return slices.MinFunc(touched, compareNotes).Tick, chart.Levels[rank]
		}
	}
	if touched := slices.Concat(c.Sections.Added, c.Sections.Removed); len(touched) > 0 {
		return touched[0].Tick, ""
	}
	if touched := slices.Concat(c.Tempos.Added, c.Tempos.Removed); len(touched) > 0 {
		return touched[0].Tick, ""
	}
	if touched := slices.Concat(c.Confidence.Added, c.Confidence.Removed); len(touched) > 0 {
		return touched[0].Tick, ""
	}
	return 0, ""
}

// Apply returns the document after an edit, and the change that made it. D stays as it is,
// so an editor can show what a drag would do before the author lets go.
func (d *Document) Apply(e Edit) (*Document, Change, error) {
	change, err := e.On(d)
	if err != nil {
		return d, Change{}, err
	}
	after := *d
	for rank, notes := range change.Notes {
		if after.levels[rank], err = d.changedLevel(rank, notes); err != nil {
			return d, Change{}, err
		}
	}
	if after.sections, err = change.Sections.apply(d.sections, compareSections); err != nil {
		return d, Change{}, err
	}
	if change.ChangesTiming() {
		timing, err := d.music.changed(change, d.music.original)
		if err != nil {
			return d, Change{}, err
		}
		after.music = d.music.at(timing)
	}
	return &after, change, nil
}

// changedLevel returns the notes of a level after a change, which may have been stored, and so is not trusted.
func (d *Document) changedLevel(rank int, change Difference[Note]) ([]Note, error) {
	if change.IsZero() {
		return d.levels[rank], nil
	}
	for _, n := range change.Added {
		if n.Tick < 0 || n.Lane < 0 || n.Lane >= d.lanes || n.Length != d.holdOrTap(n.Length) {
			return nil, ErrOutside
		}
	}
	notes, err := change.apply(d.levels[rank], compareNotes)
	if err != nil {
		return nil, err
	}
	var free [chart.MaxLanes]int64 // the first tick at which each lane can take a note
	for _, n := range notes {
		if n.Tick < free[n.Lane] {
			return nil, fmt.Errorf("%w: notes would overlap in bar %d", ErrMismatch, d.BarOf(n.Tick))
		}
		free[n.Lane] = max(n.End(), n.Tick+1)
	}
	return notes, nil
}

// rankOf returns the index of a level in chart.Levels.
func rankOf(level chart.Level) (int, error) {
	rank := slices.Index(chart.Levels[:], level)
	if rank < 0 {
		return 0, fmt.Errorf("%w: there is no level %q", ErrMismatch, level)
	}
	return rank, nil
}
