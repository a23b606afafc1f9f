package judge

import (
	"math"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// speedMap turns song time into real time, by the speed changes so far. It is in time order, and never empty.
type speedMap []speedChange

type speedChange struct {
	songTime, realTime time.Duration
	speed              float64
}

func (m *speedMap) change(at time.Duration, speed float64) {
	*m = append(*m, speedChange{songTime: at, realTime: m.realTime(at), speed: speed})
}

// realTime returns the real time of song time t. It assumes that the latest speed will last.
func (m speedMap) realTime(t time.Duration) time.Duration {
	i := len(m) - 1
	for i > 0 && m[i].songTime > t {
		i--
	}
	return m[i].realTime + time.Duration(float64(t-m[i].songTime)/m[i].speed)
}

// slowest returns the lowest speed within a span, both ends included.
func (m speedMap) slowest(span chart.Span) float64 {
	speed := math.Inf(1)
	for i, change := range slices.Backward(m) {
		if change.songTime <= span.To || i == 0 {
			speed = min(speed, change.speed)
		}
		if change.songTime <= span.From {
			break
		}
	}
	return speed
}
