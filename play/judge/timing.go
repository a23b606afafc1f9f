package judge

import (
	"iter"
	"math"
	"time"
)

// Timing sums up the presses that hit some notes. It is zero if none did.
type Timing struct {
	Hits   int
	Mean   time.Duration // how late they were; early is negative
	Spread time.Duration // their standard deviation
}

// TimingOf returns the timing of the heads of some hits. It leaves out those that were missed.
func TimingOf(hits iter.Seq[Hit]) Timing {
	var count, sum, squares float64
	for hit := range hits {
		if hit.Head.Timed && hit.Head.Judgement != Miss {
			off := float64(hit.Head.Off)
			count++
			sum += off
			squares += off * off
		}
	}
	if count == 0 {
		return Timing{}
	}
	mean := sum / count
	return Timing{Hits: int(count), Mean: time.Duration(mean), Spread: time.Duration(math.Sqrt(max(0, squares/count-mean*mean)))}
}
