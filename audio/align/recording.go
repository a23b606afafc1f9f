package align

import (
	"math"
	"math/cmplx"
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/audio/decode"
	"github.com/stavefall/stavefall/internal/numeric"
	"github.com/stavefall/stavefall/internal/problem"
)

// The recording is heard in bands of a semitone, from A1 to the top of a piano.
const (
	lowestPitch = 33
	pitchBands  = 76
)

// The seconds from one frame to the next.
const (
	onsetStep  = 0.01
	chromaStep = 0.05

	onsetsPerChroma = 5
)

// A long window tells pitches apart, and a short one tells when. The onsets need both, so theirs is long but looks
// only a little ahead. Otherwise a note that rises from silence would be heard sooner than one among others.
var (
	chromaWindow = window{size: 2048, ahead: 1024}
	onsetWindow  = window{size: 1024, ahead: 256}
	attackWindow = window{size: 256, ahead: 128}
)

// Recording is what the aligner hears of an audio file.
type Recording struct {
	// Damage is the first fault in the file that was read as silence, or nil.
	Damage error

	cents   float64   // how far it is from concert pitch, within half a semitone
	chroma  table     // every chromaStep, the strength of each pitch class
	onsets  table     // every onsetStep, how much each pitch band has just risen
	attacks []float32 // every onsetStep, how much the whole spectrum has
}

// Listen decodes a WAV, Ogg Vorbis, Opus, MP3 or FLAC file and takes its features. The error names the file.
func Listen(stem chart.Stem) (*Recording, error) {
	file, err := decode.Scan(stem, chart.MP3Gapless)
	if err != nil {
		return nil, err
	}
	if file.Length() > Longest {
		return nil, problem.In(stem.File, "%v", errTooLong)
	}
	s := downsample(file)
	gains := s.gains()
	if gains == nil {
		return nil, problem.In(stem.File, "the recording is silent")
	}
	r := &Recording{Damage: file.Err(), cents: s.tuning()}
	r.chroma = s.chroma(gains, r.cents)
	r.onsets = s.onsets(gains, r.cents)
	r.attacks = s.attacks(gains)
	return r, nil
}

// gains returns, for every onsetStep, what brings the second or two around it to a loudness of one.
// Passages far below the whole recording's loudness stay quiet. It returns nil for silence.
func (s signal) gains() []float32 {
	const (
		reach    = 100  // frames
		quietest = 1e-3 // share of the mean power
		silence  = 1e-9 // power: about the last bit of a CD
	)
	power := make([]float32, s.frames(onsetStep))
	frame := make([]float32, round(onsetStep*s.rate))
	for i := range power {
		s.excerpt(frame, float64(i)*onsetStep, len(frame)/2)
		centre(frame)
		power[i] = numeric.Dot(frame, frame) / float32(len(frame))
	}
	overall := mean(power)
	if overall < silence {
		return nil
	}
	gains := movingMean(power, reach)
	for i, near := range gains {
		gains[i] = 1 / sqrt(near+quietest*overall)
	}
	return gains
}

// pitchAt returns the MIDI pitch of a bin of a spectrum.
func (s signal) pitchAt(bin float64, size int) float64 {
	return 69 + 12*math.Log2(bin*s.rate/float64(size)/440)
}

// tuning returns by how many cents the peaks of the spectrum miss the nearest semitone, on average.
func (s signal) tuning() float64 {
	const (
		step     = 0.5 // seconds
		firstBin = 40  // below it, a bin is too wide to tell cents
	)
	var sum complex128
	s.spectra(chromaWindow, step, func(_ int, m []float32) {
		floor := slices.Max(m[firstBin:]) / 10
		for k := firstBin; k < len(m)/2; k++ {
			if m[k] > floor && m[k] > m[k-1] && m[k] > m[k+1] {
				bin := float64(k) + vertex(sqrt(sqrt(m[k-1])), sqrt(sqrt(m[k])), sqrt(sqrt(m[k+1])))
				sum += cmplx.Rect(float64(sqrt(m[k])), 2*math.Pi*s.pitchAt(bin, chromaWindow.size))
			}
		}
	})
	return 100 * cmplx.Phase(sum) / (2 * math.Pi)
}

