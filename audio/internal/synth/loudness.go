package synth

import (
	"math"
	"time"

	"github.com/stavefall/stavefall/audio"
)

const (
	targetLevel      = 0.1 // root mean square: -20 dB
	minGain, maxGain = 0.2, 4
	excerpts         = 32
	excerptFrames    = audio.Rate * 3 / 20
	bassShare        = 0.012 // the coefficient of a one-pole low-pass at 90 Hz; the bass that it passes is not counted
	// gate leaves out excerpts with less than this share of the mean power, as loudness meters do.
	gate = 0.1
)

// normalizingGain returns the gain that brings the song to the common loudness. It measures short
// excerpts from all through the song, each of which begins with a note.
func (s *Synth) normalizingGain() float64 {
	if s.notes.len() == 0 {
		return 1
	}
	first := s.notes.at(0).Time
	length := s.notes.at(s.notes.len()-1).Time - first
	var powers []float64
	previous := time.Duration(-1)
	for i := range time.Duration(excerpts) {
		middle := first + length*(2*i+1)/(2*excerpts) // of one of the song's equal parts
		if at := s.notes.at(s.notes.firstAt(middle)).Time; at > previous {
			powers = append(powers, s.power(at))
			previous = at
		}
	}
	power := meanAbove(powers, gate*meanAbove(powers, 0))
	if power == 0 {
		return 1
	}
	return clamp(targetLevel/math.Sqrt(power), minGain, maxGain)
}

// power plays an excerpt and returns its mean square. It leaves no voice sounding.
func (s *Synth) power(at time.Duration) float64 {
	s.Seek(at)
	var sum float64
	var bass [2]float32
	for done := 0; done < excerptFrames; {
		for _, frame := range s.advance(at, 1, done, excerptFrames) {
			left, right := frame[toLeft]-bass[0], frame[toRight]-bass[1]
			bass[0] = bass[0] + bassShare*left + antiDenormal
			bass[1] = bass[1] + bassShare*right + antiDenormal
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
	sum := 0.0
	count := 0
	for _, value := range values {
		if value > least {
			sum += value
			count++
		}
	}
	return sum / float64(max(1, count))
}
