package coach

import (
	"math"
	"time"
)

// How a passage is chosen.
const (
	shortestPassage = 2   // bars
	longestPassage  = 4   // bars
	similarSpeed    = 0.1 // a neighbour whose speed is this near to the weakest bar's belongs with it
)

// Bars are those from First to Last, counted from 1.
type Bars struct{ First, Last int }

// Has reports whether a bar is among them.
func (b Bars) Has(bar int) bool { return b.First <= bar && bar <= b.Last }

// Passage is a few bars that are practised together.
type Passage struct {
	Bars
	Speed float64 // at which its weakest bar should be clean
}

// Weakest returns up to count passages that have been tried and not mastered, or are due for
// review. They do not overlap, and the weakest comes first.
func (c *Coach) Weakest(count int, now time.Time) []Passage { return c.weakest(count, nil, now) }

// weakest is Weakest, leaving out the bars in skipped.
func (c *Coach) weakest(count int, skipped []Bars, now time.Time) []Passage {
	speeds := make([]float64, len(c.bars)) // 0 for a bar that cannot be chosen
	for i := range c.bars {
		speeds[i] = c.bars[i].speed(now)
	}
	exclude := func(bars Bars) {
		first, last := c.indexes(bars)
		clear(speeds[first : last+1])
	}
	for _, bars := range skipped {
		exclude(bars)
	}

	var passages []Passage
	for len(passages) < count {
		worst, found := slowestBar(speeds)
		if !found {
			break
		}
		passage := Passage{Bars: c.passageAround(worst, speeds), Speed: speeds[worst]}
		exclude(passage.Bars)
		passages = append(passages, passage)
	}
	return passages
}

// slowestBar returns the index of the lowest speed that is above 0 and below 1.
func slowestBar(speeds []float64) (index int, found bool) {
	slowest := 1.0
	for i, speed := range speeds {
		if speed > 0 && speed < slowest {
			slowest = speed
			index = i
		}
	}
	return index, slowest < 1
}

// passageAround grows a passage from the bar at an index, towards whichever neighbour is weaker.
func (c *Coach) passageAround(worst int, speeds []float64) Bars {
	// speedBeside returns the speed of the bar next to the one at an index, or infinity if it cannot join.
	speedBeside := func(i, direction int) float64 {
		next := i + direction
		if next < 0 || next >= len(c.bars) || speeds[next] == 0 || c.bars[next].number != c.bars[i].number+direction {
			return math.Inf(1)
		}
		return speeds[next]
	}
	first, last := worst, worst
	for length := 1; length < longestPassage; length++ {
		before := speedBeside(first, -1)
		after := speedBeside(last, +1)
		weaker := min(before, after)
		belongs := weaker < 1 && weaker <= speeds[worst]+similarSpeed
		if math.IsInf(weaker, 1) || length >= shortestPassage && !belongs {
			break
		}
		if before < after {
			first--
		} else {
			last++
		}
	}
	return c.barsBetween(first, last)
}

// indexes returns where the first and the last of some bars that have notes are among c.bars. With none, first is after last.
func (c *Coach) indexes(bars Bars) (first, last int) {
	first, _ = c.index(bars.First)
	end, _ := c.index(bars.Last + 1)
	return first, end - 1
}

// barsBetween returns the bars from one index to another.
func (c *Coach) barsBetween(first, last int) Bars {
	return Bars{c.bars[first].number, c.bars[last].number}
}

// allBars returns the bars from the first note to the last.
func (c *Coach) allBars() Bars {
	if len(c.bars) == 0 {
		return Bars{1, 1}
	}
	return c.barsBetween(0, len(c.bars)-1)
}
