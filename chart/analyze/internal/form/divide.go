package form

import (
	"math"
	"slices"
	"time"
)

// divide returns the sections whose starts have the most evidence, less the cost of their lengths.
// A few bars may be left over at either end, such as a pickup and a last chord.
func divide(bars []bar, evidence []int) []section {
	scores := make([]int, len(bars)+1)  // of the best division of the bars before each
	lengths := make([]int, len(bars)+1) // of its last section
	for end := range scores {
		if end < shortestSection {
			scores[end] = -leftOverCost * end
			continue
		}
		scores[end] = math.MinInt
		for length := shortestSection; length <= min(end, longestSection); length++ {
			first := end - length
			score := scores[first] + evidence[first] - lengthCosts[length] - shortnessCost(&bars[first], length)
			if score > scores[end] {
				scores[end] = score
				lengths[end] = length
			}
		}
	}
	end := len(bars)
	for left := 1; left < shortestSection; left++ {
		if scores[len(bars)-left]-leftOverCost*left > scores[end]-leftOverCost*(len(bars)-end) {
			end = len(bars) - left
		}
	}
	var sections []section
	for ; lengths[end] > 0; end -= lengths[end] {
		sections = append(sections, section{first: end - lengths[end], length: lengths[end]})
	}
	slices.Reverse(sections)
	return sections
}

// shortnessCost returns the cost of a section that is over too soon to be worth looping.
func shortnessCost(first *bar, length int) int {
	lasts := time.Duration(length) * min(first.length, worthLooping)
	return int(instantSectionCost * max(0, worthLooping-lasts) / worthLooping)
}
