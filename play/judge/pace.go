package judge

import "time"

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
