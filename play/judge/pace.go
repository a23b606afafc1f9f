package judge

import (
	"math"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// pace maps song time to real time through the speed changes so far, in time order.
type pace []leg

type leg struct {
	song, real time.Duration // where it starts
	speed      float64
}

// real returns the real time of song time t. The future is taken to run at the present speed.
func (p pace) real(t time.Duration) time.Duration {
	i := len(p) - 1
	for i > 0 && p[i].song > t {
		i--
	}
	return p[i].real + time.Duration(float64(t-p[i].song)/p[i].speed)
}

// slowest returns the lowest speed within span, both ends included.
func (p pace) slowest(span chart.Span) float64 {
	speed := math.Inf(1)
	for i, leg := range slices.Backward(p) {
		if leg.song <= span.To || i == 0 {
			speed = min(speed, leg.speed)
		}
		if leg.song <= span.From {
			break
		}
	}
	return speed
}
