// Package merge joins lists that are each in time order into one. It knows nothing of what they hold.
package merge

import (
	"iter"
	"time"
)

// ByTime returns a new list of the items of runs, each of which is in time order already.
// Of items at one time, those of earlier runs come first.
func ByTime[T any](runs [][]T, timeOf func(*T) time.Duration) []T {
	total := 0
	for _, run := range runs {
		total += len(run)
	}
	merged := make([]T, 0, total)
	heads := newRunHeap(runs, timeOf)
	for len(heads) > 1 {
		// Items come in bursts from one run, so take all that come before the next run's, and only then reorder the heap.
		top := &heads[0]
		run := runs[top.run]
		second := heads.second()
		for top.before(second) {
			merged = append(merged, run[top.next])
			top.next++
			if top.next == len(run) {
				heads = heads.withoutTop()
				break
			}
			top.time = timeOf(&run[top.next])
		}
		heads.siftDown(0)
	}
	for _, last := range heads {
		merged = append(merged, runs[last.run][last.next:]...)
	}
	return merged
}

// Seq yields what ByTime returns, without storing it.
func Seq[T any](runs [][]T, timeOf func(*T) time.Duration) iter.Seq[T] {
	return func(yield func(T) bool) {
		heads := newRunHeap(runs, timeOf)
		for len(heads) > 0 && yield(runs[heads[0].run][heads[0].next]) {
			heads = advance(heads, runs, timeOf)
		}
	}
}

// runHeap has the run with the earliest next item on top. It does not use container/heap,
// whose indirect calls would take longer than reading the song's file did.
type runHeap []runHead

// runHead is the next item of one run.
type runHead struct {
	time      time.Duration
	run, next int
}

func newRunHeap[T any](runs [][]T, timeOf func(*T) time.Duration) runHeap {
	heads := make(runHeap, 0, len(runs))
	for i, run := range runs {
		if len(run) > 0 {
			heads = append(heads, runHead{time: timeOf(&run[0]), run: i})
		}
	}
	for i := len(heads)/2 - 1; i >= 0; i-- {
		heads.siftDown(i)
	}
	return heads
}

// advance moves past the earliest item, and drops its run if that was the last.
func advance[T any](heads runHeap, runs [][]T, timeOf func(*T) time.Duration) runHeap {
	top := &heads[0]
	top.next++
	if run := runs[top.run]; top.next < len(run) {
		top.time = timeOf(&run[top.next])
	} else {
		heads = heads.withoutTop()
	}
	heads.siftDown(0)
	return heads
}

// withoutTop puts the last head in the place of the top one. The heap must then be sifted.
func (h runHeap) withoutTop() runHeap {
	h[0] = h[len(h)-1]
	return h[:len(h)-1]
}

// second returns the earliest head but the top one. There must be one.
func (h runHeap) second() *runHead {
	if len(h) > 2 && h[2].before(&h[1]) {
		return &h[2]
	}
	return &h[1]
}

func (a *runHead) before(b *runHead) bool {
	return a.time < b.time || a.time == b.time && a.run < b.run
}

func (h runHeap) siftDown(parent int) {
	for child := 2*parent + 1; child < len(h); child = 2*parent + 1 {
		if child+1 < len(h) && h[child+1].before(&h[child]) {
			child++
		}
		if !h[child].before(&h[parent]) {
			return
		}
		h[parent], h[child] = h[child], h[parent]
		parent = child
	}
}
