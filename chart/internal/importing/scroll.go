package importing

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// Motion is how a chart's file makes its notes move, in games where a faster tempo scrolls faster.
type Motion struct {
	Tempos []Tempo              // each also sets the speed back to 1, unless a speed starts with it
	Speeds []chart.ScrollChange // multipliers, on top of the tempo
}

// Tempo is a tempo that starts at a time.
type Tempo struct {
	Time time.Duration
	BPM  float64
}

// BeforeStart is a time before any count-in, from which a chart's opening rate holds.
const BeforeStart = -time.Minute

// ScrollChanges returns the rates of a chart that ends at end. Notes move at the player's own speed in the
// main tempo, which is the one that lasts longest. It sorts m's lists. Draft.Add then limits the rates, and drops
// those that change nothing.
func (m Motion) ScrollChanges(end time.Duration) []chart.ScrollChange {
	slices.SortStableFunc(m.Tempos, func(a, b Tempo) int { return cmp.Compare(a.Time, b.Time) })
	slices.SortStableFunc(m.Speeds, func(a, b chart.ScrollChange) int { return cmp.Compare(a.Time, b.Time) })
	main := MainTempo(m.Tempos, end)
	tempo := main
	if len(m.Tempos) > 0 {
		tempo = m.Tempos[0].BPM
	}

	var changes []chart.ScrollChange
	speed := 1.0
	for len(m.Tempos)+len(m.Speeds) > 0 {
		at := m.nextTime()
		for ; len(m.Tempos) > 0 && m.Tempos[0].Time == at; m.Tempos = m.Tempos[1:] {
			tempo = m.Tempos[0].BPM
			speed = 1
		}
		for ; len(m.Speeds) > 0 && m.Speeds[0].Time == at; m.Speeds = m.Speeds[1:] {
			speed = m.Speeds[0].Rate
		}
		if len(changes) == 0 {
			at = min(at, BeforeStart)
		}
		changes = append(changes, chart.ScrollChange{Time: at, Rate: speed * (tempo / main)})
	}
	return changes
}

// Glides returns the zooms that pass through each of some factors at its time, and change evenly in between. It sorts factors.
func Glides(factors []chart.ScrollZoom) []chart.ScrollZoom {
	slices.SortStableFunc(factors, func(a, b chart.ScrollZoom) int { return cmp.Compare(a.Time, b.Time) })
	zooms := slices.Clone(factors)
	for i := 1; i < len(zooms); i++ {
		zooms[i].Time = factors[i-1].Time
		zooms[i].Over = factors[i].Time - factors[i-1].Time
	}
	return zooms
}

// nextTime returns the time of the earliest change.
func (m Motion) nextTime() time.Duration {
	next := time.Duration(math.MaxInt64)
	if len(m.Tempos) > 0 {
		next = m.Tempos[0].Time
	}
	if len(m.Speeds) > 0 {
		next = min(next, m.Speeds[0].Time)
	}
	return next
}

// MainTempo returns the tempo above zero that lasts longest before end, or 1 if there is none. The first counts from time zero.
func MainTempo(tempos []Tempo, end time.Duration) float64 {
	main := 1.0
	longest := time.Duration(-1)
	totals := map[float64]time.Duration{}
	for i, t := range tempos {
		span := chart.Span{From: t.Time, To: end}
		if i == 0 {
			span.From = 0
		}
		if i+1 < len(tempos) {
			span.To = min(end, tempos[i+1].Time)
		}
		totals[t.BPM] += max(0, span.Length())
		if t.BPM > 0 && totals[t.BPM] > longest {
			main = t.BPM
			longest = totals[t.BPM]
		}
	}
	return main
}
