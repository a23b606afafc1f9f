// Package graph works out the columns of the graphs that the built-in screens show. It draws nothing.
package graph

import (
	"math"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/session"
)

// How many columns each graph has.
const (
	densityColumns   = 60
	accuracyColumns  = 32
	histogramColumns = 31 // odd, so that one column is centred on the note
)

// Density returns how busy a session's chart is along its song, from 0 to 1 at the busiest.
func Density(s session.Session) []float64 {
	counts := make([]float64, densityColumns)
	for _, n := range s.Chart.Notes {
		counts[columnAt(n.Time, chart.Span{To: s.Song.Length}, densityColumns)]++
	}
	return scaleToOne(counts)
}

// AccuracyAlong returns a play's accuracy along its span. It is NaN, a gap in the graph, where there were no notes.
func AccuracyAlong(r session.Result) []float64 {
	sums := make([]float64, accuracyColumns)
	counts := make([]float64, accuracyColumns)
	for i, hit := range r.Judge.Hits() {
		column := columnAt(r.Judge.Chart().Notes[i].Time, r.Span, accuracyColumns)
		sums[column] += hit.Accuracy()
		counts[column]++
	}
	for column, count := range counts {
		sums[column] /= count
	}
	return sums
}

// Histogram returns how many of a play's hits fell at each offset, from the earliest that counts to
// the latest. The tallest column is 1.
func Histogram(r session.Result) []float64 {
	counts := make([]float64, histogramColumns)
	widest := float64(r.Rules.Widest())
	for _, hit := range r.Judge.Hits() {
		if hit.Head.Judgement != judge.Miss {
			share := (float64(hit.Head.Off)/widest + 1) / 2
			counts[int(math.Round(share*(histogramColumns-1)))]++
		}
	}
	return scaleToOne(counts)
}

// columnAt returns which of some equal columns across a span a time falls in.
func columnAt(t time.Duration, span chart.Span, columns int) int {
	share := float64(t-span.From) / float64(max(1, span.Length()))
	return min(max(int(share*float64(columns)), 0), columns-1)
}

func scaleToOne(counts []float64) []float64 {
	most := max(1, slices.Max(counts))
	for i := range counts {
		counts[i] /= most
	}
	return counts
}