// vertex returns where the parabola through three values peaks, from -0.5 to 0.5 around the middle one.
func vertex(before, middle, after float32) float64 {
	bend := 2*middle - before - after
	if bend <= 0 {
		return 0
	}
	return float64(numeric.Clamp((after-before)/(2*bend), -0.5, 0.5))
}

// band is the weights that gather some bins of a spectrum.
type band struct {
	first   int
	weights []float32
}

// semitones returns a triangular band for each pitch. Low ones are as wide as a bin, and so overlap.
func (s signal) semitones(size int, cents float64) []band {
	bands := make([]band, pitchBands)
	for i := range bands {
		middle := 440 * math.Exp2((float64(lowestPitch+i-69)+cents/100)/12) * float64(size) / s.rate
		reach := max(1, middle*0.05)
		bands[i].first = min(int(middle-reach)+1, size/2)
		for k := bands[i].first; float64(k) < middle+reach && k < size/2; k++ {
			bands[i].weights = append(bands[i].weights, float32(1-math.Abs(float64(k)-middle)/reach))
		}
	}
	return bands
}

// gather sets each level to the logarithm of its band, which is near zero for what is quieter than 1/gain.
func gather(levels []float32, bands []band, magnitudes []float32, gain float32) {
	for i, b := range bands {
		levels[i] = float32(math.Log(float64(1 + gain*numeric.Dot(b.weights, magnitudes[b.first:]))))
	}
}

// chroma sums, over the octaves, how far each pitch stands out from its neighbours. Drums and noise add little to it.
func (s signal) chroma(gains []float32, cents float64) table {
	const neighbours = 3
	chroma := newTable(s.frames(chromaStep), 12)
	bands := s.semitones(chromaWindow.size, cents)
	levels := make([]float32, pitchBands)
	s.spectra(chromaWindow, chromaStep, func(frame int, magnitudes []float32) {
		gather(levels, bands, magnitudes, compression*gains[min(frame*onsetsPerChroma, len(gains)-1)])
		for i, level := range levels {
			around := mean(levels[max(0, i-neighbours):min(len(levels), i+neighbours+1)])
			chroma.row(frame)[(lowestPitch+i)%12] += max(0, level-around)
		}
	})
	return chroma
}

// onsets returns how much each pitch band rises at each frame.
func (s signal) onsets(gains []float32, cents float64) table {
	onsets := newTable(s.frames(onsetStep), pitchBands)
	bands := s.semitones(onsetWindow.size, cents)
	s.spectra(onsetWindow, onsetStep, func(frame int, magnitudes []float32) {
		gather(onsets.row(frame), bands, magnitudes, compression*gains[frame])
	})
	keepRises(onsets, onsetLag)
	return onsets
}

// attacks returns how much the spectrum rises at each frame, in bands that are too wide to tell pitch.
func (s signal) attacks(gains []float32) []float32 {
	var bands []band
	for first := 1; first < attackWindow.size/2; {
		width := min(2+first/4, attackWindow.size/2-first)
		bands = append(bands, band{first, slices.Repeat([]float32{1}, width)})
		first += width
	}
	rises := newTable(s.frames(onsetStep), len(bands))
	s.spectra(attackWindow, onsetStep, func(frame int, magnitudes []float32) {
		gather(rises.row(frame), bands, magnitudes, compression*gains[frame])
	})
	keepRises(rises, 1)
	attacks := make([]float32, rises.rows())
	for frame := range attacks {
		attacks[frame] = mean(rises.row(frame))
	}
	return attacks
}

// keepRises replaces each level by how far it is above that of some frames before, or by zero if it is not.
// Before the first frame there is silence.
func keepRises(levels table, lag int) {
	for i := len(levels.cells) - 1; i >= lag*levels.width; i-- {
		levels.cells[i] = max(0, levels.cells[i]-levels.cells[i-lag*levels.width])
	}
}
