package fingering

import (
	"math"
	"math/bits"

	"github.com/stavefall/stavefall/chart"
)

// grip is the fingers on the keys of a chord, inner to outer.
type grip [fingerCount]chart.Finger

// mostGrips is the most ways to choose some fingers out of five.
const mostGrips = 10

// grips lists, for each count of keys, the ways to put fingers on them in order.
var grips = func() (grips [fingerCount + 1][]grip) {
	for set := range uint(1 << fingerCount) {
		var g grip
		chosen := g[:0]
		for f := thumb; f <= little; f++ {
			if set>>(f-thumb)&1 == 1 {
				chosen = append(chosen, f)
			}
		}
		count := bits.OnesCount(set)
		grips[count] = append(grips[count], g)
	}
	return grips
}()

// memory is how many chords stay undecided. So memory does not grow with the part.
const memory = 32

// path is one way to finger the latest chords.
type path struct {
	cost  cost
	grips [memory]uint8 // for each chord, at its number modulo memory, an index in grips
}

// gripCosts is a cost for each grip of an earlier chord and each grip of the latest.
type gripCosts [mostGrips][mostGrips]cost

// searcher is a Viterbi search that keeps the best path to each pair of grips for the last two chords.
type searcher struct {
	*part
	moves       *moveTable
	chords      [memory]chord // each at its number modulo memory
	now         uint          // the number of the latest chord, counted from 1
	paths, next []path
}

// search decides every finger.
func (p *part) search() {
	s := &searcher{part: p, moves: moves(), paths: []path{{}}}
	for first := 0; first < len(p.notes); first = s.chord(0).end {
		s.now++
		if s.now > memory {
			s.decide(s.now % memory)
		}
		p.readChord(s.chord(0), first, s.chord(1))
		s.extend()
	}
	for slot := range uint(memory) {
		s.decide(slot)
	}
}

// slot returns where a chord is kept, counting back from the latest. Those before the first have no keys.
func (s *searcher) slot(back uint) uint    { return (s.now - back) % memory }
func (s *searcher) chord(back uint) *chord { return &s.chords[s.slot(back)] }

// decide gives a chord its grip on the best path, and drops the paths that disagree.
func (s *searcher) decide(slot uint) {
	best := &s.paths[0]
	for i := range s.paths {
		if s.paths[i].cost < best.cost {
			best = &s.paths[i]
		}
	}
	chosen := best.grips[slot]
	c := &s.chords[slot]
	s.assign(c, grips[c.count][chosen])
	for i := len(s.paths) - 1; i >= 0; i-- {
		if s.paths[i].grips[slot] != chosen {
			s.paths[i] = s.paths[len(s.paths)-1]
			s.paths = s.paths[:len(s.paths)-1]
		}
	}
}

// extend adds the latest chord to the paths.
func (s *searcher) extend() {
	c := s.chord(0)
	choices := grips[c.count]
	var from [3]gripCosts
	s.addShapes(&from[0])
	s.addHolds(&from[0])
	l := s.link(0)
	s.addMoves(&from[0], 1, l)
	if l < rested && s.link(1) < rested {
		s.addMoves(&from[1], 2, twoBack)
		if s.link(2) < rested {
			s.addMoves(&from[2], 3, threeBack)
		}
	}
	figure := s.figure()

	type candidate struct {
		cost cost
		path int32
	}
	var best [mostGrips][mostGrips]candidate
	before := len(grips[s.chord(1).count])
	for b := range before {
		for g := range choices {
			best[b][g].cost = math.MaxInt32
		}
	}
	least := cost(math.MaxInt32)
	for i := range s.paths {
		p := &s.paths[i]
		b := p.grips[s.slot(1)]
		one := &from[0][b]
		two := &from[1][p.grips[s.slot(2)]]
		three := &from[2][p.grips[s.slot(3)]]
		alike := -1
		if figure > 0 {
			alike = int(p.grips[s.slot(figure)])
		}
		row := &best[b]
		for g := range choices {
			total := p.cost + one[g] + two[g] + three[g]
			if g == alike {
				total -= unlikeFigure
			}
			if total < row[g].cost {
				row[g] = candidate{total, int32(i)}
			}
			least = min(least, total)
		}
	}
	s.next = s.next[:0]
	for b := range before {
		for g := range choices {
			if k := best[b][g]; k.cost <= least+beam {
				s.next = append(s.next, s.paths[k.path])
				p := &s.next[len(s.next)-1]
				p.cost = k.cost - least
				p.grips[s.slot(0)] = uint8(g)
			}
		}
	}
	s.paths, s.next = s.next, s.paths
}

func (s *searcher) addShapes(costs *gripCosts) {
	c := s.chord(0)
	standard := s.fingers[c.first]
	before := len(grips[s.chord(1).count])
	for g := range grips[c.count] {
		grip := &grips[c.count][g]
		total := c.shape(grip)
		if standard != 0 && c.count == 1 && grip[0] != standard {
			total += notStandard
		}
		for b := range before {
			costs[b][g] += total
		}
	}
}

func (s *searcher) addHolds(costs *gripCosts) {
	c := s.chord(0)
	for i := range c.count {
		if !c.presses[i].held {
			continue
		}
		for b, old := range grips[s.chord(1).count] {
			for g := range grips[c.count] {
				if grips[c.count][g][i] != old[c.presses[i].before] {
					costs[b][g] += letGo
				}
			}
		}
	}
}

// link returns how a chord is tied to the one before it.
func (s *searcher) link(back uint) link {
	c := s.chord(back)
	before := s.chord(back + 1)
	silence := c.time - before.release
	gap := c.time - before.time
	switch {
	case before.count == 0 || silence >= longRest:
		return afresh
	case silence >= shortestRest:
		return rested
	case c.count > 1 || before.count > 1:
		return chordal
	case gap >= 2*(c.release-c.time) && gap > 2*shortestRest:
		return phrased
	}
	return legato
}

func (s *searcher) addMoves(costs *gripCosts, back uint, l link) {
	c := s.chord(0)
	old := s.chord(back)
	inner := s.moves.between(l, old.presses[old.inner()].key, c.presses[c.inner()].key)
	if old.count == 0 {
		return
	}
	outer := s.moves.between(l, old.presses[old.outer()].key, c.presses[c.outer()].key)
	choices := grips[c.count]
	ci, co := c.inner(), c.outer()
	for b := range grips[old.count] {
		was := &grips[old.count][b]
		innerRow := &inner[was[old.inner()]]
		outerRow := &outer[was[old.outer()]]
		row := &costs[b]
		for g := range choices {
			row[g] += (innerRow[choices[g][ci]] + outerRow[choices[g][co]]) >> 1
		}
	}
}

// figure returns how many chords back the latest notes were played before, or zero.
func (s *searcher) figure() uint {
	c := s.chord(0)
	for back := uint(3); back <= 16; back++ {
		old := s.chord(back)
		if old.count == c.count && old.presses[0].key == c.presses[0].key && s.chord(back + 1).presses[0].key == s.chord(1).presses[0].key {
			return back
		}
	}
	return 0
}
