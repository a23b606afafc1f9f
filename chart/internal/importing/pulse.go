package importing

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// Pulse is a tempo that starts at a time, for formats that count no ticks.
type Pulse struct {
	Time, Quarter time.Duration
	Beats         int // in the bar that starts here, or 0 if none does
	Unit          int // what Beats counts: 8 for eighth notes. Zero means quarter notes
}

const (
	// pulseResolution divides every rhythm that such formats write, and is finer than their milliseconds.
	pulseResolution = 9600
	// pulseSlack is how far off a beat rounding to milliseconds can leave a pulse.
	pulseSlack = 2 * time.Millisecond
	// A quarter note outside these lengths is a scrolling trick, not music.
	shortestPulse = 20 * time.Millisecond
	longestPulse  = 10 * time.Second
	// A map with more pulses than this that last only an instant is one of tricks. Its bars last at least shortestBar.
	mostInstants = 32
	shortestBar  = 500 * time.Millisecond
)

// GridThrough returns a grid that has a tick exactly at each of pulses, which are in time order.
// What comes before the first bar line is a short bar of its own.
func GridThrough(pulses []Pulse) chart.Grid {
	var tempos []chart.Tempo
	var metres []chart.Metre
	var tick int64
	for i, p := range pulses {
		quarter := min(max(p.Quarter, shortestPulse), longestPulse)
		if i == 0 {
			tick = int64(math.Round(float64(p.Time) / float64(quarter) * pulseResolution))
		}
		if p.Beats > 0 {
			metres = append(metres, chart.Metre{Tick: tick, Beats: p.Beats, Unit: cmp.Or(p.Unit, 4)})
		}
		var ticks int64
		if i+1 < len(pulses) {
			ticks, quarter = fitTicks(pulses[i+1].Time-p.Time, quarter)
		}
		if i == 0 {
			tempos = append(tempos, chart.Tempo{Quarter: quarter})
		}
		tempos = append(tempos, chart.Tempo{Tick: max(0, tick), Quarter: quarter})
		tick += ticks
	}
	return chart.NewGrid(pulseResolution, tempos, fromZero(metres))
}

// DelayedGrid is GridThrough for pulses in any order, which it sorts and makes later by delay.
func DelayedGrid(pulses []Pulse, delay time.Duration) chart.Grid {
	for i := range pulses {
		pulses[i].Time += delay
	}
	slices.SortStableFunc(pulses, func(a, b Pulse) int { return cmp.Compare(a.Time, b.Time) })
	return GridThrough(withoutTricks(pulses))
}

// withoutTricks returns the pulses that are music. If a map has many that only last an instant, it uses its tempos to move
// the notes and to draw lines. Each would be a bar to practise, so then only those that last a whole bar are kept.
func withoutTricks(pulses []Pulse) []Pulse {
	var lasting []Pulse
	instants := 0
	for i, p := range pulses {
		length := time.Duration(math.MaxInt64)
		if i+1 < len(pulses) {
			length = pulses[i+1].Time - p.Time
		}
		if length < shortestPulse {
			instants++
		}
		isTempo := p.Quarter >= shortestPulse && p.Quarter <= longestPulse
		if isTempo && length >= max(shortestBar, p.Quarter*time.Duration(cmp.Or(p.Beats, 4))-pulseSlack) {
			lasting = append(lasting, p)
		}
	}
	if instants <= mostInstants {
		return pulses
	}
	return lasting
}

// fitTicks returns the ticks that last length at about the given tempo, and the tempo at which they do so exactly.
func fitTicks(length, quarter time.Duration) (int64, time.Duration) {
	beats := float64(length) / float64(quarter)
	if whole := math.Round(beats); whole > 0 && math.Abs(beats-whole)*float64(quarter) <= float64(pulseSlack) {
		beats = whole
	}
	ticks := math.Round(beats * pulseResolution)
	if ticks == 0 {
		return 0, quarter
	}
	return int64(ticks), time.Duration(math.Round(float64(length) * pulseResolution / ticks))
}

// fromZero returns metres that start at tick zero. The first metre's bar lines stay where they are,
// so the ticks before the first of them become a short bar.
func fromZero(metres []chart.Metre) []chart.Metre {
	for len(metres) > 1 && metres[1].Tick <= 0 {
		metres = metres[1:]
	}
	if len(metres) == 0 {
		return nil
	}
	first := metres[0]
	bar := chart.Grid{Resolution: pulseResolution}.BarTicks(first)
	first.Tick = (first.Tick%bar + bar) % bar
	if len(metres) == 1 || first.Tick < metres[1].Tick {
		metres[0] = first
	} else {
		metres = metres[1:]
	}
	first.Tick = 0
	return append([]chart.Metre{first}, metres...)
}
