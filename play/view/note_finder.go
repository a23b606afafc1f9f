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
	judge   *judge.Judge // of the pass
	played  timeline[chart.LaneNote]
	given   timeline[chart.LaneNote] // the notes that the game plays for the player
	hazards timeline[chart.Hazard]
}

// follow prepares for the notes of a pass, unless it is the same pass as last time. It reports whether the pass is new.
func (f *noteFinder) follow(j *judge.Judge) bool {
	if j == f.judge {
		return false
	}
	f.judge = j
	f.played.reset(j.Chart().Notes, spanOfNote)
	f.given.reset(j.Chart().Given, spanOfNote)
	f.hazards.reset(j.Chart().Hazards, spanOfHazard)
	return true
}

func spanOfNote(n *chart.LaneNote) chart.Span { return chart.Span{From: n.Time, To: n.Fades()} }

func spanOfHazard(h *chart.Hazard) chart.Span { return chart.Span{From: h.Time, To: h.End()} }

// timeline is a list of things that each last for some time, in order of their starts.
type timeline[T any] struct {
	items  []T
	spanOf func(*T) chart.Span
	// ends holds, for each item, the latest time at which it or any earlier one ends.
	// These times only rise, so a binary search finds the first item that a long hold keeps on screen.
	ends []time.Duration
}

func (l *timeline[T]) reset(items []T, spanOf func(*T) chart.Span) {
	l.items = items
	l.spanOf = spanOf
	l.ends = slices.Grow(l.ends[:0], len(items))
	var latest time.Duration
	for i := range items {
		latest = max(latest, spanOf(&items[i]).To)
		l.ends = append(l.ends, latest)
	}
}

// within yields the index and the value of each item that reaches into any of some spans, once. They are in time order.
func (l *timeline[T]) within(spans ...chart.Span) iter.Seq2[int, T] {
	return func(yield func(int, T) bool) {
		i := 0
		for _, span := range spans {
			first, _ := slices.BinarySearch(l.ends, span.From)
			for i = max(i, first); i < len(l.items); i++ {
				lasts := l.spanOf(&l.items[i])
				if lasts.From >= span.To {
					break
				}
				if lasts.To >= span.From && !yield(i, l.items[i]) {
					return
				}
			}
		}
	}
}
