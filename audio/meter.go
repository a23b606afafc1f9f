package audio

import (
	"math"
	"sync/atomic"
	"time"
)

const (
	readingFrames = Rate / 100 // that make one reading of the meter
	readingCount  = 256        // that are kept, which covers historyLength
	// leastPower counts as silence. Smaller numbers are dropped before they become denormal, which is slow.
	leastPower = 1e-10
)

// Separated is a Source that has the sound of some families apart from the rest, as a recording in stems does.
type Separated interface {
	Source
	// TakeEnergies sets, for each of those families, the sum of its frames' mean squares since the last call.
	// It leaves the other families as they are.
	TakeEnergies(*[Families]float64)
}

func takeEnergies(source Source, energies *[Families]float64) {
	if separated, ok := source.(Separated); ok {
		separated.TakeEnergies(energies)
	}
}

// A family that a source does not have apart is told by its frequencies. These are the coefficients of the
// one-pole low-passes between the bass, the harmony, the melody and the drums' treble.
var crossovers = [...]float64{lowPassAt(150), lowPassAt(600), lowPassAt(4000)}

// trebleBoost makes up for how little of a mix's power lies in its treble.
const trebleBoost = 8

func lowPassAt(hertz float64) float64 { return 1 - math.Exp(-2*math.Pi*hertz/Rate) }

// meter measures a song's sound as it is rendered, and keeps the readings until that sound is heard.
// The sound callback writes them, and any goroutine may read them.
type meter struct {
	readings [readingCount]reading
	taken    atomic.Int64 // how many there have been

	frames   int // of the reading in hand
	whole    float64
	families [Families]float64
	filters  [len(crossovers)][2]float64 // each crossover is two low-passes in a row
	shown    Powers                      // as of the latest reading
}

// reading is Powers as the bits of its numbers.
type reading struct {
	whole    atomic.Uint64
	families [Families]atomic.Uint64
}

// framesLeft returns how many more frames make up the reading in hand.
func (m *meter) framesLeft() int { return readingFrames - m.frames }

// measure takes in the frames that a source has just rendered, which are no more than framesLeft.
func (m *meter) measure(frames [][2]float64, source Source) {
	for _, frame := range frames {
		m.whole += (frame[0]*frame[0] + frame[1]*frame[1]) / 2
		mono := (frame[0] + frame[1]) / 2
		bass, aboveBass := m.split(0, mono)
		harmony, aboveHarmony := m.split(1, aboveBass)
		melody, treble := m.split(2, aboveHarmony)
		m.families[Bass] += bass * bass
		m.families[Harmony] += harmony * harmony
		m.families[Melody] += melody * melody
		m.families[Drums] += trebleBoost * treble * treble
	}
	m.frames += len(frames)
	if m.frames == readingFrames {
		takeEnergies(source, &m.families)
		m.takeReading()
	}
}

// split returns what of a sample lies below a crossover, and what lies above.
func (m *meter) split(crossover int, sample float64) (low, high float64) {
	filter := &m.filters[crossover]
	filter[0] += crossovers[crossover] * (sample - filter[0])
	filter[1] += crossovers[crossover] * (filter[0] - filter[1])
	return filter[1], sample - 2*filter[0] + filter[1] // the second is what is left after two high-passes
}

var readingDecay = math.Exp(-float64(readingFrames) / Rate / PowerDecay)

func (m *meter) takeReading() {
	show := func(shown *float64, energy float64, into *atomic.Uint64) {
		*shown = max(energy/readingFrames, *shown*readingDecay)
		if *shown < leastPower {
			*shown = 0
		}
		into.Store(math.Float64bits(*shown))
	}
	next := &m.readings[m.taken.Load()%readingCount]
	show(&m.shown.Whole, m.whole, &next.whole)
	for family, energy := range m.families {
		show(&m.shown.Families[family], energy, &next.families[family])
	}
	m.taken.Add(1)
	if m.whole < leastPower {
		clear(m.filters[:])
	}
	m.frames = 0
	m.whole = 0
	clear(m.families[:])
}

// at returns the latest reading that is complete at a time in the output.
func (m *meter) at(output time.Duration) (powers Powers) {
	complete := min(Frames(output)/readingFrames, m.taken.Load())
	if complete <= 0 {
		return powers
	}
	latest := &m.readings[(complete-1)%readingCount]
	powers.Whole = math.Float64frombits(latest.whole.Load())
	for family := range powers.Families {
		powers.Families[family] = math.Float64frombits(latest.families[family].Load())
	}
	return powers
}
