package chart

import "time"

// Merge returns a new list of the items of runs, each of which is in time order already.
// Of items at one time, those of earlier runs come first.
func Merge[T any](runs [][]T, timeOf func(*T) time.Duration) []T {
	total := 0
	heads := make([]runHead, 0, len(runs))
	for i, run := range runs {
		if total += len(run); len(run) > 0 {
			heads = append(heads, runHead{time: timeOf(&run[0]), run: i})
		}
	}
	for i := len(heads)/2 - 1; i >= 0; i-- {
		sink(heads, i)
	}
	merged := make([]T, 0, total)
	for len(heads) > 1 {
		top := &heads[0]
		run := runs[top.run]
		merged = append(merged, run[top.next])
		if top.next++; top.next < len(run) {
			top.time = timeOf(&run[top.next])
		} else {
			*top, heads = heads[len(heads)-1], heads[:len(heads)-1]
		}
		sink(heads, 0)
	}
	for _, last := range heads {
		merged = append(merged, runs[last.run][last.next:]...)
	}
	return merged
}

// runHead is the next item of one run. Heads form a heap, kept by hand because
// container/heap's indirect calls would cost more than reading the file did.
type runHead struct {
	time      time.Duration
	run, next int
}

func (a *runHead) before(b *runHead) bool {
	return a.time < b.time || a.time == b.time && a.run < b.run
}

func sink(heap []runHead, i int) {
	for child := 2*i + 1; child < len(heap); i, child = child, 2*child+1 {
		if child+1 < len(heap) && heap[child+1].before(&heap[child]) {
			child++
		}
		if !heap[child].before(&heap[i]) {
			return
		}
		heap[i], heap[child] = heap[child], heap[i]
	}
}
