package session

import (
	"math"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/judge"
)

// SpeedStep is how far one step changes the speed.
const SpeedStep = 0.05

// Modifiers are a player's changes to the notes of ordinary lanes. The zero value leaves a chart as it is written.
type Modifiers struct {
	Shuffle uint32 // the seed of the lanes' order, or 0 for their own
	NoHolds bool   // holds are played as taps
}

// Match reports whether a stored play had the same modifiers. Any two shuffles count as the same.
func (m Modifiers) Match(played judge.Record) bool {
	return played.NoHolds == m.NoHolds && (played.Shuffle == 0) == (m.Shuffle == 0)
}

func (m Modifiers) apply(c chart.Chart) chart.Chart {
	if m.Shuffle != 0 {
		c = c.Shuffled(m.Shuffle)
	}
	if m.NoHolds {
		c = c.WithoutHolds()
	}
	return c
}

// Modifiers returns those that the session's chart has had.
func (s Session) Modifiers() Modifiers { return s.modifiers }

// Modified returns the session with some modifiers in place of those that it had.
// Piano lanes take none, and a replay keeps those that it was played with.
func (s Session) Modified(m Modifiers) Session {
	if m == s.modifiers || s.Chart.Piano() || s.Script != nil {
		return s
	}
	written := s.writtenChart()
	s.modifiers = m
	return s.withChart(written)
}

// writtenChart returns the session's chart as it was before its modifiers.
func (s Session) writtenChart() chart.Chart {
	if s.modifiers == (Modifiers{}) {
		return s.Chart
	}
	return s.written
}

// unshuffledChart returns the session's chart with its lanes in their own order. Bests are kept under that.
// A replay has only the order that it was played in.
func (s Session) unshuffledChart() chart.Chart {
	if s.modifiers.Shuffle == 0 || s.Script != nil {
		return s.Chart
	}
	return Modifiers{NoHolds: s.modifiers.NoHolds}.apply(s.written)
}

// withChart returns the session with another chart of ordinary lanes, under the same modifiers.
func (s Session) withChart(written chart.Chart) Session {
	s.Chart = s.modifiers.apply(written)
	s.written = chart.Chart{}
	if s.modifiers != (Modifiers{}) {
		s.written = written
	}
	return s
}

// StepSpeed returns the multiple of SpeedStep that lies some steps from a speed, as far as MinSpeed and MaxSpeed allow.
func StepSpeed(speed float64, steps int) float64 {
	stepped := (math.Round(speed/SpeedStep) + float64(steps)) * SpeedStep
	return min(max(math.Round(stepped*100)/100, MinSpeed), MaxSpeed)
}
