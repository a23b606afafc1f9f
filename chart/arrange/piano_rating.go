package arrange

import (
	"math"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/numeric"
)

// A piano chart is rated passage by passage. A passage's demand is the work that the hands do in each second of it,
// times the square of the number of different keys that they use. Passages all have the same length, so the length
// of the piece plays no part.

// The work of a stroke, which is what one hand strikes at once.
const (
	strokeWork    = 1
	chordKeyWork  = 3 // for each key after the first
	blackKeyWork  = 2
	stretchWork   = 2 // for each white key that a chord spans beyond the five fingers
	shiftWork     = 4 // for leaving the five keys that were under the hand
	leapWork      = 1 // for each white key that the hand then travels
	otherHandWork = 2 // if the other hand strikes too, or holds a key meanwhile

	handKeys    = 5 // the white keys under a hand at rest
	longestLeap = 8 // in white keys; a further leap or stretch is no harder
)

const (
	passageLength   = 20 * time.Second
	shortestPassage = 2 * time.Second // a piece of one chord counts as this long
	passageStep     = time.Second     // from the start of one passage to that of the next
	longestPause    = 5 * time.Second // a longer one is no more of a rest
	demandOfOne     = 64              // the demand that is rated 1; a rating grows as the cube root of the demand
)

// stroke is the keys that one hand strikes together.
type stroke struct {
	notes []chart.LaneNote // they may be mixed with the other hand's
	side  int              // see sideOf
	work  int64
	at    time.Duration // since the first stroke, as it is played, with long pauses cut short
}

// pianoHundredths returns a hundred times the rating of a piano chart that has notes: the mean of its harder passages.
func pianoHundredths(c chart.Chart, speed float64) int {
	ratings := passageRatings(strokesOf(c, speed))
	slices.Sort(ratings)
	harder := ratings[len(ratings)/2:]
	var sum int64
	for _, rating := range harder {
		sum += rating
	}
	return int(max(1, sum/int64(len(harder))))
}

// strokesOf returns the strokes of both hands in time order.
func strokesOf(c chart.Chart, speed float64) (strokes []stroke) {
	var hands [2]handPosition
	var played time.Duration
	previous := c.Notes[0].Time
	for rest := c.Notes; len(rest) > 0; {
		now := rest[0].Time
		count := 1
		for count < len(rest) && rest[count].Time-now <= chart.ChordSpread {
			count++
		}
		notes := rest[:count]
		rest = rest[count:]
		played += min(time.Duration(float64(now-previous)/speed), longestPause)
		previous = now

		works := [2]int64{hands[0].strike(notes, 0), hands[1].strike(notes, 1)}
		for side, work := range works {
			if work == 0 {
				continue
			}
			if other := 1 - side; works[other] > 0 || hands[other].heldUntil > now+chart.ChordSpread {
				work += otherHandWork
			}
			strokes = append(strokes, stroke{notes: notes, side: side, work: work, at: played})
		}
	}
	return strokes
}

// sideOf returns 0 for the right hand, which also plays any note that has no hand, and 1 for the left.
func sideOf(hand chart.Hand) int {
	if hand == chart.LeftHand {
		return 1
	}
	return 0
}

// handPosition is where a hand is on the keyboard.
type handPosition struct {
	placed    bool
	low, high int // the white keys that it has covered since it last moved
	heldUntil time.Duration
}

// strike plays the notes of one side among some that start together, and returns the work. That is 0 if it has none.
func (h *handPosition) strike(notes []chart.LaneNote, side int) int64 {
	work, keys := 0, 0
	low, high := math.MaxInt, 0
	for _, n := range notes {
		if sideOf(n.Hand) != side {
			continue
		}
		white, isBlack := whiteKeyOf(n.Lane)
		low = min(low, white)
		high = max(high, white)
		keys++
		if isBlack {
			work += blackKeyWork
		}
		h.heldUntil = max(h.heldUntil, n.Fades())
	}
	if keys == 0 {
		return 0
	}
	work += strokeWork + chordKeyWork*(keys-1)
	work += stretchWork * numeric.Clamp(high-low+1-handKeys, 0, longestLeap)
	if distance := h.moveTo(low, high); distance > 0 {
		work += shiftWork + leapWork*min(distance, longestLeap)
	}
	return int64(work)
}

// moveTo brings some white keys under the hand. If it has to move, it returns how far they were beyond those it covered.
func (h *handPosition) moveTo(low, high int) (distance int) {
	const reach = handKeys - 1
	switch {
	case !h.placed:
		h.placed = true
		h.low, h.high = low, high
	case max(h.high, high)-min(h.low, low) <= reach:
		h.low, h.high = min(h.low, low), max(h.high, high)
	case high > h.high:
		distance = max(high-h.high, h.low-low)
		h.low, h.high = min(low, max(h.low, high-reach)), high
	case low < h.low:
		distance = h.low - low
		h.low, h.high = low, max(high, min(h.high, low+reach))
	default: // the hand was stretched over these keys, and closes again
		h.low, h.high = low, high
	}
	return distance
}

// whiteKeyOf counts the white keys below a pitch. A black key counts as the white one that it is usually spelled from.
func whiteKeyOf(pitch int) (white int, isBlack bool) {
	steps := [12]int{0, 0, 1, 2, 2, 3, 3, 4, 4, 5, 6, 6}
	const blackKeys = 1<<1 | 1<<3 | 1<<6 | 1<<8 | 1<<10
	return pitch/12*7 + steps[pitch%12], blackKeys>>(pitch%12)&1 == 1
}

// passageRatings rates each passage, in hundredths. A piece that is shorter than a passage is one.
func passageRatings(strokes []stroke) (ratings []int64) {
	last := strokes[len(strokes)-1].at
	end := last + last/time.Duration(len(strokes)) // the last stroke takes as long as most
	length := numeric.Clamp(end, shortestPassage, passageLength)
	var p passage
	first, next := 0, 0 // the strokes in it
	for from := time.Duration(0); from == 0 || from+length <= end; from += passageStep {
		for ; next < len(strokes) && strokes[next].at < from+length; next++ {
			p.count(strokes[next], 1)
		}
		for ; strokes[first].at < from; first++ {
			p.count(strokes[first], -1)
		}
		demand := p.work * p.keys * p.keys * 1000 / length.Milliseconds()
		ratings = append(ratings, cubeRoot(demand*100*100*100/demandOfOne))
	}
	return ratings
}

// passage adds up a run of strokes.
type passage struct {
	work int64
	keys int64                      // how many different ones the right hand uses, and the left
	uses [2][chart.PianoLanes]int32 // by side and key
}

// count adds a stroke to the passage, or with -1 takes it out again.
func (p *passage) count(s stroke, change int32) {
	p.work += s.work * int64(change)
	for _, n := range s.notes {
		if sideOf(n.Hand) != s.side {
			continue
		}
		uses := &p.uses[s.side][n.Lane]
		if *uses == 0 || *uses+change == 0 {
			p.keys += int64(change)
		}
		*uses += change
	}
}

// cubeRoot rounds down. Unlike math.Cbrt, it gives the same on every platform.
func cubeRoot(n int64) (root int64) {
	for bit := int64(1) << 20; bit > 0; bit >>= 1 {
		if larger := root + bit; larger*larger*larger <= n {
			root = larger
		}
	}
	return root
}
