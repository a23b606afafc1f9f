package coach

import "math"

// How the bars and the speed of a pass are planned.
const (
	longestPlan = 32 // bars
	leadIn      = 1  // what a pass costs besides its own bars, in bars

	shaky      = 0.05 // a mastered bar whose need is greater than this may have been clean by luck, and is drilled
	sureStreak = 3    // but not after so many clean attempts in a row at full speed
	leastNeed  = 0.05 // of a bar that is not mastered
	hopeful    = 0.15 // no pass is planned in which a smaller share of the notes should be hit
)

// plan is a pass that the coach might ask for.
type plan struct {
	first, last int // indexes in Coach.bars
	speed       float64
	worth       float64 // what it should teach, for each bar's length of real time
}

// planner weighs the passes that could come next.
type planner struct {
	coach *Coach
	outlook
	tidying bool // nothing is left to do but mend slips
}

// UpdateForecast takes the attempts so far into the forecast. A drill does that whenever it plans a pass,
// but after a long history the first time takes longer than a frame, so a game does it beforehand.
func (c *Coach) UpdateForecast() {
	if c.forecast == nil {
		c.forecast = newForecast(len(c.bars))
	}
	for _, p := range c.unforecast[max(0, len(c.unforecast)-mostAttempts):] {
		c.forecast.record(p, c.bars[p.bar].count())
	}
	c.unforecast = nil
}

func (c *Coach) planner() planner {
	c.UpdateForecast()
	p := planner{coach: c, outlook: c.forecast.outlook()}
	if c.notes.Piano() { // a wrong note that is played often enough is learnt, so a pianist is never kept at a speed that fails
		p.fromMisses = 0
	}
	return p
}

// need returns how likely it is that the bar at an index wants more work. It is 0 for a bar that has not been tried.
func (p planner) need(i int) float64 {
	switch b := &p.coach.bars[i]; {
	case !b.tried():
		return 0
	case p.mustProve(b):
		return max(p.limits[i].need(), leastNeed)
	}
	return p.limits[i].need()
}

// mustProve reports whether a bar has to be played clean at full speed, whatever the forecast says.
// One that has been, and has slipped since, is left to the forecast until there is nothing else to do.
func (p planner) mustProve(b *bar) bool {
	if p.tidying {
		return min(b.skill, b.shown) < 1
	}
	return b.skill < 1 && b.latest.Sub(b.proven) >= sitting
}

// wants reports whether the bar at an index is worth a drill of its own.
func (p planner) wants(i int) bool {
	b := &p.coach.bars[i]
	return b.tried() && (p.mustProve(b) || b.missed && b.streak < sureStreak && p.need(i) > shaky)
}

// weakest returns the index of the bar with the lowest limit, among those from first to last that are wanted and not skipped.
func (p planner) weakest(first, last int, skipped func(i int) bool) (weakest int, found bool) {
	for i := first; i <= last; i++ {
		if p.wants(i) && !skipped(i) && (!found || p.limits[i].mean < p.limits[weakest].mean) {
			weakest = i
			found = true
		}
	}
	return weakest, found
}

// bestAround returns the pass that is worth most, of those that hold one bar and lie from first to last.
func (p planner) bestAround(bar, first, last int) plan {
	first, last = p.coach.readyAround(bar, max(first, bar-longestPlan+1), min(last, bar+longestPlan-1))
	shortest := min(shortestPassage, last-first+1)
	best := plan{first: bar, last: bar, speed: slowestSpeed}
	for speed := range speeds() {
		sums := p.sums(first, last, speed)
		for from := first; from <= bar; from++ {
			for to := max(bar, from+shortest-1); to <= min(last, from+longestPlan-1); to++ {
				if candidate := p.planOf(from, to, speed, sums[to+1-first].minus(sums[from-first])); candidate.worth > best.worth {
					best = candidate
				}
			}
		}
	}
	return best
}

// bestAt returns the pass through some bars whose speed makes it worth most.
func (p planner) bestAt(first, last int) plan {
	best := plan{first: first, last: last, speed: slowestSpeed}
	for speed := range speeds() {
		if candidate := p.planOf(first, last, speed, p.sums(first, last, speed)[last+1-first]); candidate.worth > best.worth {
			best = candidate
		}
	}
	return best
}

// yield is what some bars should bring at a speed, added up. Each bar counts for its need.
type yield struct{ needs, lessons, hitRates float64 }

func (y yield) minus(other yield) yield {
	return yield{needs: y.needs - other.needs, lessons: y.lessons - other.lessons, hitRates: y.hitRates - other.hitRates}
}

// sums returns the yield of none, one, two and so on of the bars from first to last.
func (p planner) sums(first, last int, speed float64) []yield {
	sums := make([]yield, 1, last-first+2)
	logSpeed := math.Log(speed)
	var sum yield
	for i := first; i <= last; i++ {
		hitRate := p.limits[i].hitRate(logSpeed)
		need := p.need(i)
		sum.needs += need
		sum.lessons += need * lesson(p.fromMisses, hitRate)
		sum.hitRates += need * hitRate
		sums = append(sums, sum)
	}
	return sums
}

func (p planner) planOf(first, last int, speed float64, y yield) plan {
	candidate := plan{first: first, last: last, speed: speed}
	if y.hitRates >= hopeful*y.needs {
		length := p.coach.bars[last].number - p.coach.bars[first].number + 1 + leadIn
		candidate.worth = y.lessons * speed / float64(length)
	}
	return candidate
}

// readyAround narrows a range of indexes to one bar, and those joined to it that are ready to be brought up to speed.
func (c *Coach) readyAround(bar, first, last int) (from, to int) {
	ready := func(i int) bool {
		return c.bars[i].tried() && (!c.notes.Piano() || c.bars[i].together >= knownTogether)
	}
	from = bar
	for from > first && ready(from-1) && c.adjoin(from-1) {
		from--
	}
	to = bar
	for to < last && ready(to+1) && c.adjoin(to) {
		to++
	}
	return from, to
}

// adjoin reports whether the bar at an index and the next have no long rest between them.
func (c *Coach) adjoin(i int) bool { return c.bars[i+1].number-c.bars[i].number <= joinGap }
