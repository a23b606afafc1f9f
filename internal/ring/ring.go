// Package ring passes values from one goroutine to one other with no lock and no allocation,
// which a channel cannot promise to the sound callback.
package ring

import "sync/atomic"

// Ring is a queue of fixed size with one writer and one reader.
type Ring[T any] struct {
	slots         []T
	written, read atomic.Uint64
}

// New returns a ring with room for size values.
func New[T any](size int) *Ring[T] { return &Ring[T]{slots: make([]T, size)} }

// Push adds value and reports whether there was room.
func (r *Ring[T]) Push(value T) bool {
	n, size := r.written.Load(), uint64(len(r.slots))
	if n-r.read.Load() == size {
		return false
	}
	r.slots[n%size] = value
	r.written.Store(n + 1)
	return true
}

// Pop removes the oldest value and reports whether there was one.
func (r *Ring[T]) Pop() (value T, ok bool) {
	n := r.read.Load()
	if n == r.written.Load() {
		return value, false
	}
	slot := &r.slots[n%uint64(len(r.slots))]
	value, *slot = *slot, value // the slot must not keep what it pointed to alive
	r.read.Store(n + 1)
	return value, true
}
