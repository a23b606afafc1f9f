package view

import (
	"iter"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/judge"
)

// noteFinder finds the notes of a pass that are on screen, without looking at the others.
type noteFinder struct {
	judge  *judge.Judge // of the pass
	played runningEnds
	given  runningEnds // the notes that the game plays for the player
}

// follow prepares for the notes of a pass, unless it is the same pass as last time.
func (f *noteFinder) follow(j *judge.Judge) {
	if j == f.judge {
		return
	}
	f.judge = j
	f.played.reset(j.Chart().Notes)
	f.given.reset(j.Chart().Given)
}

// runningEnds holds, for each of a list of notes, the latest time at which it or any earlier note fades.
// These times only rise, so a binary search finds the first note that a long hold keeps on screen.
type runningEnds []time.Duration

func (e *runningEnds) reset(notes []chart.LaneNote) {
	ends := slices.Grow((*e)[:0], len(notes))
	var latest time.Duration
	for _, n := range notes {
		latest = max(latest, n.Fades())
		ends = append(ends, latest)
	}
	*e = ends
}

// within yields the index and the value of each note that reaches into a span.
func (e *runningEnds) within(notes []chart.LaneNote, span chart.Span) iter.Seq2[int, chart.LaneNote] {
	return func(yield func(int, chart.LaneNote) bool) {
		first, _ := slices.BinarySearch(*e, span.From)
		for i := first; i < len(notes) && notes[i].Time < span.To; i++ {
			if notes[i].Fades() >= span.From && !yield(i, notes[i]) {
				return
			}
		}
	}
}
