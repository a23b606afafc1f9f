package arrange

import (
	"cmp"
	"slices"

	"github.com/stavefall/stavefall/chart"
)

// What each fault of a layout costs.
const (
	clashCost      = 30000 // one lane struck again too soon
	contourCost    = 1000  // the lane does not move as the pitch does
	stuckCost      = 60    // more, if it does not move at all
	restedCost     = 80    // instead, between phrases
	echoCost       = 160   // a note of a figure changes its lane
	strideCost     = 14    // for each lane that a move is longer or shorter than its interval
	homeCost       = 130   // a note the whole width from its home; it grows as the square
	lostChordCost  = 400   // a chord cut down to one key at the edge
	crowdCost      = 80    // a lane that is ahead of another by a whole share of the chart
	lostVoiceCost  = 60    // any other key lost there
	mostLinkWeight = 1 << 14
)

// motion is how the music goes from one row to the next: a pace, and a stride in lanes.
type motion uint8

const (
	hurried = iota
	flowing
	rested
	echoed // not to the next row, but to the same note as a figure goes round again
	paces

	longestStride = 4
	strides       = 2*longestStride + 1
)

func motionOf(pace, stride int) motion { return motion(pace*strides + stride + longestStride) }

// reversed returns the motion from the later row to the earlier.
func (m motion) reversed() motion { return m - m%strides + strides - 1 - m%strides }

// strideOf returns how many lanes an interval is worth: a step one, a third or fourth two, and so on.
func strideOf(semitones int) int {
	return cmp.Compare(semitones, 0) * min((abs(semitones)+3)/3, longestStride)
}

// costs returns what each pair of lanes costs under the motion, by the earlier lane and then the later.
func (m motion) costs(lanes int) (table [chart.MaxLanes][chart.MaxLanes]int32) {
	pace, stride := int(m)/strides, int(m)%strides-longestStride
	for from := range lanes {
		for to := range lanes {
			table[from][to] = int32(moveCost(pace, stride, to-from, lanes))
		}
	}
	return table
}

func moveCost(pace, stride, move, lanes int) int {
	follows := cmp.Compare(move, 0) == cmp.Compare(stride, 0)
	switch {
	case pace == hurried && move == 0:
		return clashCost
	case pace == hurried && stride == 0: // a tremolo is played as a trill
		return strideCost * abs(move)
	case pace == echoed && !follows:
		return echoCost
	case (pace == echoed || pace == rested) && follows:
		return 0
	case pace == rested:
		return restedCost
	case follows:
		return strideCost * abs(abs(move)-min(abs(stride), (lanes+1)/2))
	case move == 0:
		return contourCost + stuckCost
	}
	return contourCost
}

// link joins two slots that follow or echo one another somewhere in the chart. From is the lower index.
type link struct {
	from, to int32
	weight   uint16 // how often they do
	motion   motion
}

// linksOf returns the links between slots, ordered by their to.
func linksOf(rows []row, kept []int32, pitches []uint8, slotOf []int32, l limits) []link {
	const slotBits, motionBits = 28, 8
	keys := make([]uint64, 0, len(kept)+len(kept)/4) // with room for some echoes
	join := func(earlier, later, pace int) {
		from, to, m := slotOf[earlier], slotOf[later], motionOf(pace, strideOf(int(pitches[later])-int(pitches[earlier])))
		if from > to {
			from, to, m = to, from, m.reversed()
		}
		if from != to {
			keys = append(keys, (uint64(to)<<slotBits|uint64(from))<<motionBits|uint64(m))
		}
	}
	for i := 1; i < len(kept); i++ {
		switch gap := gapAfter(rows, kept, i-1); {
		case l.hurried(gap):
			join(i-1, i, hurried)
		case gap > phraseRest+slack:
			join(i-1, i, rested)
		default:
			join(i-1, i, flowing)
		}
		if back := figurePeriod(pitches, i); back > 0 && rows[kept[i]].time-rows[kept[i-back]].time <= figureTime {
			join(i-back, i, echoed)
		}
	}
	slices.Sort(keys)
	links := make([]link, 0, len(keys))
	for i, key := range keys {
		if i == 0 || key != keys[i-1] {
			links = append(links, link{from: int32(key >> motionBits % (1 << slotBits)), to: int32(key >> (motionBits + slotBits)), motion: motion(key)})
		}
		last := &links[len(links)-1]
		last.weight = min(last.weight+1, mostLinkWeight)
	}
	return links
}
