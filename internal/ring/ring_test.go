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
	want := 0
	for want < count {
		for got := range r.Drain() {
			if got != want {
				t.Fatalf("got %d, want %d", got, want)
			}
			want++
		}
		runtime.Gosched()
	}
}
