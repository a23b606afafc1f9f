package fingering

import (
	"math"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/numeric"
)

// grip is the fingers on the keys of a chord, inner to outer.
type grip [fingerCount]chart.Finger

// mostGrips is the most ways to choose some fingers out of five.
const mostGrips = 10

// grips lists, for each count of keys, the ways to put fingers on them in order.
var grips = func() (grips [fingerCount + 1][]grip) {
	for set := range 1 << fingerCount {
		var g grip
		count := 0
		for f := thumb; f <= little; f++ {
			if set>>(f-thumb)&1 == 1 {
				g[count] = f
				count++
			}
		}
		grips[count] = append(grips[count], g)
	}
	return grips
}()

// path is one way to finger the chords in the window.
type path struct {
	cost  cost          // more than that of the best path
	grips [memory]uint8 // in the slot of each chord, an index in grips
}

// gripCosts is a cost for each grip of the latest chord.
type gripCosts [mostGrips]cost

// searcher is a Viterbi search that keeps the best path to each pair of grips for the last two chords.
// Costs that look further back are read from that path.
type searcher struct {
	window
	model        *Model
	paths, spare []path
}

// search decides every finger.
func (p *part) search(model *Model) {
	s := &searcher{window: window{part: p}, model: model, paths: []path{{}}}
	for !s.atEnd() {
		s.decide(s.slot(memory - 1))
		s.advance()
		s.extend()
	}
	for slot := range uint(memory) {
		s.decide(slot)
	}
}

// decide gives a chord its grip on the best path, and drops the paths that disagree.
func (s *searcher) decide(slot uint) {
	var chosen uint8
	for i := range s.paths {
		if s.paths[i].cost == 0 {
			chosen = s.paths[i].grips[slot]
		}
	}
	c := &s.chords[slot]
	s.assign(c, grips[c.count][chosen])
	for i := len(s.paths) - 1; i >= 0; i-- {
		if s.paths[i].grips[slot] != chosen {
			s.paths[i] = s.paths[len(s.paths)-1]
			s.paths = s.paths[:len(s.paths)-1]
		}
	}
}

// way is a cost in its high half, and the index of the path that it extends in its low half.
// So min finds the cheapest way without a branch.
type way int64

func newWay(total cost, path int) way { return way(total)<<32 | way(path) }
func (w way) cost() cost              { return cost(w >> 32) }
func (w way) path() int               { return int(uint32(w)) }

const noWay way = math.MaxInt64

// extend adds the latest chord to the paths.
func (s *searcher) extend() {
	choices := len(grips[s.chord(0).count])
	before := len(grips[s.chord(1).count])
	var after [furthestTie][mostGrips]gripCosts // by the grip of the chord that is one, two or three back
	own := s.ownCosts()
	var best [mostGrips][mostGrips]way // by the grips of the chord before and of the latest
	for b := range before {
		after[0][b] = own
		for g := range choices {
			best[b][g] = noWay
		}
	}
	s.addHolds(&after[0])
	var buffer [4]tie
	for _, t := range s.appendTies(buffer[:0]) {
		s.addTie(&after[t.back-1], t)
	}
	figure, likeness := s.figure()
	alike := cost(s.model.weights.Alike[likeness]) - cost(recalls[likeness])*costPerEffort

	for i := range s.paths {
		p := &s.paths[i]
		one := after[0][p.grips[s.slot(1)]]
		two := &after[1][p.grips[s.slot(2)]]
		three := &after[2][p.grips[s.slot(3)]]
		if figure > 0 {
			one[p.grips[s.slot(figure)]] += alike
		}
		row := best[p.grips[s.slot(1)]][:choices]
		for g := range row {
			row[g] = min(row[g], newWay(p.cost+one[g]+two[g]+three[g], i))
		}
	}
	s.keep(best[:before], choices)
}

// keep makes paths of the ways that are within the beam. It also keeps the best way to each grip of the latest
// chord, however dear, because a held key or a correction may later rule out all the others.
func (s *searcher) keep(best [][mostGrips]way, choices int) {
	var toGrip [mostGrips]way
	least := noWay
	for g := range choices {
		toGrip[g] = noWay
		for b := range best {
			toGrip[g] = min(toGrip[g], best[b][g])
		}
		least = min(least, toGrip[g])
	}
	limit := least.cost() + beam
	next := s.spare[:0]
	for b := range best {
		for g, w := range best[b][:choices] {
			if w.cost() <= limit || w == toGrip[g] {
				next = append(next, s.paths[w.path()])
				p := &next[len(next)-1]
				p.cost = w.cost() - least.cost()
				p.grips[s.slot(0)] = uint8(g)
			}
		}
	}
	s.spare = s.paths
	s.paths = next
}

// ownCosts returns what the grips of the latest chord cost, whatever came before.
func (s *searcher) ownCosts() (costs gripCosts) {
	c := s.chord(0)
	choices := grips[c.count]
	for outer := range c.count {
		if !c.presses[outer].held {
			fingers := s.pressCosts(outer)
			for g := range choices {
				costs[g] += fingers[choices[g][outer]-thumb]
			}
		}
		for inner := range outer {
			kind, semitones := c.span(inner, outer)
			span := &s.model.spans[kind][semitones]
			for g := range choices {
				costs[g] += cost(span[choices[g][inner]-thumb][choices[g][outer]-thumb])
			}
		}
	}
	return costs
}

// pressCosts returns what each finger costs on one key of the latest chord.
func (s *searcher) pressCosts(press int) (costs [fingerCount]cost) {
	c := s.chord(0)
	p := &c.presses[press]
	var buffer [8]*byFinger
	for _, habit := range s.appendHabits(buffer[:0], s.model.weights, press) {
		for i := range costs {
			costs[i] += cost(habit[i])
		}
	}
	standard := s.fingers[c.first]
	for f := thumb; f <= little; f++ {
		total := cost(touch{f, p.key.black()}.effort()) * costPerEffort
		if p.corrected != 0 {
			total += disobey * numeric.Abs(cost(p.corrected)-cost(f))
		}
		if standard != 0 && c.count == 1 && f != standard {
			total += notStandard
		}
		if s.bias != nil {
			total += cost(s.bias(c.noteOn(s.part, p.key), f))
		}
		costs[f-thumb] += total
	}
	return costs
}

// addHolds adds the cost of changing the fingers on keys that are held, for each grip of the chord before.
func (s *searcher) addHolds(after *[mostGrips]gripCosts) {
	c := s.chord(0)
	choices := grips[c.count]
	for i := range c.count {
		if !c.presses[i].held {
			continue
		}
		for b, old := range grips[s.chord(1).count] {
			finger := old[c.presses[i].before]
			for g := range choices {
				if choices[g][i] != finger {
					after[b][g] += letGo
				}
			}
		}
	}
}

// addTie adds the cost of a move, for each grip of the chord that it comes from.
func (s *searcher) addTie(after *[mostGrips]gripCosts, t tie) {
	c := s.chord(0)
	old := s.chord(t.back)
	moves := s.model.move(t.link, old.presses[t.from].key, c.presses[t.to].key)
	choices := grips[c.count]
	olds := grips[old.count]
	for b := range olds {
		from := &moves[olds[b][t.from]-thumb]
		row := after[b][:len(choices)]
		for g := range row {
			row[g] += cost(from[choices[g][t.to]-thumb])
		}
	}
}
