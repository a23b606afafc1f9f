package arrange

import (
	"math"
	"slices"

	"github.com/stavefall/stavefall/internal/numeric"
)

const (
	maxSweeps     = 16
	sweepBudget   = 200_000 // slots times sweeps; a long chart evens out without many
	settlingSweep = 4       // by this sweep, prices move half as fast as at first

	evenShare = 1000 // shares of the notes are counted in thousandths of an even share
	fairLane  = 800  // the share that each lane should have at least
	fairHand  = 980  // and each hand

	idleLaneCost = 200 // for each row, if a lane has no notes; less in proportion as its share nears fairLane
	idleHandCost = 600 // the same for a hand
	lanePrice    = 20  // what a sweep adds to the price of a lane that has twice an even share
	handPrice    = 25  // the same for the lanes of a hand
)

// balance returns the lane of each slot's top key. It solves the layout several times, each time raising the
// price of the lanes and the hand that had too much to do, and keeps the layout that is best overall.
func balance(s *solver) []uint8 {
	best := make([]uint8, len(s.slots))
	if len(s.slots) == 0 || s.lanes == 1 {
		return best
	}
	tops := make([]uint8, len(s.slots))
	var prices perLane
	least := int64(math.MaxInt64)
	for sweep := range numeric.Clamp(sweepBudget/len(s.slots), 1, maxSweeps) {
		if sweep > 0 {
			s.setPrices(prices)
			s.forward()
		}
		s.backward()
		cost := s.choose(tops)
		shares := laneShares(s.slots, tops, s.lanes)
		lean := leanOf(shares[:s.lanes])
		idleLane := max(0, fairLane-slices.Min(shares[:s.lanes]))
		idleHand := max(0, fairHand-evenShare+numeric.Abs(lean))
		unfairness := idleLaneCost*idleLane + idleHandCost*idleHand
		cost += s.rows * unfairness / evenShare
		settled := unfairness == 0 && cost > least-least/100 // it is fair, and under 1% better than the best before
		if cost < least {
			least = cost
			best, tops = tops, best
		}
		if settled {
			break
		}
		for lane := range s.lanes {
			side := int64(numeric.Clamp(2*lane+1-s.lanes, -1, 1)) // -1 for the left hand, 1 for the right, 0 for a middle lane
			rise := lanePrice*(shares[lane]-evenShare) + handPrice*side*lean
			prices[lane] += rise * settlingSweep / (evenShare * int64(settlingSweep+sweep))
		}
	}
	return best
}

// laneShares returns each lane's share of the notes.
func laneShares(slots []slot, tops []uint8, lanes int) (shares perLane) {
	var uses [voicings]perLane
	for i, s := range slots {
		uses[s.voicing][tops[i]] += int64(s.rows)
	}
	var notes int64
	for v := range voicing(voicings) {
		for top, count := range uses[v][:lanes] {
			for lane := range v.under(top).lanes {
				shares[lane] += count
				notes += count
			}
		}
	}
	for lane := range lanes {
		shares[lane] = shares[lane] * evenShare * int64(lanes) / notes
	}
	return shares
}

// leanOf returns which hand does more: from -evenShare, if the left does everything, to evenShare.
// A middle lane counts for neither.
func leanOf(shares []int64) int64 {
	var left, right int64
	for i := range len(shares) / 2 {
		left += shares[i]
		right += shares[len(shares)-1-i]
	}
	return evenShare * (right - left) / max(1, left+right)
}

// setPrices works out what each chord pays in each position, from the prices of single lanes.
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
