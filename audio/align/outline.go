package align

import "github.com/stavefall/stavefall/internal/numeric"

// The coarse warp compares outlines: for every chromaStep, the harmony, the pitch classes that start, and the attack.
const (
	harmonyAt    = 0
	startsAt     = 12
	attackAt     = 24
	outlineWidth = 25
)

func (r *Recording) outline() table {
	outline := newTable(r.chroma.rows(), outlineWidth)
	for frame := range outline.rows() {
		copy(outline.row(frame), r.chroma.row(frame))
	}
	for frame, attack := range r.attacks {
		row := outline.row(min(round(float64(frame)/onsetsPerChroma), outline.rows()-1))
		row[attackAt] += attack * attack
		for band, rise := range r.onsets.row(frame) {
			row[startsAt+(lowestPitch+band)%12] += rise * rise
		}
	}
	return outline
}

func (s *score) outline() table {
	outline := newTable(s.chroma.rows(), outlineWidth)
	for frame := range outline.rows() {
		copy(outline.row(frame), s.chroma.row(frame))
	}
	for i := range s.chords {
		c := &s.chords[i]
		row := outline.row(min(round(c.time/chromaStep), outline.rows()-1))
		row[attackAt] += c.strength()
		for band, rise := range c.pitches {
			row[startsAt+(lowestPitch+band)%12] += rise * rise
		}
	}
	return outline
}

// comparableAt returns an outline in frames of some seconds, scaled so that the dot product of two rows is how alike they
// are, from -1 to 1. What all frames share is mostly taken out, so that music is not alike merely for its key.
func comparableAt(outline table, seconds float64) table {
	t := outline.averaged(seconds / chromaStep)
	standardise(t, harmonyAt, harmonyShare)
	standardise(t, startsAt, startsShare)
	attacks := make([]float32, t.rows())
	for i := range attacks {
		attacks[i] = sqrt(t.row(i)[attackAt])
	}
	reach := max(4, round(2/seconds))
	squares := make([]float32, len(attacks))
	for i, usual := range movingMean(attacks, reach) {
		attacks[i] -= usual
		squares[i] = attacks[i] * attacks[i]
	}
	floor := mean(squares)/10 + tiny
	for i, variance := range movingMean(squares, reach) {
		t.row(i)[attackAt] = sqrt(attackShare) * numeric.Clamp(attacks[i]/sqrt(variance+floor), -2, 2)
	}
	return t
}

// tiny keeps a division from being by zero.
const tiny = 1e-12

// standardise scales the twelve pitch classes from a column on, so that two rows that agree have share as their dot product.
func standardise(t table, column int, share float32) {
	var usualLength float32
	for i := range t.rows() {
		classes := t.row(i)[column:][:12]
		centre(classes)
		usualLength += sqrt(numeric.Dot(classes, classes)) / float32(t.rows())
	}
	var usual [12]float32
	for i := range t.rows() {
		classes := t.row(i)[column:][:12]
		normalise(classes, usualLength/5+tiny)
		addScaled(usual[:], classes, 1/float32(t.rows()))
	}
	for i := range t.rows() {
		classes := t.row(i)[column:][:12]
		addScaled(classes, usual[:], -keyDiscount*sqrt(numeric.Dot(classes, classes)))
		normalise(classes, 0.3)
		multiply(classes, sqrt(share))
	}
}
