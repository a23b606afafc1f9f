package synth

import (
	"math"

	"github.com/stavefall/stavefall/audio"
)

// limiter sets the song's loudness and keeps it from clipping. It does not look ahead, since that
// would delay the sound: it ducks within a millisecond, and rounds off what gets through meanwhile.
type limiter struct {
	gain    float64
	peak    float64 // the recent peak, after gain; never below the knee
	ducking float64 // a factor
}

const (
	knee      = 0.75                      // sound below this level is left alone
	ceiling   = 0.98                      // no sample passes this one
	duckShare = 1 / (0.0005 * audio.Rate) // how far ducking moves to its target in a frame
	peakFall  = 1 - 1/(0.4*audio.Rate)    // the factor that the peak falls by in a frame
)

func newLimiter(gain float64) limiter { return limiter{gain: gain, peak: knee, ducking: 1} }

// add adds the left and right of bus to out.
func (l *limiter) add(out [][2]float64, bus []sends) {
	gain := l.gain
	peak := l.peak
	ducking := l.ducking
	out = out[:len(bus)]
	for i := range bus {
		left, right := gain*float64(bus[i][toLeft]), gain*float64(bus[i][toRight])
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
