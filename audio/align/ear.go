package align

import (
	"math"

	"github.com/stavefall/stavefall/internal/numeric"
)

// ear compares moments of a score with moments of a recording.
type ear struct {
	*Recording
	score *score

	// Each feature's level around every frame, against which a rise is measured.
	usualAttack, attackSpread, onsetSpread []float32
	written, heard                         table // the outlines, every chromaStep
}

func newEar(s *score, r *Recording, song, recording table) *ear {
	const reach = 150 // frames
	spread := func(squares []float32) []float32 {
		floor := mean(squares)/10 + tiny
		spreads := movingMean(squares, reach)
		for i, variance := range spreads {
			spreads[i] = sqrt(variance + floor)
		}
		return spreads
	}
	e := &ear{Recording: r, score: s, written: comparableAt(song, chromaStep), heard: comparableAt(recording, chromaStep)}
	e.usualAttack = movingMean(r.attacks, reach)
	squares := make([]float32, len(r.attacks))
	for frame, attack := range r.attacks {
		squares[frame] = (attack - e.usualAttack[frame]) * (attack - e.usualAttack[frame])
	}
	e.attackSpread = spread(squares)
	for frame := range squares {
		squares[frame] = numeric.Dot(r.onsets.row(frame), r.onsets.row(frame)) / pitchBands
	}
	e.onsetSpread = spread(squares)
	return e
}

// fit sets each element of curve to how well a chord would start at its frame, counted from first.
// The mean of a long curve is near zero.
func (e *ear) fit(curve []float32, c *chord, first int) {
	pitches := c.pitches
	normalise(pitches[:], tiny)
	centre(pitches[:]) // so that a drum, which raises every band, does not fit
	pitchWeight := min(c.tonal, strongest) * pitchShare
	attackWeight := min(c.tonal*tonalAttack+c.struck, strongest)
	for i := range curve {
		curve[i] = 0
		if frame := first + i + onsetDelay; frame >= 0 && frame < len(e.attacks) {
			curve[i] = pitchWeight * numeric.Dot(pitches[:], e.onsets.row(frame)) / e.onsetSpread[frame]
		}
		if frame := first + i; frame >= 0 && frame < len(e.attacks) {
			curve[i] += attackWeight * (e.attacks[frame] - e.usualAttack[frame]) / e.attackSpread[frame]
		}
	}
}

// harmonyFit is like fit, for the harmony at a time of the song.
func (e *ear) harmonyFit(curve []float32, time float64, first int) {
	harmony := e.written.row(min(round(time/chromaStep), e.written.rows()-1))[:12]
	likeness := func(frame int) float32 {
		if frame < 0 || frame >= e.heard.rows() {
			return 0
		}
		return numeric.Dot(harmony, e.heard.row(frame))
	}
	frame := int(math.Floor(float64(first) / onsetsPerChroma))
	before, after := likeness(frame), likeness(frame+1)
	for i := range curve {
		past := first + i - frame*onsetsPerChroma
		if past == onsetsPerChroma {
			frame++
			past = 0
			before, after = after, likeness(frame+1)
		}
		curve[i] = before + (after-before)*float32(past)/onsetsPerChroma
	}
}
