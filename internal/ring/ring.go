// Package ring passes values from one goroutine to one other with no lock and no allocation,
// which a channel cannot promise to the sound callback.
package ring

import (
	"iter"
	"sync/atomic"
)

// Ring is a queue of fixed size with one writer and one reader.
type Ring[T any] struct {
	slots         []T
	written, read atomic.Uint64 // how many values have been pushed and popped
}

// New returns a ring with room for size values.
func New[T any](size int) *Ring[T] { return &Ring[T]{slots: make([]T, size)} }

// Push adds value and reports whether there was room.
func (r *Ring[T]) Push(value T) bool {
	size := uint64(len(r.slots))
	written := r.written.Load()
	if written-r.read.Load() == size {
		return false
	}
	r.slots[written%size] = value
	r.written.Store(written + 1)
	return true
}

// Pop removes the oldest value and reports whether there was one.
func (r *Ring[T]) Pop() (T, bool) {
	var zero T
	read := r.read.Load()
	if read == r.written.Load() {
		return zero, false
	}
	slot := &r.slots[read%uint64(len(r.slots))]
	value := *slot
	*slot = zero // so that the ring does not keep alive what the value points to
	r.read.Store(read + 1)
	return value, true
}

// Drain pops and yields values until the ring is empty.
func (r *Ring[T]) Drain() iter.Seq[T] {
	return func(yield func(T) bool) {
		for {
			value, ok := r.Pop()
			if !ok || !yield(value) {
				return
			}
		}
	}
}
