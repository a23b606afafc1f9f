package library

import (
	"fmt"
	"math"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
)

const (
	// highestRating is beyond any chart. It keeps a number of any length within the arranger's arithmetic.
	highestRating = 1000
	// ratingTolerance is how far a chart's rating may be from the one asked for before the player is told.
	ratingTolerance = 0.2
)

// Rated returns the chart that comes nearest to a rating, under the name of that number.
func Rated(arranger *arrange.Arranger, rating float64) chart.Chart {
	c := arranger.Rated(min(rating, highestRating))
	c.Level = chart.RatedLevel(rating)
	return c
}

// RatingRange is the ratings that a part can be arranged to on some lanes, to one decimal place, as levels are.
type RatingRange struct{ Least, Most float64 }

// Clamp returns the rating in the range that is nearest to a number.
func (r RatingRange) Clamp(rating float64) float64 { return min(max(rating, r.Least), r.Most) }

// RangeOf returns the ratings that an arranger can reach.
func RangeOf(arranger *arrange.Arranger) RatingRange {
	least, most := arranger.Range()
	return RatingRange{Least: toTenths(min(least, most)), Most: toTenths(most)}
}

func toTenths(rating float64) float64 { return math.Round(rating*10) / 10 }

// MissedRating says why a chart that was arranged to a number has another rating.
// It is empty if the chart is what was asked for, or is of any other level.
func (p Picked) MissedRating() string {
	if p.arranger == nil {
		return ""
	}
	c := p.Chart
	wanted, _ := c.Level.Rating()
	got := arrange.Rating(c)
	if toTenths(got) == wanted {
		return ""
	}
	subject := fmt.Sprintf("part %s can bear on %d lanes", p.Part.ID, c.Lanes)
	switch reach := RangeOf(p.arranger); {
	case wanted > reach.Most && wanted > got:
		return fmt.Sprintf("level %s is above the most that %s: this is its hardest chart, rated %.1f", c.Level, subject, got)
	case wanted < reach.Least && wanted < got:
		return fmt.Sprintf("level %s is below the least that %s: this is its easiest chart, rated %.1f", c.Level, subject, got)
	case math.Abs(got-wanted) > ratingTolerance:
		return fmt.Sprintf("the nearest to level %s that %s is rated %.1f", c.Level, subject, got)
	}
	return ""
}
