package main

import (
	"math/rand/v2"
	"slices"
	"sort"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze/internal/labelled"
)

// excerpt returns a copy of some of a piece's notes, with the beats and the pedal around them.
// Openings and endings get their share.
func excerpt(random *rand.Rand, p labelled.Piece, notes int) labelled.Piece {
	first := min(random.IntN(len(p.Notes))-notes/2, len(p.Notes)-notes)
	first = max(first, 0)
	p.Notes = slices.Clone(p.Notes[first:min(first+notes, len(p.Notes))])
	const margin = 3 * time.Second
	span := chart.Span{From: p.Notes[0].Time - margin, To: p.Notes[len(p.Notes)-1].Time + margin}
	p.Beats = during(p.Beats, span, func(b labelled.Beat) time.Duration { return b.Time })
	p.Pedal = during(p.Pedal, span, func(c chart.Control) time.Duration { return c.Time })
	return p
}

// during returns a copy of the events that lie in a span.
func during[T any](events []T, span chart.Span, timeOf func(T) time.Duration) []T {
	from := sort.Search(len(events), func(i int) bool { return timeOf(events[i]) >= span.From })
	to := sort.Search(len(events), func(i int) bool { return timeOf(events[i]) >= span.To })
	return slices.Clone(events[from:to])
}

// keep returns a piece with only some notes, or with all if too few would be left.
func keep(p labelled.Piece, wanted func(labelled.Note) bool) labelled.Piece {
	const fewest = 20
	kept := slices.DeleteFunc(slices.Clone(p.Notes), func(n labelled.Note) bool { return !wanted(n) })
	if len(kept) >= fewest {
		p.Notes = kept
	}
	return p
}

// The functions below change a piece in place, so they are given an excerpt.

// retime moves everything in a piece to another time.
func retime(p labelled.Piece, moved func(time.Duration) time.Duration) {
	for i := range p.Notes {
		n := &p.Notes[i]
		end := moved(n.End())
		n.Time = moved(n.Time)
		n.Length = end - n.Time
	}
	for i := range p.Beats {
		p.Beats[i].Time = moved(p.Beats[i].Time)
	}
	for i := range p.Pedal {
		p.Pedal[i].Time = moved(p.Pedal[i].Time)
	}
}

// stretch makes a piece last longer by a factor.
func stretch(p labelled.Piece, factor float64) {
	retime(p, func(t time.Duration) time.Duration { return times(t, factor) })
}

// transpose moves the chosen notes by some semitones.
func transpose(p labelled.Piece, semitones int, chosen func(labelled.Note) bool) {
	for i, n := range p.Notes {
		if chosen(n) {
			p.Notes[i].Pitch = uint8(min(max(int(n.Pitch)+semitones, 0), 127))
		}
	}
}

func isPitched(n labelled.Note) bool { return !n.Drum }

func isTune(n labelled.Note) bool { return n.Role == labelled.Tune }

func isAccompaniment(n labelled.Note) bool { return n.Role == labelled.Accompaniment }

// level makes every note as loud as the others.
func level(p labelled.Piece) {
	for i := range p.Notes {
		p.Notes[i].Velocity = 80
	}
}

// notate makes a performance look like a score: chords start together, and notes last until a later one starts.
func notate(random *rand.Rand, p labelled.Piece) {
	const spread = 55 * ms
	chordStart := -time.Hour
	for i := range p.Notes {
		n := &p.Notes[i]
		if n.Time-chordStart > spread {
			chordStart = n.Time
		}
		n.Length += n.Time - chordStart
		n.Time = chordStart
	}
	const longestSilence = 1200 * ms
	overlap := between(random, 0.6, 0.9) // a key held a little past the next note is legato, and no longer note
	for i := range p.Notes {
		n := &p.Notes[i]
		for _, later := range p.Notes[i+1:] {
			gap := later.Time - n.Time
			if gap > n.Length+longestSilence {
				break
			}
			if later.Hand == n.Hand && gap > times(n.Length, overlap) {
				n.Length = gap
				break
			}
		}
	}
	for i, n := range p.Notes { // what a hand strikes together is nearly always written as one chord
		for j := i - 1; j >= 0 && p.Notes[j].Time == n.Time; j-- {
			other := p.Notes[j]
			if other.Hand == n.Hand && n.Length < 3*other.Length && other.Length < 3*n.Length && chance(random, 0.6) {
				p.Notes[i].Length = other.Length
			}
		}
	}
}
