package arrange

import (
	"math"
	"testing"

	"pgregory.net/rapid"
)

func TestAChainIsSolvedAsWellAsByTryingEverything(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const lanes, count = 3, 6
		slots, links := make([]slot, count), make([]link, count-1)
		for i := range links { // the slots have no rows, so only their links cost anything
			pace := rapid.IntRange(0, paces-1).Draw(t, "pace")
			m := motionOf(pace, rapid.IntRange(-longestStride, longestStride).Draw(t, "stride"))
			links[i] = link{int32(i), int32(i + 1), rapid.Uint16Range(1, 5).Draw(t, "weight"), m}
		}
		s := newSolver(lanes)
		least := int64(math.MaxInt64)
		s.load(slots, links)
		for layout := range lanes * lanes * lanes * lanes * lanes * lanes { // a digit for each slot
			var cost int64
			for _, l := range links {
				cost += int64(l.weight) * int64(s.moves[l.motion][layout%lanes][layout/lanes%lanes])
				layout /= lanes
			}
			least = min(least, cost)
		}
		s.rows = 1
		for range 2 {
			s.backward()
			if got := s.choose(make([]uint8, count)); got != least {
				t.Fatalf("cost %d, where %d is possible", got, least)
			}
			s.forward()
		}
	})
}
