package arrange

import (
	"iter"
	"math"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/merge"
)

// runs is the notes of several parts, each part's in time order. Its methods treat them as one
// list without copying them, which matters in a song of millions of notes.
type runs [][]chart.Note

func startOf(n *chart.Note) time.Duration { return n.Time }

// merged returns the notes as one list in time order. A single run is returned as it is.
func (r runs) merged() []chart.Note {
	filled := slices.DeleteFunc(slices.Clone(r), func(run []chart.Note) bool { return len(run) == 0 })
	if len(filled) == 1 {
		return filled[0]
	}
	return merge.ByTime(filled, startOf)
}

// chords yields the notes that are heard as starting together. Each chord is valid until the next is yielded.
func (r runs) chords() iter.Seq[[]chart.Note] {
	return func(yield func([]chart.Note) bool) {
		if len(r) == 1 { // its chords need no copying
			for rest := r[0]; len(rest) > 0; {
				chord := together(rest)
				if !yield(chord) {
					return
				}
				rest = rest[len(chord):]
			}
			return
		}
		var chord []chart.Note
		for n := range merge.Seq(r, startOf) {
			if len(chord) > 0 && n.Time-chord[0].Time > chart.ChordSpread {
				if !yield(chord) {
					return
				}
				chord = chord[:0]
			}
			chord = append(chord, n)
		}
		if len(chord) > 0 {
			yield(chord)
		}
	}
}

func (r runs) count() int {
	count := 0
	for _, run := range r {
		count += len(run)
	}
	return count
}

// meanPitch must not be asked of no notes.
func (r runs) meanPitch() int {
	var sum int64
	for _, run := range r {
		for _, n := range run {
			sum += int64(n.Pitch)
		}
	}
	return int(sum / int64(r.count()))
}

// starts returns when the first and the last note start. No run may be empty.
func (r runs) starts() (first, last time.Duration) {
	first = math.MaxInt64
	for _, run := range r {
		first = min(first, run[0].Time)
		last = max(last, run[len(run)-1].Time)
	}
	return first, last
}
