package input_test

import (
	"fmt"
	"slices"
	"testing"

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
