package ring

import (
	"runtime"
	"testing"
)

func TestEveryValueArrivesInOrder(t *testing.T) {
	const count = 10_000
	r := New[int](7)
	go func() {
		for i := range count {
			for !r.Push(i) {
				runtime.Gosched()
			}
		}
	}()
	for want := 0; want < count; runtime.Gosched() {
		if got, ok := r.Pop(); ok {
			if got != want {
				t.Fatalf("got %d, want %d", got, want)
			}
			want++
		}
	}
}
