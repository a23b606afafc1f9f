package musicxml

import (
	"cmp"
	"iter"
	"slices"
)

// place is a moment in the printed score.
type place struct {
	measure int
	offset  int64 // ticks since the bar line
}

func (p place) compare(other place) int {
	return cmp.Or(cmp.Compare(p.measure, other.measure), cmp.Compare(p.offset, other.offset))
}

// change is a value that holds from a place on.
type change[T any] struct {
	place
	value T
}

// timeline is how something, such as the tempo, changes along the printed score.
type timeline[T any] []change[T]

func (t *timeline[T]) add(at place, value T) { *t = append(*t, change[T]{at, value}) }

// sorted puts the changes in order, and returns them. Those at one place keep the order of the file.
func (t timeline[T]) sorted() timeline[T] {
	slices.SortStableFunc(t, func(a, b change[T]) int { return a.compare(b.place) })
	return t
}

// played yields each change with its tick, as the bars are played. After a jump it yields the value that is in
// force where the jump lands, or initial if that is before the first change.
func (t timeline[T]) played(bars []bar, initial T) iter.Seq2[int64, T] {
	t = t.sorted()
	return func(yield func(int64, T) bool) {
		next := 0
		for _, b := range bars {
			if b.afterJump {
				next, _ = slices.BinarySearchFunc(t, b.index, func(c change[T], index int) int { return cmp.Compare(c.measure, index) })
				inForce := initial
				if next > 0 {
					inForce = t[next-1].value
				}
				if !yield(b.tick, inForce) {
					return
				}
			}
			for ; next < len(t) && t[next].measure == b.index; next++ {
				if !yield(b.tick+min(t[next].offset, b.length), t[next].value) {
					return
				}
			}
		}
	}
}
