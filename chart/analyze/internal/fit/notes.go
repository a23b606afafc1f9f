package main

import (
	"math/rand/v2"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze/internal/feature"
	"github.com/stavefall/stavefall/chart/analyze/internal/labelled"
)

const notesExampleNotes = 400

// notesExample asks one question of each note of a piece.
func notesExample(p labelled.Piece, answerOf func(labelled.Note) answer) example {
	texture := feature.TextureOf(p.Song().Parts[0].Notes)
	answers := make([][]answer, texture.Len())
	for row := range answers {
		answers[row] = []answer{answerOf(p.Notes[texture.Source(row)])}
	}
	return example{texture, answers}
}

// melodyExample asks of each note whether it is the tune. The network hears one part of a song at a time,
// so an example may be a whole piece, its upper half, its tune alone or its accompaniment alone.
func melodyExample(pieces music, random *rand.Rand) example {
	var p labelled.Piece
	isScore := true
	switch share := random.Float64(); {
	case share < 0.8:
		p = pick(random, pieces.pop...)
		isScore = false
	case share < 0.9:
		p = withInterludes(pick(random, pieces.lieder...))
	default:
		p = compose(random, notesExampleNotes)
	}
	secondTune := answer{} // beside the tune it may be taken either way
	switch share := random.Float64(); {
	case share < 0.06:
		p = keep(p, isTune)
	case share < 0.09 && !isScore:
		p = keep(p, func(n labelled.Note) bool { return n.Role == labelled.SecondTune })
		secondTune.weight = 1
	case share < 0.15:
		p = keep(p, isAccompaniment)
	case share < 0.2:
		p = outerLine(keep(p, isAccompaniment), pick(random, -1, 1))
	case share < 0.27:
		lowest := uint8(52 + random.IntN(10))
		p = keep(p, func(n labelled.Note) bool { return isTune(n) || n.Hand != chart.LeftHand && n.Pitch >= lowest })
	}
	p = excerpt(random, p, notesExampleNotes)
	transpose(p, random.IntN(9)-4, isPitched)
	if chance(random, 0.12) {
		transpose(p, 12, isTune)
	}
	stretch(p, ratioBetween(random, 0.85, 1.15))
	const performed, notated, loosened = 0.5, 0.1, 0.1 // how often
	switch {
	case isScore && chance(random, performed):
		p = perform(random, p)
	case !isScore && chance(random, notated):
		notate(random, p)
	case !isScore && chance(random, loosened):
		loosen(random, p)
	}
	if chance(random, 0.5) {
		level(p)
	}
	return notesExample(p, func(n labelled.Note) answer {
		if n.Role == labelled.SecondTune {
			return secondTune
		}
		return answer{yes: isTune(n), weight: 1}
	})
}

// withInterludes returns a copy of a song in which the piano's right hand has a second tune while the singer rests.
func withInterludes(p labelled.Piece) labelled.Piece {
	const breath = 1500 * ms
	p.Notes = slices.Clone(p.Notes)
	sungUntil := -time.Hour
	for i, n := range p.Notes {
		if isTune(n) {
			sungUntil = n.End()
		} else if n.Hand == chart.RightHand && n.Time > sungUntil+breath {
			p.Notes[i].Role = labelled.SecondTune
		}
	}
	return p
}

// outerLine returns the lowest note of each chord or, with direction 1, the highest: what a band gives to one player.
func outerLine(p labelled.Piece, direction int) labelled.Piece {
	var line []labelled.Note
	for _, n := range p.Notes {
		last := len(line) - 1
		switch {
		case last < 0 || n.Time-line[last].Time > chart.ChordSpread:
			line = append(line, n)
		case (int(n.Pitch)-int(line[last].Pitch))*direction > 0:
			line[last] = n
		}
	}
	p.Notes = line
	return p
}

// handsExample asks of each note whether the right hand plays it.
func handsExample(pieces music, random *rand.Rand) example {
	var p labelled.Piece
	switch share := random.Float64(); {
	case share < 0.6:
		p = excerpt(random, pick(random, pieces.performances...), notesExampleNotes)
		if chance(random, 0.6) {
			notate(random, p)
		}
	case share < 0.76:
		p = keep(pick(random, pieces.lieder...), func(n labelled.Note) bool { return n.Hand != chart.NoHand })
		p = excerpt(random, p, notesExampleNotes)
	case share < 0.8:
		p = keep(pick(random, pieces.lieder...), func(n labelled.Note) bool { return isTune(n) || n.Hand == chart.LeftHand })
		p = tuneInRightHand(random, excerpt(random, p, notesExampleNotes))
	case share < 0.86:
		p = tuneInRightHand(random, excerpt(random, pick(random, pieces.pop...), notesExampleNotes))
		notate(random, p)
	default:
		p = withinReach(excerpt(random, compose(random, notesExampleNotes), notesExampleNotes))
	}
	transpose(p, random.IntN(13)-6, isPitched)
	stretch(p, ratioBetween(random, 0.6, 1.6))
	if chance(random, 0.7) {
		level(p)
	}
	return notesExample(p, func(n labelled.Note) answer { return answer{yes: n.Hand == chart.RightHand, weight: 1} })
}

// withinReach returns a piece without the notes that their hand could not take, or that would cross the hands.
func withinReach(p labelled.Piece) labelled.Piece {
	const reach = 13 // semitones
	var kept, held []labelled.Note
	for _, n := range p.Notes {
		held = slices.DeleteFunc(held, func(h labelled.Note) bool { return h.End() <= n.Time })
		clashes := func(h labelled.Note) bool {
			above := int(n.Pitch) - int(h.Pitch)
			if h.Hand == n.Hand {
				return above == 0 || above > reach || above < -reach
			}
			return above == 0 || above > 0 == (n.Hand == chart.LeftHand)
		}
		if !slices.ContainsFunc(held, clashes) {
			kept = append(kept, n)
			held = append(held, n)
		}
	}
	p.Notes = kept
	return p
}

// tuneInRightHand arranges a song for a beginner: the right hand has the tunes, and the left hand what lies below them.
func tuneInRightHand(random *rand.Rand, p labelled.Piece) labelled.Piece {
	if chance(random, 0.4) {
		transpose(p, 12, isTune)
	}
	var notes []labelled.Note
	tune := 72
	for _, n := range p.Notes {
		switch {
		case n.Role != labelled.Accompaniment:
			n.Hand = chart.RightHand
			tune = int(n.Pitch)
		case n.Hand == chart.LeftHand || int(n.Pitch) < min(tune-2, 65):
			n.Hand = chart.LeftHand
		default:
			continue
		}
		notes = append(notes, n)
	}
	if len(notes) > 0 {
		p.Notes = notes
	}
	return p
}
