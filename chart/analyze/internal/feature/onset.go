package feature

import (
	"iter"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/gm"
	"github.com/stavefall/stavefall/internal/merge"
)

// Onset is the notes of a whole song that are heard as starting together.
type Onset struct {
	Time time.Duration // of its first note
	Tick int64

	start int // Time in milliseconds

	// Of its pitched notes. If there are none, low and high are those of the onset before.
	count                 int
	low, high             int
	lowLength, highLength int
	longest, totalLength  int
	loudest, lowVelocity  int
	totalVelocity         int
	chroma                chroma

	drums                     [drumKinds]uint8 // the velocity of each
	pedalLifted, pedalPressed bool
}

// chroma is how much each of the twelve pitch classes sounds.
type chroma [12]int

// The kinds of drum that the networks tell apart, in the order of their inputs.
const (
	kick = iota
	snare
	crash
	otherDrum
	drumKinds
)

// drumKind returns the kind of a General MIDI drum.
func drumKind(pitch uint8) int {
	switch {
	case gm.FamilyOf(pitch) == gm.Kick:
		return kick
	case gm.FamilyOf(pitch) == gm.Snare:
		return snare
	case gm.IsCrash(pitch):
		return crash
	}
	return otherDrum
}

// Stretches yields a song's onsets, at most so many at a time. Each stretch is valid until the next is yielded.
func Stretches(song *chart.Song, most int) iter.Seq[[]Onset] {
	return func(yield func([]Onset) bool) {
		runs := make([][]chart.Note, len(song.Parts))
		for i, part := range song.Parts {
			runs[i] = part.Notes
		}
		pedal := sustainPedal{controls: song.Controls}
		onsets := make([]Onset, 0, min(most, song.NoteCount()))
		current := &Onset{Time: -time.Hour, low: middleC, high: middleC}
		for n := range merge.Seq(runs, func(n *chart.Note) time.Duration { return n.Time }) {
			if n.Keyswitch {
				continue
			}
			if n.Time-current.Time > chart.ChordSpread {
				next := Onset{Time: n.Time, Tick: n.Tick, start: milliseconds(n.Time), low: current.low, high: current.high}
				pedal.markBetween(current, &next)
				if len(onsets) == most {
					if !yield(onsets) {
						return
					}
					onsets = onsets[:0]
				}
				onsets = append(onsets, next)
				current = &onsets[len(onsets)-1]
			}
			if song.Parts[n.Part].Drums {
				drum := &current.drums[drumKind(n.Pitch)]
				*drum = max(*drum, n.Velocity)
			} else {
				current.add(n)
			}
		}
		if len(onsets) > 0 {
			yield(onsets)
		}
	}
}

const middleC = 60

func (o *Onset) add(n chart.Note) {
	pitch, velocity := int(n.Pitch), int(n.Velocity)
	length := min(milliseconds(n.Length), longest)
	if o.count == 0 || pitch < o.low {
		o.low = pitch
		o.lowLength = length
		o.lowVelocity = velocity
	}
	if o.count == 0 || pitch > o.high {
		o.high = pitch
		o.highLength = length
	}
	o.count++
	o.longest = max(o.longest, length)
	o.totalLength += length
	o.loudest = max(o.loudest, velocity)
	o.totalVelocity += velocity

	// A note says more of the harmony the longer it is, but even the shortest says something.
	const leastWeight, mostWeight = 100, 700
	o.chroma[pitch%12] += min(leastWeight+length, mostWeight)
}

// sustainPedal follows the sustain pedal of any channel through a song.
type sustainPedal struct {
	controls []chart.Control // those still to come
	down     bool
}

// markBetween marks two neighbouring onsets with what the pedal does between them. A pianist lifts the pedal
// as a new harmony is struck, and presses it again a moment later.
func (p *sustainPedal) markBetween(before, after *Onset) {
	const (
		sustain = 64
		halfway = 64
	)
	for ; len(p.controls) > 0 && p.controls[0].Time < after.Time; p.controls = p.controls[1:] {
		c := &p.controls[0]
		if !gm.Sets(c.Message, sustain) || p.down == (c.Message[2] >= halfway) {
			continue
		}
		p.down = !p.down
		switch {
		case p.down:
			before.pedalPressed = true
		case c.Time-before.Time < after.Time-c.Time:
			before.pedalLifted = true
		default:
			after.pedalLifted = true
		}
	}
}
