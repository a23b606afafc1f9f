package musicxml

import "slices"

// bar is one playing of a measure.
type bar struct {
	*measure
	tick      int64
	afterJump bool // the bar before it is not the measure before it
	pass      int  // how often the playing has been here before, or the pass of its ending if that is more
	verse     int
}

func endOf(bars []bar) int64 {
	if len(bars) == 0 {
		return 0
	}
	last := bars[len(bars)-1]
	return last.tick + last.length
}

// playedBars returns the measures in the order that they are played.
func (s *score) playedBars(manner manner) ([]bar, error) {
	n := navigator{score: s, visits: make([]int, len(s.measures)), jumped: map[int]bool{}, origin: -1}
	if manner == asPrinted {
		for _, m := range s.measures {
			n.play(m, 0)
		}
		return n.bars, nil
	}
	s.mendSignposts()
	courses, err := s.findRepeats()
	if err != nil {
		return nil, err
	}
	n.courses = courses
	for index := 0; index < len(s.measures); index = n.step(index) {
		n.steps++
		if n.steps > mostBars {
			return nil, s.refusal(s.measures[index], "%v", errBars)
		}
	}
	return n.bars, nil
}

// navigator finds its way through a score as a player does. Each D.C. and D.S. is taken once. On the way through
// again repeats are not taken, the last endings are, and "Fine" and "To Coda" count.
type navigator struct {
	score   *score
	courses []course
	bars    []bar
	visits  []int // by measure
	steps   int

	repeating *repeat      // whose closing sign has just been taken
	jumped    map[int]bool // the measures whose D.C. or D.S. has been taken
	origin    int          // the measure of the jump whose way through is being played, or -1
	leaveAt   int          // the measure after which that way goes to the coda, or -1
}

// step plays a measure, unless it is in an ending for another pass, and returns the index of the next.
func (n *navigator) step(index int) int {
	m := n.score.measures[index]
	c := n.courses[index]
	if index > n.origin {
		n.origin = -1
	}
	if c.opens != nil && c.opens != n.repeating {
		c.opens.pass = 1
	}
	n.repeating = nil
	pass := 0
	isLastPass := true
	if r := c.within; r != nil {
		if n.origin >= 0 && !r.afterJump && !n.score.measures[n.origin].jumpTakesRepeats {
			r.pass = r.passes
		}
		r.pass = max(r.pass, 1)
		pass = r.pass - 1
		isLastPass = r.pass >= r.passes
		if c.ending != nil && !slices.Contains(c.ending, r.pass) {
			return index + 1
		}
	}
	if c.ending == nil {
		pass = 0
	}
	n.play(m, pass)

	if r := c.closes; r != nil && r.pass < r.passes {
		r.pass++
		n.repeating = r
		return r.first
	}
	if !isLastPass && c.ending == nil {
		return index + 1
	}
	return n.follow(m)
}

func (n *navigator) play(m *measure, pass int) {
	afterJump := len(n.bars) > 0 && n.bars[len(n.bars)-1].index+1 != m.index
	n.bars = append(n.bars, bar{measure: m, tick: endOf(n.bars), afterJump: afterJump, pass: max(pass, n.visits[m.index])})
	n.visits[m.index]++
}

// follow returns the index of the measure that comes after m, by its jumps.
func (n *navigator) follow(m *measure) int {
	if origin := n.origin; origin >= 0 {
		if m.index == n.leaveAt {
			n.origin = -1
			return n.score.codaAfter(origin, m.toCoda.name)
		}
		if m.fine && m.index > n.leaveAt { // anything printed after the jump is another movement
			n.origin = -1
			return origin + 1
		}
	}
	if n.jumped[m.index] || !m.daCapo && !m.dalSegno.present {
		return m.index + 1
	}
	n.jumped[m.index] = true
	n.steps += m.index // the searches for its signs count towards the limit too
	target, found := n.score.targetOf(m)
	if !found {
		n.score.report(nil, m, "a D.S. has no segno before it", "played on")
		return m.index + 1
	}
	n.origin = m.index
	n.leaveAt = n.score.wayToCoda(target, m.index)
	for _, c := range n.courses[target : m.index+1] {
		if c.within != nil {
			c.within.pass = 1
		}
	}
	return target
}

// targetOf returns the measure that a D.C. or a D.S. goes back to: for a D.S., the nearest segno of its name,
// or else the nearest of any.
func (s *score) targetOf(jump *measure) (index int, found bool) {
	if !jump.dalSegno.present {
		return 0, true
	}
	for _, m := range slices.Backward(s.measures[:jump.index+1]) {
		if m.segno.present && m.segno.name == jump.dalSegno.name {
			return m.index, true
		}
		if m.segno.present && !found {
			index = m.index
			found = true
		}
	}
	return index, found || jump.daCapo
}

// wayToCoda returns the measure after which the way from target to origin leaves for the coda, or -1 if it does not.
// A minuet is understood to end before its trio, though few print a "Fine" there.
func (s *score) wayToCoda(target, origin int) int {
	way := s.measures[target : origin+1]
	if origin+1 < len(s.measures) {
		if index := codaExit(way); index >= 0 {
			return index
		}
	}
	trio := slices.IndexFunc(way, func(m *measure) bool { return m.startsTrio })
	if trio > 0 && !slices.ContainsFunc(way, func(m *measure) bool { return m.fine }) {
		return way[trio-1].index
	}
	return -1
}

// codaExit returns the measure of a way that says "To Coda" or, failing that, ends at a coda sign, or else -1.
func codaExit(way []*measure) int {
	for _, m := range slices.Backward(way) {
		if m.toCoda.present && !m.daCapo && !m.dalSegno.present {
			return m.index
		}
	}
	for _, m := range way[1:] {
		switch {
		case !m.coda.present || m == way[len(way)-1]:
		case m.codaSignAtStart:
			return m.index - 1
		default:
			return m.index
		}
	}
	return -1
}

// codaAfter returns the measure where the coda of a jump starts: the first after it that has the sign of a name,
// or else the one that follows the jump.
func (s *score) codaAfter(origin int, name value) int {
	for _, m := range s.measures[origin+1 : min(len(s.measures), origin+1+longestEnding)] {
		if m.coda.present && (m.coda.name == name || m.coda.name == "" || name == "") {
			return m.index
		}
	}
	return origin + 1
}
