package main

import (
	"math/rand/v2"
	"time"

	"github.com/stavefall/stavefall/chart/analyze/internal/feature"
	"github.com/stavefall/stavefall/chart/analyze/internal/labelled"
)

// How many notes an example has.
const (
	beatsExampleNotes = 640
	barsExampleNotes  = 900
)

// beatsExample asks of each onset whether it is a beat and, if it is, whether it is a downbeat.
func beatsExample(pieces music, random *rand.Rand) example {
	p := musicWithBeats(pieces, random, beatsExampleNotes)
	onsets := onsetsOf(p)
	return example{feature.RhythmOf(onsets), beatAnswers(onsets, p.Beats)}
}

// barsExample asks of each beat whether it is a downbeat. Some beats are lost, or heard twice, as they are in tracking.
func barsExample(pieces music, random *rand.Rand) example {
	const fewestBeats = 8
	for {
		p := musicWithBeats(pieces, random, barsExampleNotes)
		first, last := p.Notes[0].Time, p.Notes[len(p.Notes)-1].Time
		mistakes := pick(random, 0, 0, 0.02)
		var times []time.Duration
		var answers [][]answer
		for i, b := range p.Beats {
			if b.Time < first-feature.BeatLeeway || b.Time > last || chance(random, mistakes) {
				continue
			}
			if len(times) > 0 && chance(random, mistakes) {
				times = append(times, (p.Beats[i-1].Time+b.Time)/2)
				answers = append(answers, []answer{{weight: 1}})
			}
			times = append(times, b.Time)
			answers = append(answers, []answer{{yes: b.Downbeat, weight: 1}})
		}
		if len(times) >= fewestBeats {
			return example{feature.PulseOf(feature.RhythmOf(onsetsOf(p)), times), answers}
		}
	}
}

func onsetsOf(p labelled.Piece) (onsets []feature.Onset) {
	for all := range feature.Stretches(p.Song(), len(p.Notes)) {
		onsets = all
	}
	return onsets
}

// musicWithBeats returns about so many notes of any kind of music whose beats are known.
func musicWithBeats(pieces music, random *rand.Rand, notes int) (p labelled.Piece) {
	switch share := random.Float64(); {
	case share < 0.42:
		p = popWithBeats(pieces, random, notes)
	case share < 0.62:
		p = pick(random, pieces.lieder...)
		if chance(random, 0.4) {
			p = keep(p, isAccompaniment)
		}
		p = excerpt(random, p, notes)
		stretch(p, ratioBetween(random, 0.45, 1.25))
		p = performOrNot(random, p)
	default:
		p = performOrNot(random, excerpt(random, compose(random, notes), notes))
	}
	transpose(p, random.IntN(13)-6, isPitched)
	if chance(random, 0.4) {
		often := between(random, 0, 0.2)
		p = keep(p, func(labelled.Note) bool { return !chance(random, often) })
	}
	if chance(random, 0.15) {
		level(p)
	}
	return p
}

func performOrNot(random *rand.Rand, score labelled.Piece) labelled.Piece {
	if chance(random, 0.15) {
		return score
	}
	return perform(random, score)
}

// popWithBeats returns some of a pop song: mostly as it is, but also with drums, with one line alone, or played freely.
func popWithBeats(pieces music, random *rand.Rand, notes int) labelled.Piece {
	p := pick(random, pieces.pop...)
	switch share := random.Float64(); {
	case share < 0.04:
		p = excerpt(random, keep(p, isTune), notes/3)
	case share < 0.12:
		p = excerpt(random, keep(p, isAccompaniment), notes)
	default:
		p = excerpt(random, p, notes)
	}
	if chance(random, 0.12) {
		p = addDrums(random, p)
		if chance(random, 0.2) {
			p = keep(p, func(n labelled.Note) bool { return n.Drum })
		}
	}
	if chance(random, 0.6) {
		p.Pedal = nil
	}
	stretch(p, ratioBetween(random, 0.92, 1.08))
	if chance(random, 0.2) {
		bendTempo(random, p)
	}
	if chance(random, 0.3) {
		loosen(random, p)
	}
	return p
}

// beatAnswers marks the onset that is nearest to each beat, if it is near enough.
func beatAnswers(onsets []feature.Onset, beats []labelled.Beat) [][]answer {
	const leeway = feature.BeatLeeway
	answers := make([][]answer, len(onsets))
	for i, o := range onsets {
		if len(beats) > 0 && o.Time > beats[0].Time-leeway && o.Time < beats[len(beats)-1].Time+leeway {
			answers[i] = []answer{feature.Beat: {weight: 1}}
		}
	}
	i := 0
	for _, beat := range beats {
		for i+1 < len(onsets) && (onsets[i+1].Time-beat.Time).Abs() < (onsets[i].Time-beat.Time).Abs() {
			i++
		}
		if (onsets[i].Time - beat.Time).Abs() <= leeway {
			answers[i] = []answer{feature.Beat: {yes: true, weight: 1}, feature.Downbeat: {yes: beat.Downbeat, weight: 1}}
		}
	}
	return answers
}
