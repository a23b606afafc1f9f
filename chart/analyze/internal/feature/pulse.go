package feature

import (
	"math/bits"
	"time"

	"github.com/stavefall/stavefall/chart/internal/fixed"
	"github.com/stavefall/stavefall/internal/numeric"
)

// BeatLeeway is how far from a beat an onset may be, and still be heard as on it.
const BeatLeeway = 60 * time.Millisecond

// Pulse describes beats to the network that finds bar lines. Its one score is the log-odds that a beat starts a bar.
type Pulse struct {
	rhythm Rhythm
	beats  []beat
	silent []float32 // the features of no onset
}

// beat is what sounds from one beat until the next.
type beat struct {
	from, to  int  // its onsets
	struck    bool // the first of them is on the beat
	logLength int
	low       int   // the lowest pitch, or 0 if there is none
	pattern   uint8 // the set of its quarters in which there are onsets
	quarters  [quartersInBeat]quarter
}

const quartersInBeat = 4

// quarter is what starts in a quarter of a beat.
type quarter struct{ count, low, longest int }

// PulseOf prepares to describe beats at some times, of which there must be at least two.
func PulseOf(rhythm Rhythm, times []time.Duration) Pulse {
	p := Pulse{rhythm: rhythm, beats: make([]beat, len(times)), silent: make([]float32, len(rhythm.Describe(nil, 0)))}
	onsets := rhythm.onsets
	next := 0
	for i, start := range times {
		last := min(i, len(times)-2)
		length := max(time.Millisecond, times[last+1]-times[last])
		leeway := min(BeatLeeway, length/(2*quartersInBeat))
		for next < len(onsets) && onsets[next].Time < start-leeway {
			next++
		}
		b := &p.beats[i]
		b.from = next
		b.struck = next < len(onsets) && onsets[next].Time <= start+BeatLeeway
		b.logLength = logTime(milliseconds(length))
		for ; next < len(onsets) && onsets[next].Time < start+length-leeway; next++ {
			place := int((quartersInBeat*(onsets[next].Time-start) + length/2) / length)
			b.add(&onsets[next], min(place, quartersInBeat-1))
		}
		b.to = next
	}
	return p
}

func (b *beat) add(o *Onset, place int) {
	b.pattern |= 1 << place
	if o.count == 0 {
		return
	}
	q := &b.quarters[place]
	if q.count == 0 || o.low < q.low {
		q.low = o.low
	}
	if b.low == 0 || o.low < b.low {
		b.low = o.low
	}
	q.count += o.count
	q.longest = max(q.longest, o.longest)
}

// Len returns how many beats there are.
func (p Pulse) Len() int { return len(p.beats) }

// at returns beat i, or the nearest that there is.
func (p Pulse) at(i int) *beat { return &p.beats[numeric.Clamp(i, 0, len(p.beats)-1)] }

// Describe appends the features of beat i.
func (p Pulse) Describe(features []float32, i int) []float32 {
	b := &p.beats[i]
	if b.struck {
		features = p.rhythm.Describe(features, b.from)
	} else {
		features = append(features, p.silent...)
	}
	features = append(features, flag(b.struck), octaves(b.logLength-usualTime-fixed.Octave), scaled(b.logLength-p.at(i-1).logLength, fixed.Octave/6))

	lowest := 127
	for j := i - 3; j <= i+3; j++ {
		if low := p.at(j).low; low > 0 {
			lowest = min(lowest, low)
		}
	}
	for _, q := range b.quarters {
		if q.count == 0 {
			features = append(features, 0, 0, 0)
			continue
		}
		features = append(features,
			scaled(fixed.Log2(q.count)+fixed.Octave, 2*fixed.Octave), nearness(q.low-lowest, 16), octaves(logTime(q.longest)-b.logLength+2*fixed.Octave))
	}
	for beats := 1; beats <= 4; beats++ {
		before := p.at(i - beats)
		features = append(features,
			p.rhythm.harmonyChange(before.from, b.from, p.at(i+beats-1).to),
			flag(before.low%12 == b.low%12), scaled(bits.OnesCount8(before.pattern^b.pattern), 2),
		)
	}
	return features
}
