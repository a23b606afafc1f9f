package input_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/play/input"
)

func Example() {
	queue := input.NewQueue()
	queue.Push(input.Event{Kind: input.Press, Key: "j"})
	events, now := queue.Drain(nil)
	fmt.Println(slices.Index(input.LaneKeys(4), events[0].Key), events[0].At <= now)
	// Output: 2 true
}

func TestEveryLaneHasItsOwnKey(t *testing.T) {
	for lanes := 1; lanes <= 10; lanes++ {
		if keys := input.LaneKeys(lanes); len(slices.Compact(slices.Sorted(slices.Values(keys)))) != lanes {
			t.Errorf("%d lanes have %v", lanes, keys)
		}
	}
}

func TestAnEventIsStampedAsItArrives(t *testing.T) {
	var queue input.Queue
	_, before := queue.Drain(nil)
	queue.Push(input.Event{Kind: input.Press, Key: "j", At: -time.Hour})
	<-queue.Ready()
	events, after := queue.Drain(nil)
	if at := events[0].At; at < before || at > after {
		t.Errorf("pushed between %v and %v, it is stamped %v", before, after, at)
	}
}
