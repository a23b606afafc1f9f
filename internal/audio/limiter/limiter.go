// Package limiter keeps a sum of voices from clipping. It knows nothing of where the sound comes from.
package limiter

import (
	"math"

	"github.com/stavefall/stavefall/audio"
)

// Limiter does not look ahead, since that would delay the sound:
// it ducks within a millisecond, and rounds off what gets through meanwhile.
type Limiter struct {
	peak    float64 // the recent peak; never below the knee
	ducking float64 // a factor
}

const (
	knee      = 0.75                      // sound below this level is left alone
	ceiling   = 0.98                      // no sample passes this one
	duckShare = 1 / (0.0005 * audio.Rate) // how far ducking moves to its target in a frame
	peakFall  = 1 - 1/(0.4*audio.Rate)    // the factor that the peak falls by in a frame
)

// New returns a limiter that has heard nothing loud.
func New() Limiter { return Limiter{peak: knee, ducking: 1} }

// Add adds sound to out, turned down as far as it must be.
func (l *Limiter) Add(out, sound [][2]float64) {
	peak := l.peak
	ducking := l.ducking
	out = out[:len(sound)]
	for i := range sound {
		left, right := sound[i][0], sound[i][1]
		if peak > knee || math.Abs(left) > knee || math.Abs(right) > knee {
			peak = max(knee, peak*peakFall, math.Abs(left), math.Abs(right))
			ducking += duckShare * (knee/peak - ducking)
			left, right = softClip(left*ducking), softClip(right*ducking)
		}
		out[i][0] += left
		out[i][1] += right
	}
	l.peak = peak
	l.ducking = ducking
}

// softClip bends what lies above the knee so that it stays below the ceiling.
func softClip(x float64) float64 {
	if over := math.Abs(x) - knee; over > 0 {
		return math.Copysign(knee+(ceiling-knee)*math.Tanh(over/(ceiling-knee)), x)
	}
	return x
}
