package arrange

import (
	"math"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/numeric"
)

// How many hundredths a chart's rating may be from the one asked for,
const (
	closeEnough    = 6  // before no better is looked for at all
	acceptableMiss = 15 // before none is looked for within another level's limits
)

// Range returns the ratings of the easiest and of the hardest chart that the part can bear.
func (a *Arranger) Range() (least, most float64) {
	return Rating(a.within(levelLimits[0].scaled(0))), Rating(a.within(levelLimits[len(levelLimits)-1]))
}

// Rated returns the chart whose rating comes nearest to a number, which becomes its level. For a number outside
// Range that is the easiest or the hardest there is.
//
// It takes the limits of the easiest level that reaches the number, and searches for the share of their quota
// that just does so. If a whole repeated pattern enters at once and overshoots, it tries the next level's.
func (a *Arranger) Rated(rating float64) chart.Chart {
	wanted := int(math.Round(rating * 100))
	var best chart.Chart
	bestMiss := math.MaxInt
	reaches := func(l limits) bool {
		c := a.within(l)
		got := hundredths(c, 1)
		if miss := numeric.Abs(got - wanted); miss < bestMiss {
			best = c
			bestMiss = miss
		}
		return got >= wanted
	}
	for _, l := range levelLimits {
		if !reaches(l) {
			continue
		}
		for low, high := 0, fullQuota-1; low <= high && bestMiss > closeEnough; {
			if parts := (low + high) / 2; reaches(l.scaled(parts)) {
				high = parts - 1
			} else {
				low = parts + 1
			}
		}
		if bestMiss <= acceptableMiss || wanted < hundredthsOfEasiest {
			break
		}
	}
	best.Level = chart.RatedLevel(rating)
	return best
}

// hundredthsOfEasiest is about the rating of a note every few seconds. No other level has an easier chart than that.
const hundredthsOfEasiest = 100

// within returns the fullest chart within some limits.
func (a *Arranger) within(l limits) chart.Chart {
	l = l.on(a.lanes)
	a.thinner.reset()
	kept := a.thinner.grow(l)
	return chart.Chart{Part: a.part, Lanes: a.lanes, Notes: a.laneNotes(kept, a.thinner.keys, l)}
}
