package coach

import "time"

// How a drill goes from one passage to the next.
const (
	readBars      = 16 // how many bars are read through at a time
	pianoReadBars = 8  // and on a piano, where a reading that fails is harder to sit through
	joinGap       = 2  // a neighbour that is more bars away than this is not joined

	// A player whose misses teach more than this share of what hits do is best served by long passages at
	// full speed. So they read all the bars before they drill any, and may be sped up after a poor pass.
	learnsFromMisses = 0.9
)

// moveOn chooses the next bars among those given: due ones, then those whose notes or hands are still to be learnt,
// then weak ones, then untried ones, then deferred ones, then slips, and then all of them.
func (d *Drill) moveOn(now time.Time) {
	d.tidying = false
	if d.review(now) || d.layGroundwork() {
		return
	}
	if d.planner().fromMisses > learnsFromMisses && d.readUntried() {
		return
	}
	if d.buildWeakest() || d.readUntried() {
		return
	}
	if len(d.deferred) > 0 {
		clear(d.deferred)
		d.moveOn(now)
		return
	}
	d.tidying = true
	if d.buildWeakest() {
		return
	}
	if wider := d.coach.withNeighbours(d.Given, d.coach.allBars()); d.unjoined && wider != d.Given {
		d.unjoined = false
		d.start(Join, wider, 1)
		return
	}
	d.start(Perform, d.Given, 1)
}

// review starts on the first of the given bars that are due, and reports whether there are any.
func (d *Drill) review(now time.Time) bool {
	c := d.coach
	due := func(b *bar) bool { return b.skill >= 1 && b.speed(now) < 1 }
	first, last := c.indexes(d.Given)
	from, _, found := c.firstRun(first, last, 1, due)
	if !found {
		return false
	}
	_, to, _ := c.firstRun(from, last, readBars, func(b *bar) bool { return b.skill >= 1 })
	for !due(&c.bars[to]) {
		to--
	}
	d.start(Read, c.barsBetween(from, to), 1)
	return true
}

// readUntried starts on the first of the given bars that have never been tried, and reports whether there are any.
func (d *Drill) readUntried() bool {
	longest := readBars
	if d.coach.notes.Piano() {
		longest = pianoReadBars
	}
	first, last := d.coach.indexes(d.Given)
	from, to, found := d.coach.firstRun(first, last, longest, func(b *bar) bool { return !b.tried() })
	if found {
		d.start(Read, d.coach.barsBetween(from, to), 1)
	}
	return found
}

// layGroundwork starts on the first passage that needs a step before Build, and reports whether there is one.
func (d *Drill) layGroundwork() bool {
	c := d.coach
	sightReads := c.sightReads()
	unlearnt := func(b *bar) bool {
		unseen := b.latest.IsZero()
		return b.together < knownTogether && !d.deferred[b.number] && (!unseen || !sightReads)
	}
	first, last := c.indexes(d.Given)
	for next := first; next <= last; {
		from, to, found := c.firstRun(next, last, longestPassage, unlearnt)
		if !found {
			break
		}
		next = to + 1
		if from == to { // a bar is not learnt alone if it has a neighbour that is known
			from, to = c.readyAround(from, max(first, from-1), min(last, from+1))
		}
		if c.firstStep(Notes, from, to) != Build {
			d.work(c.barsBetween(from, to), Notes)
			return true
		}
	}
	return false
}

// buildWeakest starts on the passage around the weakest of the given bars, and reports whether any is weak.
func (d *Drill) buildWeakest() bool {
	planner := d.planner()
	first, last := d.coach.indexes(d.Given)
	weakest, found := planner.weakest(first, last, func(i int) bool { return d.deferred[d.coach.bars[i].number] })
	if found {
		best := planner.bestAround(weakest, first, last)
		d.unjoined = true
		d.start(Build, d.coach.barsBetween(best.first, best.last), best.speed)
	}
	return found
}

// join follows a passage that is finished: it is played once with its neighbours, or else the drill moves on.
func (d *Drill) join(now time.Time) {
	if wider := d.coach.withNeighbours(d.Bars, d.Given); wider != d.Bars {
		d.start(Join, wider, 1)
		return
	}
	d.moveOn(now)
}

// inHand reports whether work on some bars has been begun and not finished.
func (d *Drill) inHand(bars Bars) bool {
	first, last := d.coach.indexes(bars)
	planner := d.planner()
	unfinished := false
	for i := first; i <= last; i++ {
		b := &d.coach.bars[i]
		if b.latest.IsZero() {
			return false
		}
		unfinished = unfinished || b.skill < 1 || planner.wants(i)
	}
	return unfinished && (last-first < longestPassage || last-first < longestPlan && d.coach.firstStep(Notes, first, last) == Build)
}

// firstRun returns the indexes of the first run of bars of some kind, from first to last. It is at most longest bars long.
func (c *Coach) firstRun(first, last, longest int, ofKind func(*bar) bool) (from, to int, found bool) {
	from = first
	for from <= last && !ofKind(&c.bars[from]) {
		from++
	}
	to = from
	for to < last && ofKind(&c.bars[to+1]) && c.bars[to+1].number < c.bars[from].number+longest {
		to++
	}
	return from, to, from <= last
}

// withNeighbours adds the nearest bar with notes on each side, if it is near enough, lies within a limit, and has been learnt.
// It leaves out a side that the player has been seen to play through.
func (c *Coach) withNeighbours(bars, limit Bars) Bars {
	first, last := c.indexes(bars)
	if first > last {
		return bars
	}
	joins := func(i int) bool { return limit.Has(c.bars[i].number) && c.bars[i].skill >= rusty }
	if first > 0 && c.adjoin(first-1) && joins(first-1) && !c.bars[first-1].runsOn {
		bars.First = c.bars[first-1].number
	}
	if last+1 < len(c.bars) && c.adjoin(last) && joins(last+1) && !c.bars[last].runsOn {
		bars.Last = c.bars[last+1].number
	}
	return bars
}
