package fretsfile

import (
	"math"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// withWholeBars returns a grid in which the metre changes only on bar lines, since Clone Hero cannot cut a bar short.
// Such a bar gets a metre of its own. If no metre is exactly as long, it gets the nearest, and a tempo that keeps its time.
func withWholeBars(grid chart.Grid) chart.Grid {
	var tempos []chart.Tempo
	var metres []chart.Metre
	var shift int64 // how much later the ticks have become
	copyTempos := func(from, to int64) {
		tempos = append(tempos, chart.Tempo{Tick: from + shift, Quarter: grid.TempoAt(from).Quarter})
		for _, t := range grid.Tempos {
			if t.Tick > from && t.Tick < to {
				tempos = append(tempos, chart.Tempo{Tick: t.Tick + shift, Quarter: t.Quarter})
			}
		}
	}
	var copied int64 // the tick up to which the tempos have been copied
	for i, m := range grid.Metres {
		metres = append(metres, chart.Metre{Tick: m.Tick + shift, Beats: m.Beats, Unit: m.Unit})
		if i+1 == len(grid.Metres) {
			break
		}
		end := grid.Metres[i+1].Tick
		start := end - (end-m.Tick)%grid.BarTicks(m)
		if start == end {
			continue
		}
		short := nearestMetre(end-start, grid.Resolution)
		short.Tick = start + shift
		metres = append(metres, short)
		if ticks := grid.BarTicks(short); ticks != end-start {
			copyTempos(copied, start)
			quarter := (grid.Time(end) - grid.Time(start)) * time.Duration(grid.Resolution) / time.Duration(ticks)
			tempos = append(tempos, chart.Tempo{Tick: start + shift, Quarter: max(quarter, time.Microsecond)})
			shift += ticks - (end - start)
			copied = end
		}
	}
	copyTempos(copied, math.MaxInt64)
	return chart.NewGrid(grid.Resolution, tempos, metres)
}

// nearestMetre returns the plainest metre whose bar is nearest to some ticks.
func nearestMetre(ticks, resolution int64) chart.Metre {
	const shortestUnit, mostBeats = 32, 255
	unit := int64(4)
	for ticks*unit%(4*resolution) != 0 && unit < shortestUnit && 4*resolution%(2*unit) == 0 {
		unit *= 2
	}
	beats := (ticks*unit + 2*resolution) / (4 * resolution)
	return chart.Metre{Beats: int(min(max(beats, 1), mostBeats)), Unit: int(unit)}
}
