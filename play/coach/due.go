package coach

import (
	"slices"
	"time"
)

// reviewBars is the most bars that are reviewed in one go. They are known already, so it is more than a drill takes.
const reviewBars = 16

// Task is a passage that is due.
type Task struct {
	Passage
	Review bool // it has been mastered, and it is time to play it again
}

// Due returns up to count passages to practise, the weakest first. It leaves out the bars in skipped.
func (c *Coach) Due(count int, skipped []Bars, now time.Time) (tasks []Task) {
	skipped = slices.Clone(skipped)
	for len(tasks) < count {
		weak := c.weakest(1, skipped, now)
		if len(weak) == 0 {
			break
		}
		task := Task{Passage: weak[0], Review: c.isMastered(weak[0].Bars)}
		if task.Review {
			task.Last = c.reviewEnd(task.Bars, skipped, now)
		}
		tasks = append(tasks, task)
		skipped = append(skipped, task.Bars)
	}
	return tasks
}

// isMastered reports whether each of some bars has been played clean at full speed.
func (c *Coach) isMastered(bars Bars) bool {
	return !slices.ContainsFunc(c.bars, func(b bar) bool { return bars.Has(b.number) && b.skill < 1 })
}

// reviewEnd returns the last bar of a review that starts with some bars, and goes on while the next is due for one too.
func (c *Coach) reviewEnd(bars Bars, skipped []Bars, now time.Time) int {
	next, _ := c.index(bars.Last + 1)
	for _, b := range c.bars[next:] {
		isSkipped := slices.ContainsFunc(skipped, func(other Bars) bool { return other.Has(b.number) })
		if isSkipped || b.skill < 1 || !b.isDue(now) || b.number >= bars.First+reviewBars {
			break
		}
		bars.Last = b.number
	}
	return bars.Last
}

// BarsDue returns the bars that have been tried and not mastered, or are due for review.
func (c *Coach) BarsDue(now time.Time) (numbers []int) {
	for i := range c.bars {
		if c.bars[i].isDue(now) {
			numbers = append(numbers, c.bars[i].number)
		}
	}
	return numbers
}

func (b *bar) isDue(now time.Time) bool { return b.tried() && b.speed(now) < 1 }
