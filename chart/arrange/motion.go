package arrange

import (
	"cmp"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/numeric"
)

// What each fault of a layout costs.
const (
	clashCost     = 30000 // a lane is struck again too soon
	contourCost   = 1000  // the lane does not move the way that the pitch does
	stuckCost     = 60    // in addition, if the lane does not move at all
	restedCost    = 80    // in place of those two, between phrases
	echoCost      = 160   // a note of a figure changes its lane when the figure comes round again
	strideCost    = 14    // for each lane by which a move is longer or shorter than its interval
	homeCost      = 130   // a note is the whole width of the lanes from its home; it grows as the square
	lostChordCost = 400   // a chord is cut down to one key at the left edge
	lostVoiceCost = 60    // for each key that a chord loses there
	crowdCost     = 80    // a lane is ahead of another by a whole even share of the chart
)

// motion is how the music goes from one row to another. It packs a pace and a stride, which is a distance in lanes.
type motion uint8

// The paces.
const (
	hurried = iota // too fast to strike one lane twice
	flowing
	rested // between phrases
	echoed // not to the next row, but to the same note when a figure comes round again
	paces
)

const (
	longestStride = 4
	strides       = 2*longestStride + 1 // how many there are, to the left and right
)

func motionOf(pace, stride int) motion { return motion(pace*strides + stride + longestStride) }

func (m motion) pace() int   { return int(m) / strides }
func (m motion) stride() int { return int(m)%strides - longestStride }

// reversed returns the motion from the later row to the earlier.
func (m motion) reversed() motion { return motionOf(m.pace(), -m.stride()) }

// strideOf returns how many lanes an interval is worth: a step one, a third or fourth two, and so on.
func strideOf(semitones int) int {
	return cmp.Compare(semitones, 0) * min((numeric.Abs(semitones)+3)/3, longestStride)
}

// costs returns what each pair of lanes costs under the motion, by the earlier lane and then the later.
func (m motion) costs(lanes int) (table [chart.MaxLanes][chart.MaxLanes]int32) {
	for from := range lanes {
		for to := range lanes {
			table[from][to] = int32(moveCost(m.pace(), m.stride(), to-from, lanes))
		}
	}
	return table
}

// moveCost returns the cost of moving by some lanes where the music moves by a stride.
func moveCost(pace, stride, move, lanes int) int {
	follows := cmp.Compare(move, 0) == cmp.Compare(stride, 0)
	switch {
	case pace == hurried && move == 0:
		return clashCost
	case pace == hurried && stride == 0: // a tremolo is played as a trill
		return strideCost * numeric.Abs(move)
	case pace == echoed && !follows:
		return echoCost
	case (pace == echoed || pace == rested) && follows:
		return 0
	case pace == rested:
		return restedCost
	case follows:
		return strideCost * numeric.Abs(numeric.Abs(move)-min(numeric.Abs(stride), (lanes+1)/2))
	case move == 0:
		return contourCost + stuckCost
	}
	return contourCost
}
