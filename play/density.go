package play

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// densitySlices is how many bars a density graph has.
const densitySlices = 60

// density returns how busy a chart is along a song of the given length, with the busiest slice at 1.
func density(c chart.Chart, length time.Duration) []float64 {
	counts := make([]float64, densitySlices)
	for _, n := range c.Notes {
		counts[slice(n.Time, chart.Span{To: length}, densitySlices)]++
	}
	return normalised(counts)
}

// slice returns which of count equal slices of span t falls in.
func slice(t time.Duration, span chart.Span, count int) int {
	return min(max(int(float64(t-span.From)/float64(max(1, span.Length()))*float64(count)), 0), count-1)
}

func normalised(counts []float64) []float64 {
	most := max(1, slices.Max(counts))
	for i := range counts {
		counts[i] /= most
	}
	return counts
}
