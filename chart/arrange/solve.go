package arrange

import (
	"math"
	"slices"

	"github.com/stavefall/stavefall/chart"
)

// perLane holds a number for each lane.
type perLane [chart.MaxLanes]int64

// solver finds the cheapest lane for every slot. Without repeats the slots form a chain, and this is the Viterbi
// algorithm. Repeats add loops, so the solver takes its general form: Kolmogorov's sequential tree-reweighted
// message passing, in which each sweep improves on the last.
type solver struct {
	lanes int
	rows  int64 // in all the slots
	slots []slot
	links []link // ordered by their to

	// Slot i's links from lower slots are links[inStart[i]:inStart[i+1]].
	// Its links to higher slots have their indices in out[outStart[i]:outStart[i+1]].
	inStart, outStart, out []int32
	// messages holds, for each link and lane, what that lane costs the slots on the other side of the link.
	messages []int32

	moves [paces * strides][chart.MaxLanes][chart.MaxLanes]int32 // by motion, earlier lane and later lane
	homes [homeSteps + 1]perLane                                 // the cost of being away from each home
	chord [voicings]perLane                                      // the cost of the keys that a chord loses at the edge
	price [voicings]perLane                                      // the price of the lanes that a chord uses
}

// newSolver returns a solver that keeps its memory from one chart to the next.
func newSolver(lanes int) *solver {
	s := &solver{lanes: lanes}
	for m := range s.moves {
		s.moves[m] = motion(m).costs(lanes)
	}
	for lane := range lanes {
		for home := range s.homes {
			away := (2*lane+1)*homeSteps/(2*lanes) - home
			s.homes[home][lane] = int64(homeCost * lanes * away * away / (4 * homeSteps * homeSteps))
		}
		for v := range voicing(voicings) {
			s.chord[v][lane] = int64(lostVoiceCost * (v.size() - v.under(lane).count()))
			if v != 0 && lane == 0 {
				s.chord[v][lane] += lostChordCost
			}
		}
	}
	return s
}

// load starts afresh on a chart, and lists each slot's links.
func (s *solver) load(slots []slot, links []link) {
	s.slots = slots
	s.links = links
	s.rows = 0
	s.messages = zeroed(s.messages, len(links)*s.lanes)
	s.out = zeroed(s.out, len(links))
	s.inStart = zeroed(s.inStart, len(slots)+1)
	s.outStart = zeroed(s.outStart, len(slots)+1)
	clear(s.price[:])
	// A counting sort: count each slot's links, sum the counts, and then fill each slot's range from its end.
	for _, l := range s.links {
		s.inStart[l.to+1]++
		s.outStart[l.from]++
	}
	for i, slot := range s.slots {
		s.rows += int64(slot.rows)
		s.inStart[i+1] += s.inStart[i]
		s.outStart[i+1] += s.outStart[i]
	}
	for i, l := range slices.Backward(s.links) {
		s.outStart[l.from]--
		s.out[s.outStart[l.from]] = int32(i)
	}
}

// backward tells every slot what its lanes cost the slots after it.
func (s *solver) backward() {
	for i := range slices.Backward(s.slots) {
		belief := s.belief(i)
		for e := s.inStart[i]; e < s.inStart[i+1]; e++ {
			s.send(e, &belief, s.links[e].motion)
		}
	}
}

// forward tells every slot what its lanes cost the slots before it.
func (s *solver) forward() {
	for i := range s.slots {
		belief := s.belief(i)
		for _, e := range s.out[s.outStart[i]:s.outStart[i+1]] {
			s.send(e, &belief, s.links[e].motion.reversed())
		}
	}
}

// choose fills in the lane of each slot after a backward pass, and returns their cost without prices.
// It prefers the lanes that it has used least so far, because prices alone move whole passages at once.
func (s *solver) choose(tops []uint8) (total int64) {
	var used perLane
	for i, slot := range s.slots {
		costs := s.ahead(i)
		for lane := range costs[:s.lanes] {
			costs[lane] += int64(slot.rows) * used[lane] * crowdCost * int64(s.lanes) / s.rows
		}
		in := s.links[s.inStart[i]:s.inStart[i+1]]
		for _, l := range in {
			for lane, cost := range s.moves[l.motion][tops[l.from]][:s.lanes] {
				costs[lane] += int64(l.weight) * int64(cost)
			}
		}
		top := slices.Index(costs[:s.lanes], slices.Min(costs[:s.lanes]))
		tops[i] = uint8(top)
		for lane := range slot.voicing.under(top).lanes {
			used[lane] += int64(slot.rows)
		}
		total += int64(slot.rows) * (s.homes[slot.home][top] + s.chord[slot.voicing][top])
		for _, l := range in {
			total += int64(l.weight) * int64(s.moves[l.motion][tops[l.from]][top])
		}
	}
	return total
}

// ahead returns what each lane costs slot i itself, and the slots after it.
func (s *solver) ahead(i int) (costs perLane) {
	slot := s.slots[i]
	home, chord, price := &s.homes[slot.home], &s.chord[slot.voicing], &s.price[slot.voicing]
	for lane := range costs[:s.lanes] {
		costs[lane] = int64(slot.rows) * (home[lane] + chord[lane] + price[lane])
	}
	for _, e := range s.out[s.outStart[i]:s.outStart[i+1]] {
		for lane, cost := range s.message(e) {
			costs[lane] += int64(cost)
		}
	}
	return costs
}

// belief returns the total cost of each lane of slot i, divided between the chains that run through it.
func (s *solver) belief(i int) perLane {
	costs := s.ahead(i)
	for e := s.inStart[i]; e < s.inStart[i+1]; e++ {
		for lane, cost := range s.message(e) {
			costs[lane] += int64(cost)
		}
	}
	if chains := max(s.inStart[i+1]-s.inStart[i], s.outStart[i+1]-s.outStart[i]); chains > 1 {
		for lane := range costs[:s.lanes] {
			costs[lane] /= int64(chains)
		}
	}
	return costs
}

// send replaces the message that came along link e with one that goes back. The motion m leads towards the sender.
func (s *solver) send(e int32, belief *perLane, m motion) {
	message := s.message(e)
	weight := int64(s.links[e].weight)
	var own, reply perLane
	for lane, cost := range message {
		own[lane] = belief[lane] - int64(cost)
	}
	least := int64(math.MaxInt64)
	for theirs := range message {
		best := int64(math.MaxInt64)
		for lane, cost := range s.moves[m][theirs][:len(message)] {
			best = min(best, own[lane]+weight*int64(cost))
		}
		reply[theirs] = best
		least = min(least, best)
	}
	for lane := range message {
		message[lane] = int32(reply[lane] - least)
	}
}

func (s *solver) message(e int32) []int32 { return s.messages[int(e)*s.lanes:][:s.lanes] }

// zeroed returns n zeros, in the memory of old if they fit.
func zeroed(old []int32, n int) []int32 { return append(old[:0], make([]int32, n)...) }
