package synth

import (
	"math"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart"
)

const (
	targetLevel         = 0.1 // root mean square: -20 dB
	leastGain, mostGain = 0.2, 4
	excerpts            = 32
	excerptFrames       = audio.Rate * 3 / 20
	bassShare           = 0.012 // of each new frame, in the low-pass whose output is not counted: 90 Hz
	// gate leaves out excerpts with less than this share of the mean power, as loudness meters do.
	gate = 0.1
)

// matchingGain returns the gain that brings the song to the common loudness. It listens to short
// excerpts from all through the song, each of which begins with a note.
func (s *Synth) matchingGain() float64 {
	var powers []float64
	for i, heard := 0, time.Duration(-1); i < excerpts && len(s.notes) > 0; i++ {
		first, last := s.notes[0].Time, s.notes[len(s.notes)-1].Time
		if at := s.notes[chart.FirstAt(s.notes, first+(last-first)*time.Duration(2*i+1)/(2*excerpts))].Time; at > heard {
			powers, heard = append(powers, s.power(at)), at
		}
	}
	power := meanAbove(powers, gate*meanAbove(powers, 0))
	if power == 0 {
		return 1
	}
	return clamp(targetLevel/math.Sqrt(power), leastGain, mostGain)
}

// power plays an excerpt, and leaves no voice sounding.
func (s *Synth) power(at time.Duration) float64 {
	s.Seek(at)
	var sum float64
	var bass [2]float32
	for done := 0; done < excerptFrames; {
		for _, frame := range s.advance(at, 1, done, excerptFrames) {
			left, right := frame[toLeft]-bass[0], frame[toRight]-bass[1]
			bass[0], bass[1] = bass[0]+bassShare*left+keepNormal, bass[1]+bassShare*right+keepNormal
			sum += float64(left*left + right*right)
			done++
		}
	}
	s.voices.clear()
	s.untilTick = 0
	if power := sum / (2 * excerptFrames); power > inaudible*inaudible {
		return power
	}
	return 0
}

func meanAbove(values []float64, least float64) float64 {
	sum, count := 0.0, 0
	for _, value := range values {
		if value > least {
			sum, count = sum+value, count+1
		}
	}
	return sum / float64(max(1, count))
}

// limiter sets the song's loudness and keeps it from clipping. It does not look ahead, since that
// would delay the sound: it ducks within a millisecond, and rounds off what gets through meanwhile.
type limiter struct {
	gain    float64
	peak    float64 // of late, after gain; never below the knee
	ducking float64 // a factor
}

const (
	knee, ceiling = 0.75, 0.98
	duckShare     = 1 / (0.0005 * audio.Rate)
	peakFall      = 1 - 1/(0.4*audio.Rate)
)

func newLimiter(gain float64) limiter { return limiter{gain: gain, peak: knee, ducking: 1} }

func (l *limiter) add(out [][2]float64, bus []sends) {
	gain, peak, ducking := l.gain, l.peak, l.ducking
	out = out[:len(bus)]
	for i := range bus {
		left, right := gain*float64(bus[i][toLeft]), gain*float64(bus[i][toRight])
		if peak > knee || math.Abs(left) > knee || math.Abs(right) > knee {
			peak = max(knee, peak*peakFall, math.Abs(left), math.Abs(right))
			ducking += duckShare * (knee/peak - ducking)
			left, right = soften(left*ducking), soften(right*ducking)
		}
		out[i][0] += left
		out[i][1] += right
	}
	l.peak, l.ducking = peak, ducking
}

func soften(x float64) float64 {
	if over := math.Abs(x) - knee; over > 0 {
		return math.Copysign(knee+(ceiling-knee)*math.Tanh(over/(ceiling-knee)), x)
	}
	return x
}
