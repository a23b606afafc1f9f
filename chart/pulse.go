package chart

import (
	"cmp"
	"math"
	"time"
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
	// Tempos beyond these are scrolling tricks, not music.
	shortestPulse, longestPulse = 20 * time.Millisecond, 10 * time.Second
)

// GridThrough returns a grid that meets each of pulses, which are in time order.
// What comes before the first bar line is a short bar of its own.
func GridThrough(pulses []Pulse) Grid {
	var tempos []Tempo
	var metres []Metre
	var tick int64
	for i, p := range pulses {
		quarter := min(max(p.Quarter, shortestPulse), longestPulse)
		if i == 0 {
			tick = int64(math.Round(float64(p.Time) / float64(quarter) * pulseResolution))
		}
		if p.Beats > 0 {
			metres = append(metres, Metre{Tick: tick, Beats: p.Beats, Unit: cmp.Or(p.Unit, 4)})
		}
		var ticks int64
		if i+1 < len(pulses) {
			ticks, quarter = fit(pulses[i+1].Time-p.Time, quarter)
		}
		if i == 0 {
			tempos = append(tempos, Tempo{Quarter: quarter})
		}
		tempos, tick = append(tempos, Tempo{Tick: max(0, tick), Quarter: quarter}), tick+ticks
	}
	return NewGrid(pulseResolution, tempos, fromZero(metres))
}

// fit returns the ticks that last length at about the given tempo, and the tempo at which they do so exactly.
func fit(length, quarter time.Duration) (int64, time.Duration) {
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

// fromZero has the first metre start at tick zero, and moves one that starts earlier to its first bar line after.
func fromZero(metres []Metre) []Metre {
	for len(metres) > 1 && metres[1].Tick <= 0 {
		metres = metres[1:]
	}
	if len(metres) == 0 {
		return nil
	}
	first := metres[0]
	bar := Grid{Resolution: pulseResolution}.BarTicks(first)
	if first.Tick = (first.Tick%bar + bar) % bar; len(metres) == 1 || first.Tick < metres[1].Tick {
		metres[0] = first
	} else {
		metres = metres[1:]
	}
	first.Tick = 0
	return append([]Metre{first}, metres...)
}
