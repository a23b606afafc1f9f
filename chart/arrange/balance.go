package arrange

import (
	"math"
	"slices"
)

const (
	mostSweeps  = 16
	sweepBudget = 200_000 // slots times sweeps; a long chart evens out by itself

	settling = 4 // sweeps after which prices move half as fast

	fairLane     = 800 // thousandths of an even share that each lane should have
	fairHand     = 980 // and each hand
	idleLaneCost = 200 // for each row, if a lane had nothing; in proportion below fairLane
	idleHandCost = 600 // the same for a hand
	lanePrice    = 20  // added in a sweep to the price of a lane with twice its share
	handPrice    = 25  // the same for the lanes of a hand
)

// balance returns a lane for each slot. It solves again and again, each time raising the price of
// the lanes and the hand that had too much to do, and keeps the layout that is best overall.
func balance(s *solver) []uint8 {
	tops, best := make([]uint8, len(s.slots)), make([]uint8, len(s.slots))
	if len(s.slots) == 0 || s.lanes == 1 {
		return best
	}
	var prices perLane
	least := int64(math.MaxInt64)
	for sweep := range clamp(sweepBudget/len(s.slots), 1, mostSweeps) {
		if sweep > 0 {
			s.setPrices(prices)
			s.forward()
		}
		s.backward()
		cost := s.choose(tops)
		shares := laneShares(s.slots, tops, s.lanes)
		lean := leanOf(shares[:s.lanes])
		unfair := idleLaneCost*max(0, fairLane-slices.Min(shares[:s.lanes])) + idleHandCost*max(0, fairHand-1000+max(lean, -lean))
		cost += s.rows * unfair / 1000
		settled := unfair == 0 && cost > least-least/100
		if cost < least {
			least, best, tops = cost, tops, best
		}
		if settled {
			break
		}
		for lane := range s.lanes {
			side := int64(clamp(2*lane+1-s.lanes, -1, 1))
			prices[lane] += (lanePrice*(shares[lane]-1000) + handPrice*side*lean) * settling / (1000 * int64(settling+sweep))
		}
	}
	return best
}

// laneShares returns how much each lane is used, with 1000 for an even share.
func laneShares(slots []slot, tops []uint8, lanes int) (shares perLane) {
	var uses [voicings]perLane
	for i, s := range slots {
		uses[s.voicing][tops[i]] += int64(s.rows)
	}
	var notes int64
	for v := range voicing(voicings) {
		for top, count := range uses[v][:lanes] {
			for lane := range v.under(top).lanes {
				shares[lane], notes = shares[lane]+count, notes+count
			}
		}
	}
	for lane := range lanes {
		shares[lane] = shares[lane] * 1000 * int64(lanes) / notes
	}
	return shares
}

// leanOf runs from -1000, where the left hand does everything, to 1000. A middle lane is either hand's.
func leanOf(shares []int64) int64 {
	var left, right int64
	for i := range len(shares) / 2 {
		left, right = left+shares[i], right+shares[len(shares)-1-i]
	}
	return 1000 * (right - left) / max(1, left+right)
}

func (s *solver) setPrices(prices perLane) {
	for v := range voicing(voicings) {
		for top := range s.lanes {
			s.price[v][top] = 0
			for lane := range v.under(top).lanes {
				s.price[v][top] += prices[lane]
			}
		}
	}
}
