package session

import (
	"cmp"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// outlyingPercent is the share of a found grid's time, at each extreme of tempo, that its range leaves out.
// Pauses and the silence before the first note lie there.
const outlyingPercent = 5

// Tempo sums up how fast a song goes, in quarter notes a minute.
type Tempo struct{ Usual, Slowest, Fastest float64 }

// TempoOf returns a song's tempo. On the file's grid, the usual one is that which lasts longest.
// A found grid has a tempo for nearly every beat, so there it is the median over the song's time.
func TempoOf(song *chart.Song) Tempo {
	grid := song.Grid
	byBPM := func(a, b chart.Tempo) int { return cmp.Compare(b.Quarter, a.Quarter) }
	if song.GridSource() == chart.FileGrid {
		return Tempo{
			Usual:   grid.MainTempo(song.Length).BPM(),
			Slowest: slices.MinFunc(grid.Tempos, byBPM).BPM(),
			Fastest: slices.MaxFunc(grid.Tempos, byBPM).BPM(),
		}
	}

	type stretch struct {
		chart.Tempo
		length time.Duration
	}
	stretches := make([]stretch, len(grid.Tempos))
	end := song.Length
	for i, tempo := range slices.Backward(grid.Tempos) {
		start := min(max(grid.Time(tempo.Tick), 0), end)
		stretches[i] = stretch{Tempo: tempo, length: end - start}
		end = start
	}
	slices.SortFunc(stretches, func(a, b stretch) int { return byBPM(a.Tempo, b.Tempo) })
	percentile := func(percent time.Duration) float64 {
		remaining := song.Length / 100 * percent
		for _, s := range stretches {
			remaining -= s.length
			if remaining < 0 {
				return s.BPM()
			}
		}
		return grid.Tempos[0].BPM() // the song has no length
	}
	return Tempo{Usual: percentile(50), Slowest: percentile(outlyingPercent), Fastest: percentile(100 - outlyingPercent)}
}
