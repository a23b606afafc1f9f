package coach

import "time"

// The length of a passage, in bars.
const (
	shortest, longest = 2, 4
	alike             = 0.1 // a neighbour whose mastery is this near to the weakest bar's belongs with it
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
func (c *Coach) weakest(count int, skipped []Bars, now time.Time) (passages []Passage) {
	mastery := make([]float64, len(c.bars)) // 0 for those that cannot be chosen
	for i := range c.bars {
		mastery[i] = c.bars[i].speed(now)
	}
	take := func(bars Bars) {
		first, _ := c.index(bars.First)
		end, _ := c.index(bars.Last + 1)
		clear(mastery[first:end])
	}
	for _, bars := range skipped {
		take(bars)
	}
	for len(passages) < count {
		worst := -1
		for i, m := range mastery {
			if m > 0 && m < 1 && (worst < 0 || m < mastery[worst]) {
				worst = i
			}
		}
		if worst < 0 {
			break
		}
		passage := Passage{c.around(worst, mastery), mastery[worst]}
		take(passage.Bars)
		passages = append(passages, passage)
	}
	return passages
}

// around grows a passage from the bar at an index, towards whichever neighbour is weaker.
func (c *Coach) around(worst int, mastery []float64) Bars {
	const barred = 2 // worse to choose than any bar
	neighbour := func(i, of int) float64 {
		if i < 0 || i >= len(c.bars) || mastery[i] == 0 || c.bars[i].number-c.bars[of].number != i-of {
			return barred
		}
		return mastery[i]
	}
	first, last := worst, worst
	for length := 1; length < longest; length++ {
		before, after := neighbour(first-1, first), neighbour(last+1, last)
		weaker := min(before, after)
		if weaker == barred || length >= shortest && (weaker >= 1 || weaker > mastery[worst]+alike) {
			break
		}
		if before < after {
			first--
		} else {
			last++
		}
	}
	return Bars{c.bars[first].number, c.bars[last].number}
}
