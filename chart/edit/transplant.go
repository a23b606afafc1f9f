package edit

import (
	"slices"

	"github.com/stavefall/stavefall/chart"
)

// Transplant applies a change that was made to another version of the song, such as the file before a sequencer
// saved it again. It fails with ErrMismatch unless all that the change takes out is still there,
// and each note that it puts in still has its note of the music.
type Transplant struct {
	Change     Change
	Resolution int64 // that the change's ticks count in
}

// On implements Edit.
func (e Transplant) On(d *Document) (change Change, err error) {
	if e.Resolution <= 0 {
		return Change{}, ErrMismatch
	}
	scaled := func(tick int64) int64 { return (2*tick*d.FileGrid().Resolution + e.Resolution) / (2 * e.Resolution) }
	for rank, notes := range e.Change.Notes {
		if change.Notes[rank], err = d.transplantNotes(chart.Levels[rank], notes, scaled); err != nil {
			return Change{}, err
		}
	}
	change.Sections = e.Change.Sections.mapped(func(s Section) Section { return Section{Tick: scaled(s.Tick), Name: s.Name} })
	change.Tempos = e.Change.Tempos.mapped(func(t Tempo) Tempo { return Tempo{Tick: scaled(t.Tick), Quarter: t.Quarter} })
	change.Confidence = e.Change.Confidence.mapped(func(c chart.Confidence) chart.Confidence {
		return chart.Confidence{Tick: scaled(c.Tick), Value: c.Value}
	})
	// A section that is already there, as when the change had been saved, is not added twice.
	change.Sections.Added = slices.DeleteFunc(change.Sections.Added, func(s Section) bool { return slices.Contains(d.sections, s) })
	return change, nil
}

func (d *Document) transplantNotes(level chart.Level, change Difference[Note], scaled func(int64) int64) (fitted Difference[Note], _ error) {
	for _, n := range change.Removed {
		there, ok := d.nearestInLane(level, d.Time(scaled(n.Tick)), n.Lane)
		if !ok {
			return fitted, ErrMismatch
		}
		fitted.Removed = append(fitted.Removed, there)
	}
	for _, n := range change.Added {
		end := scaled(n.End())
		n.Tick = scaled(n.Tick)
		if n.Length > 0 {
			n.Length = max(d.ShortestHold(), end-n.Tick)
		}
		n, ok := d.withPartOfPitch(n)
		if !ok {
			return fitted, ErrMismatch
		}
		if !slices.Contains(d.Starting(level, n.Tick, n.Tick+1), n) || slices.Contains(fitted.Removed, n) {
			fitted.Added = append(fitted.Added, n)
		}
	}
	slices.SortFunc(fitted.Removed, compareNotes)
	slices.SortFunc(fitted.Added, compareNotes)
	return fitted, nil
}

// withPartOfPitch returns a note with a part that plays its pitch when it starts: its own if that does,
// since a sequencer may have reordered them. A note that stood for none is left as it is.
func (d *Document) withPartOfPitch(n Note) (_ Note, ok bool) {
	song := d.Music()
	key := d.laneNote(n)
	if _, found := song.NoteOf(key); found || n.Part == chart.NoPart {
		return n, true
	}
	for part := range song.Parts {
		key.Part = int32(part)
		if _, found := song.NoteOf(key); found {
			n.Part = key.Part
			return n, true
		}
	}
	return n, false
}
