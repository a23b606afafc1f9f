package musicxml

import (
	"cmp"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
)

const (
	resolution      = 960 // ticks in a quarter note
	defaultQuarter  = time.Minute / 100
	defaultVelocity = 80
	graceTicks      = resolution / 8 // how long a grace note sounds
	shortestUnit    = 64             // of a metre that is made up for an irregular measure
	tieSlack        = resolution / 8 // the gap that a tie still bridges, as rounded tuplets leave small ones
)

// Read returns the score in the data of a .musicxml, .xml or .mxl file. File names it in errors.
func Read(file string, data []byte) (*Score, error) {
	doc, err := parse(data)
	if err != nil {
		return nil, problem.From(file, err)
	}
	names := map[string]string{}
	for _, listed := range doc.PartList {
		names[listed.ID] = text.Line(listed.Name)
	}
	parts := make([]*partReader, len(doc.Parts))
	for i, part := range doc.Parts {
		parts[i] = readPart(part.Measures)
	}

	score := &Score{Title: text.Line(cmp.Or(doc.WorkTitle, doc.MovementTitle)), Measures: layOut(parts)}
	score.Grid = chart.NewGrid(resolution, tempos(parts, score.Measures), metres(score.Measures))
	if len(score.Measures) > 0 {
		last := score.Measures[len(score.Measures)-1]
		if score.Grid.Time(last.Tick+last.Length) > limit.SongLength {
			return nil, problem.From(file, limit.ErrSongLength)
		}
	}
	score.KeySignatures = keySignatures(parts, score)
	for i, part := range parts {
		notes := soundingNotes(part, i, score)
		score.Parts = append(score.Parts, Part{Name: names[doc.Parts[i].ID], Staves: part.staves, Notes: notes})
	}
	return score, nil
}

// layOut puts the measures end to end. Each is as long as its longest part, and has the first part's signature.
func layOut(parts []*partReader) []Measure {
	var measures []Measure
	for _, part := range parts {
		for i, own := range part.measures {
			if i == len(measures) {
				measures = append(measures, own)
			}
			measures[i].Length = max(measures[i].Length, own.Length)
		}
	}
	var tick int64
	for i := range measures {
		m := &measures[i]
		if m.Length == 0 {
			m.Length = max(1, 4*resolution*int64(m.Beats)/int64(m.Unit))
		}
		m.Tick = tick
		tick += m.Length
	}
	return measures
}

func tempos(parts []*partReader, measures []Measure) []chart.Tempo {
	all := []chart.Tempo{{Quarter: defaultQuarter}}
	for _, part := range parts {
		for _, tempo := range part.tempos {
			all = append(all, chart.Tempo{Tick: tempo.tick(measures), Quarter: tempo.value})
		}
	}
	return all
}

// metres returns metres that make each measure one bar. A measure that no metre fits gets a slightly longer
// one, which the next metre cuts short.
func metres(measures []Measure) []chart.Metre {
	const whole = 4 * resolution
	var all []chart.Metre
	var running chart.Metre // the metre whose next bar line falls on this measure, if there is one
	for _, m := range measures {
		unit := int64(m.Unit)
		for m.Length*unit%whole != 0 && unit < shortestUnit {
			unit *= 2
		}
		metre := chart.Metre{Beats: int((m.Length*unit + whole - 1) / whole), Unit: int(unit)}
		if metre != running {
			all = append(all, chart.Metre{Tick: m.Tick, Beats: metre.Beats, Unit: metre.Unit})
		}
		running = metre
		if m.Length*unit%whole != 0 {
			running = chart.Metre{}
		}
	}
	return all
}

// keySignatures returns the changes of key in the first part that prints a signature.
func keySignatures(parts []*partReader, score *Score) []chart.KeySignature {
	first := slices.IndexFunc(parts, func(part *partReader) bool { return len(part.keys) > 0 })
	if first < 0 {
		return nil
	}
	var keys []chart.KeySignature
	for _, printed := range parts[first].keys {
		key := printed.value
		key.Time = score.Grid.Time(printed.tick(score.Measures))
		keys = append(keys, key)
	}
	slices.SortStableFunc(keys, func(a, b chart.KeySignature) int { return cmp.Compare(a.Time, b.Time) })
	return slices.CompactFunc(keys, chart.KeySignature.SameKey)
}

// soundingNotes returns a part's notes in time order, with tied notes joined and the dynamics applied.
func soundingNotes(part *partReader, index int, score *Score) []Note {
	slices.SortStableFunc(part.notes, compareByPlace)
	slices.SortStableFunc(part.dynamics, compareByPlace)
	var notes []Note
	var ends []int64          // the tick at which each of notes ends
	tied := map[uint8][]int{} // by pitch, the indices of the notes whose tie has not arrived
	velocity := uint8(defaultVelocity)
	dynamics := part.dynamics
	for _, printed := range part.notes {
		tick := printed.tick(score.Measures)
		for len(dynamics) > 0 && dynamics[0].tick(score.Measures) <= tick {
			velocity = dynamics[0].value
			dynamics = dynamics[1:]
		}
		head := printed.value
		open := tied[head.Pitch]
		for len(open) > 0 && ends[open[0]]+tieSlack < tick {
			open = open[1:]
		}
		at := len(notes)
		if head.endsTie && len(open) > 0 {
			at = open[0]
			open = open[1:]
			ends[at] = max(ends[at], tick+head.ticks)
		} else {
			note := head.Note
			note.Tick = tick
			note.Time = score.Grid.Time(tick)
			note.Part = int32(index)
			note.Velocity = velocity
			notes = append(notes, note)
			ends = append(ends, tick+head.ticks)
		}
		if head.startsTie {
			open = append(open, at)
		}
		tied[head.Pitch] = open
	}
	for i := range notes {
		notes[i].Length = score.Grid.Time(ends[i]) - notes[i].Time
	}
	return notes
}
