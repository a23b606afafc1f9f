package edit

import (
	"slices"
	"sync"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/chart/library"
)

// music is the song under a document, at one timing. Documents share it until a bar line moves.
type music struct {
	*score
	timing
	song  func() *chart.Song  // at this timing, without charts and sections
	notes func() []chart.Note // that a key of the charted part may stand for
}

// score is what no timing changes.
type score struct {
	original *chart.Song // at its own timing, without charts and sections
	parts    []written   // each of the song's
	charted  written
	patterns []int // see barPatterns
	form     []formSection
}

// newMusic returns a song's music at its own timing. Analysis is done now, so that no edit has to wait for it.
func newMusic(song *chart.Song, part string) *music {
	alone := song.Music()
	alone.Sections = nil
	s := &score{original: alone, charted: writtenIn(alone.FileGrid(), notesOfPart(alone, part))}
	s.patterns = barPatterns(alone, part, s.charted.notes)
	s.form = formOf(song)
	for _, p := range alone.Parts {
		s.parts = append(s.parts, writtenIn(alone.FileGrid(), p.Notes))
	}
	return &music{
		score:  s,
		timing: timingOf(song),
		song:   func() *chart.Song { return alone },
		notes:  func() []chart.Note { return s.charted.notes },
	}
}

// notesOfPart returns the notes that a part's keys stand for. For the lead, or a part that the song lacks, that is all.
func notesOfPart(song *chart.Song, id string) []chart.Note {
	if id != arrange.Lead && id != arrange.Band {
		if part, err := library.Part(song, id); err == nil {
			return chart.Musical(part.Notes)
		}
	}
	return chart.Musical(song.Notes())
}

// at returns the music at another timing.
func (s *score) at(t timing) *music {
	return &music{
		score:  s,
		timing: t,
		song:   sync.OnceValue(func() *chart.Song { return s.songAt(t) }),
		notes:  sync.OnceValue(func() []chart.Note { return s.charted.at(t.file) }),
	}
}

// songAt returns the song at a timing. Everything keeps its tick in the file.
func (s *score) songAt(t timing) *chart.Song {
	song := *s.original
	before := song.FileGrid()
	song.Properties.Confidence = t.confidence
	song.Grid = t.bars
	if song.GridSource() == chart.FoundGrid {
		song.Origin.Grid = &t.file
	}
	song.Parts = slices.Clone(song.Parts)
	for i, part := range s.parts {
		song.Parts[i].Notes = part.at(t.file)
	}
	retime := func(at time.Duration) time.Duration { return t.file.Time(before.Tick(at)) }
	song.Length = retime(song.Length)
	song.Controls = retimed(song.Controls, retime, func(c *chart.Control) *time.Duration { return &c.Time })
	song.Lyrics = retimed(song.Lyrics, retime, func(l *chart.Lyric) *time.Duration { return &l.Time })
	song.KeySignatures = retimed(song.KeySignatures, retime, func(k *chart.KeySignature) *time.Duration { return &k.Time })
	return &song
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

// written is some notes of the music, with the ticks of the file at which each starts and ends.
type written struct {
	notes []chart.Note
	ticks []struct{ start, end int64 }
}

func writtenIn(file chart.Grid, notes []chart.Note) written {
	w := written{notes: notes, ticks: make([]struct{ start, end int64 }, len(notes))}
	for i, n := range notes {
		w.ticks[i].start = file.Tick(n.Time)
		w.ticks[i].end = file.Tick(n.End())
	}
	return w
}

// at returns a copy of the notes, with the times that another tempo map gives them.
func (w written) at(file chart.Grid) []chart.Note {
	notes := slices.Clone(w.notes)
	starts, ends := chart.Cursor{Grid: &file}, chart.Cursor{Grid: &file}
	for i, ticks := range w.ticks {
		n := &notes[i]
		n.Time = starts.Time(ticks.start)
		n.Length = ends.Time(ticks.end) - n.Time
	}
	return notes
}
