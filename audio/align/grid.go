package align

import (
	"math"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// The quarter notes that a tempo map is given. The longest is about the most that a MIDI file can hold.
const (
	shortestQuarter = time.Millisecond
	longestQuarter  = 16 * time.Second
)

func duration(seconds float64) time.Duration { return time.Duration(seconds * float64(time.Second)) }

// skipUnreachable marks as skipped the beats that no tempo map can put on time: those before the recording starts, and
// those after a longer wait than one beat can last. The beats after them are then on time again.
func skipUnreachable(beats []beat, resolution int64) {
	const slack = 0.03 // seconds
	latest := beats[0].heard
	for k := range len(beats) - 1 {
		if beats[k].heard < -slack || beats[k].heard > latest {
			beats[k].skipped = true
		}
		quarters := float64(beats[k+1].tick-beats[k].tick) / float64(resolution)
		latest = min(latest, beats[k].heard) + quarters*longestQuarter.Seconds()
	}
}

// gridThrough returns a song's grid with a tempo map that starts with the recording and passes through the knots,
// and how many ticks it adds in front of the song.
func gridThrough(old chart.Grid, knots []beat) (_ chart.Grid, leadIn int64) {
	knots = fromBarLine(old, knots)
	quarter := (knots[1].heard - knots[0].heard) / float64(knots[1].tick-knots[0].tick) * float64(old.Resolution)
	metre, leadIn := leadInFor(old, knots[0], quarter)
	metres := []chart.Metre{metre}
	for i, m := range old.Metres {
		m.Tick += leadIn
		if i > 0 || leadIn == 0 || m.Beats != metre.Beats || m.Unit != metre.Unit {
			metres = append(metres, m)
		}
	}
	var tempos []chart.Tempo
	var tick int64
	var reached float64 // seconds. Each tempo starts from here, so that rounding does not add up
	for _, knot := range knots {
		end := knot.tick + leadIn
		if end == tick {
			continue
		}
		quarters := float64(end-tick) / float64(old.Resolution)
		length := min(max(duration((knot.heard-reached)/quarters).Round(time.Microsecond), shortestQuarter), longestQuarter)
		tempos = append(tempos, chart.Tempo{Tick: tick, Quarter: length})
		tick = end
		reached += quarters * length.Seconds()
	}
	return chart.NewGrid(old.Resolution, tempos, metres), leadIn
}

// fromBarLine moves the first knot back to its bar line, at its own tempo, if the recording has started by then.
func fromBarLine(grid chart.Grid, knots []beat) []beat {
	_, offset := grid.Bar(knots[0].tick)
	line := beat{tick: knots[0].tick - offset}
	line.heard = between(knots[0], knots[1], line.tick)
	if line.heard < 0 {
		return knots
	}
	return append([]beat{line}, knots[1:]...)
}

// leadInFor returns the bars to add in front of a song, so that the wait for its first knot passes at about the tempo
// of a quarter note of some seconds. They are whole bars, or one short bar if the wait is under half of one.
func leadInFor(grid chart.Grid, first beat, quarter float64) (_ chart.Metre, ticks int64) {
	const unheard = 0.005 // seconds
	metre := grid.Metres[0]
	if second := grid.MetreAt(grid.BarTick(2)); grid.BarTicks(second) > grid.BarTicks(metre) { // the first is a pickup
		metre = chart.Metre{Beats: second.Beats, Unit: second.Unit}
	}
	missing := first.heard/max(quarter, shortestBeat/4)*float64(grid.Resolution) - float64(first.tick)
	bars := int64(math.Round(missing / float64(grid.BarTicks(metre))))
	if bars > 0 || first.tick > 0 || first.heard < unheard {
		return metre, max(0, bars) * grid.BarTicks(metre)
	}
	unit := float64(grid.BarTicks(metre)) / float64(metre.Beats)
	metre.Beats = max(1, round(missing/unit))
	return metre, grid.BarTicks(metre)
}
