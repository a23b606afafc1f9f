package library

import (
	"math"
	"strings"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
)

// Nearest returns the index of the one of a part's charts that is most like level; of two, the easier.
// For a number, that is the one whose rating is nearest.
func Nearest(charts []chart.Chart, level chart.Level) int { return levelsOf(charts).nearest(level) }

// levelIndex returns the index of the chart with a level's name or, failing that, with its synonym, or -1.
func levelIndex(charts []chart.Chart, level chart.Level) int { return levelsOf(charts).index(level) }

// levelList is the levels of a part, easiest first. They may be charts, or only what an index remembers of them.
type levelList struct {
	count  int
	name   func(i int) chart.Level
	rating func(i int) float64
}

func levelsOf(charts []chart.Chart) levelList {
	return levelList{
		count:  len(charts),
		name:   func(i int) chart.Level { return charts[i].Level },
		rating: func(i int) float64 { return arrange.Rating(charts[i]) },
	}
}

func (l levelList) nearest(level chart.Level) int {
	if i := l.index(level); i >= 0 {
		return i
	}
	if wanted, isNumber := level.Rating(); isNumber {
		return l.least(func(i int) float64 { return math.Abs(l.rating(i) - wanted) })
	}
	wanted, known := level.Rank()
	if !known {
		return l.nearest(chart.Normal)
	}
	return l.least(func(i int) float64 {
		rank, known := l.name(i).Rank()
		if !known { // the charts are taken to be spread evenly over the ranks
			rank = (2*i + 1) * len(chart.Levels) / (2 * l.count)
		}
		return math.Abs(float64(rank - wanted))
	})
}

func (l levelList) index(level chart.Level) int {
	for i := range l.count {
		if strings.EqualFold(string(l.name(i)), string(level)) {
			return i
		}
	}
	for i := range l.count {
		if l.name(i).Plain() == level.Plain() {
			return i
		}
	}
	return -1
}

// least returns the index of the first level at the least distance.
func (l levelList) least(distance func(i int) float64) int {
	best := 0
	leastDistance := math.Inf(1)
	for i := range l.count {
		if d := distance(i); d < leastDistance {
			best = i
			leastDistance = d
		}
	}
	return best
}
