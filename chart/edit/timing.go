package edit

import (
	"cmp"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// Tempo is the length of a quarter note from a tick on.
type Tempo struct {
	Tick    int64         `json:"tick"`
	Quarter time.Duration `json:"quarter"`
}

func compareTempos(a, b Tempo) int {
	return cmp.Or(cmp.Compare(a.Tick, b.Tick), cmp.Compare(a.Quarter, b.Quarter))
}

func temposOf(grid chart.Grid) []Tempo {
	tempos := make([]Tempo, len(grid.Tempos))
	for i, t := range grid.Tempos {
		tempos[i] = Tempo{Tick: t.Tick, Quarter: t.Quarter}
	}
	return tempos
}

// timing is when a document's ticks and bars fall.
type timing struct {
	file    chart.Grid
	bars    chart.Grid // the same as file, unless found is set
	found   bool       // the bars were found by analysis
	settled []int64    // the ticks of the bar lines that the author has placed, in order
}

func timingOf(song *chart.Song) timing {
	return timing{file: song.FileGrid(), bars: song.Grid, found: song.GridSource() == chart.FoundGrid}
}

// changed returns the timing after a change.
func (t timing) changed(c Change) (_ timing, err error) {
	if t.file, err = changedGrid(t.file, c.Tempos); err != nil {
		return t, err
	}
	if !t.found {
		t.bars = t.file
	} else if t.bars, err = changedGrid(t.bars, c.FoundTempos); err != nil {
		return t, err
	}
	t.settled, err = c.Settled.apply(t.settled, cmp.Compare)
	return t, err
}

func changedGrid(grid chart.Grid, change Difference[Tempo]) (chart.Grid, error) {
	changed, err := change.apply(temposOf(grid), compareTempos)
	if err != nil {
		return grid, err
	}
	tempos := make([]chart.Tempo, len(changed))
	for i, t := range changed {
		if t.Quarter <= 0 || t.Tick < 0 || i > 0 && t.Tick == changed[i-1].Tick {
			return grid, ErrMismatch
		}
		tempos[i] = chart.Tempo{Tick: t.Tick, Quarter: t.Quarter}
	}
	return chart.NewGrid(grid.Resolution, tempos, grid.Metres), nil
}

// apply returns a song's music at this timing. Everything keeps its tick in the file.
func (t timing) apply(original *chart.Song) *chart.Song {
	before := original.FileGrid()
	if slices.Equal(before.Tempos, t.file.Tempos) {
		return original
	}
	song := new(*original)
	retime := func(at time.Duration) time.Duration { return t.file.Time(before.Tick(at)) }
	song.Grid = t.bars
	if t.found {
		song.Origin.Grid = &t.file
	}
	song.Length = retime(song.Length)
	song.Parts = slices.Clone(song.Parts)
	for i := range song.Parts {
		song.Parts[i].Notes = t.retimedNotes(song.Parts[i].Notes, before)
	}
	song.Controls = retimed(song.Controls, retime, func(c *chart.Control) *time.Duration { return &c.Time })
	song.Lyrics = retimed(song.Lyrics, retime, func(l *chart.Lyric) *time.Duration { return &l.Time })
	song.KeySignatures = retimed(song.KeySignatures, retime, func(k *chart.KeySignature) *time.Duration { return &k.Time })
	return song
}

// retimedNotes returns a copy of notes at this timing. Before is the file's grid that they have their times from.
func (t timing) retimedNotes(notes []chart.Note, before chart.Grid) []chart.Note {
	notes = slices.Clone(notes)
	for i := range notes {
		n := &notes[i]
		end := t.file.Time(before.Tick(n.End()))
		n.Time = t.file.Time(before.Tick(n.Time))
		n.Length = end - n.Time
	}
	return notes
}

// retimed returns a copy of events with other times.
func retimed[T any](events []T, retime func(time.Duration) time.Duration, timeOf func(*T) *time.Duration) []T {
	events = slices.Clone(events)
	for i := range events {
		at := timeOf(&events[i])
		*at = retime(*at)
	}
	return events
}
