package coach

import (
	"slices"
	"time"
)

// reviewBars is the most bars that are reviewed in one go. They are known already, so it is more than a drill takes.
const reviewBars = 16

// Task is a passage that is due.
type Task struct {
	Bars
	Review bool // it has been mastered, and it is time to play it again
}

// Due returns up to count passages to practise: the weakest, then those that have been begun in wait mode or
// with one hand, and then reviews. It leaves out the bars in skipped.
func (c *Coach) Due(count int, skipped []Bars, now time.Time) (tasks []Task) {
	skipped = slices.Clone(skipped)
	for len(tasks) < count {
		task, found := c.nextTask(skipped, now)
		if !found {
			break
		}
		tasks = append(tasks, task)
		skipped = append(skipped, task.Bars)
	}
	return tasks
}

func (c *Coach) nextTask(skipped []Bars, now time.Time) (task Task, found bool) {
	weak := c.weakest(1, skipped, now)
	if len(weak) > 0 && !c.isMastered(weak[0].Bars) {
		return Task{Bars: weak[0].Bars}, true
	}
	isBegun := func(b *bar) bool { return b.isBegun() && !anyHas(skipped, b.number) }
	for i := range c.bars {
		if b := &c.bars[i]; isBegun(b) {
			return Task{Bars: c.grown(Bars{b.number, b.number}, longestPassage, isBegun)}, true
		}
	}
	if len(weak) == 0 {
		return Task{}, false
	}
	needsReview := func(b *bar) bool { return b.skill >= 1 && b.isDue(now) && !anyHas(skipped, b.number) }
	return Task{Bars: c.grown(weak[0].Bars, reviewBars, needsReview), Review: true}, true
}

func anyHas(passages []Bars, number int) bool {
	return slices.ContainsFunc(passages, func(bars Bars) bool { return bars.Has(number) })
}

// isMastered reports whether each of some bars has been played clean at full speed.
func (c *Coach) isMastered(bars Bars) bool {
	first, last := c.indexes(bars)
	return !slices.ContainsFunc(c.bars[first:last+1], func(b bar) bool { return b.skill < 1 })
}

// grown returns some bars with those after them that belong, up to a length.
func (c *Coach) grown(bars Bars, length int, belongs func(*bar) bool) Bars {
	next, _ := c.index(bars.Last + 1)
	for ; next < len(c.bars) && c.bars[next].number < bars.First+length && belongs(&c.bars[next]); next++ {
		bars.Last = c.bars[next].number
	}
	return bars
}

// BarsDue returns the bars that have been practised and not mastered, or are due for review.
func (c *Coach) BarsDue(now time.Time) (numbers []int) {
	for i := range c.bars {
		if c.bars[i].isDue(now) {
			numbers = append(numbers, c.bars[i].number)
		}
	}
	return numbers
}

func (b *bar) isDue(now time.Time) bool { return b.isBegun() || b.tried() && b.speed(now) < 1 }

// isBegun reports whether a bar has been practised, but only in wait mode or with one hand.
func (b *bar) isBegun() bool { return !b.tried() && !b.latest.IsZero() }
