package feature

import (
	"cmp"
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/internal/fixed"
	"github.com/stavefall/stavefall/internal/numeric"
)

// Texture describes notes to the networks that find the melody and the hands.
// Its rows are the notes chord by chord, and each chord's from the top down.
type Texture struct {
	notes  []note
	chords []chord
	totals []noteTotals // over the rows before each, and over all
}

type note struct {
	source     int // its index in the list that was given
	chord      int
	start, end int
	logLength  int
	pitch      int
	velocity   int
}

type chord struct {
	from, to int // its rows
	start    int
}

type noteTotals struct{ pitch, velocity, logLength int }

// TextureOf prepares to describe notes, which are in time order.
func TextureOf(notes []chart.Note) Texture {
	t := Texture{notes: make([]note, 0, len(notes)), totals: make([]noteTotals, len(notes)+1)}
	for len(t.notes) < len(notes) {
		from := len(t.notes)
		together := chart.Together(notes[from:])
		for i, n := range together {
			t.notes = append(t.notes, note{
				source: from + i, chord: len(t.chords),
				start: milliseconds(n.Time), end: milliseconds(n.End()), logLength: logTime(milliseconds(n.Length)),
				pitch: int(n.Pitch), velocity: int(n.Velocity),
			})
		}
		slices.SortStableFunc(t.notes[from:], func(a, b note) int { return cmp.Or(b.pitch-a.pitch, b.end-a.end) })
		t.chords = append(t.chords, chord{from: from, to: len(t.notes), start: milliseconds(together[0].Time)})
	}
	for i, n := range t.notes {
		sum := t.totals[i]
		t.totals[i+1] = noteTotals{sum.pitch + n.pitch, sum.velocity + n.velocity, sum.logLength + n.logLength}
	}
	return t
}

// Len returns how many notes there are.
func (t Texture) Len() int { return len(t.notes) }

// Source returns the index of a row's note in the list that was given.
func (t Texture) Source(row int) int { return t.notes[row].source }

// How many rows on either side are a note's neighbours, and the passage that it is in.
const (
	nearNotes    = 14
	passageNotes = 200
)

// Describe appends the features of a row.
func (t Texture) Describe(features []float32, row int) []float32 {
	n := &t.notes[row]
	features = append(features,
		scaled(n.pitch-middleC-4, 12), nearness(n.pitch-middleC, 12), nearness(n.pitch-middleC-12, 12),
		octaves(n.logLength-usualTime),
	)
	for _, reach := range [...]int{nearNotes, passageNotes} {
		from, to := max(0, row-reach), min(len(t.notes), row+reach+1)
		first, last := t.totals[from], t.totals[to]
		count := to - from
		features = append(features,
			scaled(count*n.pitch-(last.pitch-first.pitch), count*10),
			scaled(count*n.velocity-(last.velocity-first.velocity), count*14),
			octaves(n.logLength-(last.logLength-first.logLength)/count),
			octaves(logTime((t.notes[to-1].start-t.notes[from].start)/count)-usualTime),
		)
	}
	features = t.describeChord(features, row)
	own := t.chords[n.chord]
	features = t.describeNeighbours(features, n, own.from-1, -1)
	return t.describeNeighbours(features, n, own.to, 1)
}

// describeChord tells where a note stands among those that start with it.
func (t Texture) describeChord(features []float32, row int) []float32 {
	n := &t.notes[row]
	own := t.chords[n.chord]
	before, after := logTime(longest), logTime(longest)
	if n.chord > 0 {
		before = logTime(own.start - t.chords[n.chord-1].start)
	}
	if n.chord+1 < len(t.chords) {
		after = logTime(t.chords[n.chord+1].start - own.start)
	}
	features = append(features,
		octaves(before-usualTime), octaves(after-usualTime), octaves(n.logLength-after), nearness(n.logLength-after, fixed.Octave/2),
		scaled(n.pitch-t.notes[max(0, row-1)].pitch, 8),
	)
	for _, side := range [...]struct{ direction, outermost int }{{-1, own.from}, {1, own.to - 1}} {
		outer := &t.notes[side.outermost]
		next := n
		if row != side.outermost {
			next = &t.notes[row+side.direction]
		}
		hasOctave := false
		for i := row; i != side.outermost && numeric.Abs(i-row) < nearNotes; i += side.direction {
			hasOctave = hasOctave || numeric.Abs(t.notes[i+side.direction].pitch-n.pitch) == 12
		}
		features = append(features,
			flag(outer == n), scaled(numeric.Abs(side.outermost-row), 2), scaled(numeric.Abs(outer.pitch-n.pitch), 12), flag(numeric.Abs(outer.pitch-n.pitch) > 12),
			scaled(numeric.Abs(next.pitch-n.pitch), 6), flag(next != n && next.pitch == n.pitch), flag(hasOctave),
			scaled(next.logLength-n.logLength, fixed.Octave/2), scaled(numeric.Abs(next.logLength-n.logLength), fixed.Octave/8),
			scaled(next.velocity-n.velocity, 12),
		)
	}
	return features
}

// describeNeighbours tells how a note relates to the earlier or the later ones, which are the rows from first on in a direction.
func (t Texture) describeNeighbours(features []float32, n *note, first, direction int) []float32 {
	const (
		overlap      = 50 // milliseconds that two notes must share to sound together
		semitoneCost = 40 // in the search for the note's own voice, a semitone is as far as this many milliseconds
	)
	var (
		higher, repeats, steps, sameLength int // counts of neighbours
		above, below                       int // counts of those that sound with it
		reachUp, reachDown                 int // how far those lie from it
		highest, lowest                    = n.pitch, n.pitch

		voice     = n // the neighbour that most likely is in the same voice
		voiceRest = 0
		voiceCost = 1 << 30
	)
	for i := first; i >= 0 && i < len(t.notes) && numeric.Abs(i-first) < nearNotes; i += direction {
		other := &t.notes[i]
		interval := other.pitch - n.pitch
		rest := max(other.start-n.end, n.start-other.end) // negative if they overlap
		highest = max(highest, other.pitch)
		lowest = min(lowest, other.pitch)
		higher += count(interval > 0)
		repeats += count(interval == 0)
		steps += count(interval != 0 && numeric.Abs(interval) <= 2)
		sameLength += count(numeric.Abs(other.logLength-n.logLength) < fixed.Octave/16)
		if rest < -overlap {
			above += count(interval > 0)
			below += count(interval < 0)
			reachUp = max(reachUp, interval)
			reachDown = max(reachDown, -interval)
		}
		if cost := semitoneCost*numeric.Abs(interval) + numeric.Abs(rest); cost < voiceCost {
			voice = other
			voiceRest = rest
			voiceCost = cost
		}
	}
	interval := voice.pitch - n.pitch
	return append(features,
		scaled(higher, nearNotes/2), scaled(repeats, 2), scaled(steps, 2), scaled(sameLength, nearNotes/2),
		scaled(above, 2), scaled(below, 2), scaled(reachUp, 12), scaled(reachDown, 12),
		scaled(highest-n.pitch, 12), scaled(n.pitch-lowest, 12),
		scaled(interval, 4), nearness(interval, 4), scaled(voiceRest, 150), nearness(voiceRest, 30),
		octaves(logTime(numeric.Abs(voice.start-n.start))-usualTime), octaves(voice.logLength-n.logLength), scaled(voice.velocity-n.velocity, 12),
	)
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
