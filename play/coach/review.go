package coach

import (
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/judge"
)

// WeakSpot is a passage that went badly in one pass.
type WeakSpot struct {
	Passage
	Accuracy float64 // of its worst bar
}

// WeakSpots returns up to count passages that went worst in one pass through a chart, the weakest first.
// The pass may cover only some of the chart.
func WeakSpots(grid chart.Grid, whole chart.Chart, pass *judge.Judge, count int) []WeakSpot {
	var now time.Time // one pass has no history, so any date will do
	attempts := AttemptsOf(grid, pass, now)
	for i := range attempts {
		attempts[i].Speed = 1 // or else every bar of a slow pass would be weak
	}
	c := newCoach(grid, whole)
	c.Record(attempts...)

	var spots []WeakSpot
	for _, passage := range c.Weakest(count, now) {
		spot := WeakSpot{Passage: passage, Accuracy: 1}
		spot.Speed *= min(1, pass.Slowest())
		for _, a := range attempts {
			if spot.Has(a.Bar) {
				spot.Accuracy = min(spot.Accuracy, a.Accuracy)
			}
		}
		spots = append(spots, spot)
	}
	return spots
}
