package sampler

// Wave is a sampled sound, laid out so that an interpolator never has to test for an edge. It may read
// four points from any index below End; the sound at that index lies between the second and the third.
// An index that reaches LoopEnd goes back to LoopStart. From Length to End the wave is silent,
// and a wave that does not repeat has that silence as its loop.
type Wave struct {
	Points             []float32
	Rate               float64 // points a second
	LoopStart, LoopEnd int
	Length, End        int
}

// The margins of a wave.
const (
	silentTail = 64 // points from Length to End
	Lookahead  = 3  // points after an index that are read with it
)

// NewWave returns a wave of length points, which fill writes. It repeats from loopStart up to
// loopEnd, unless that is less than two points.
func NewWave(length int, rate float64, loopStart, loopEnd int, fill func(points []float32)) *Wave {
	w := &Wave{Rate: rate, Length: 1 + length + Lookahead, End: 1 + length + Lookahead + silentTail}
	w.Points = make([]float32, w.End+Lookahead)
	points := w.Points[1:]
	fill(points[:length])
	loopStart = max(loopStart, 0)
	loopEnd = min(loopEnd, length)
	if loopEnd-loopStart < 2 {
		w.LoopStart, w.LoopEnd = w.Length, w.End
		return w
	}
	for i := range Lookahead {
		points[loopEnd+i] = points[loopStart+i]
	}
	w.LoopStart, w.LoopEnd = loopStart+1, loopEnd+1 // one later, so that the point before the current one is in the loop too
	return w
}
