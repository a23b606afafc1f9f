package progress

import (
	"math"
	"time"

	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/play/internal/describe"
	"github.com/stavefall/stavefall/play/skill"
)

// The ends of each plot's axis are multiples of these.
const (
	skillStep    = 1
	accuracyStep = 0.05
	spreadStep   = 5 // in milliseconds
)

// page is the player's progress in one number of lanes, ready to be drawn.
type page struct {
	skill.Progress
	lanes       int
	first, last string // the dates
	weakest     string // one of verdicts

	skill, accuracy, spread plot
}

// noPage stands for the page of a player who has none.
var noPage = page{weakest: "unknown"}

// plot is a series between two round numbers.
type plot struct {
	shares      []float64 // from 0 at least to 1 at most; NaN where there is no number
	least, most float64
}

func newPage(lanes int, progress skill.Progress, zone *time.Location) page {
	var skills, accuracies, spreads []float64
	for _, point := range progress.History {
		skills = append(skills, point.Skill)
		accuracies = append(accuracies, point.Accuracy)
		if point.Spread > 0 {
			spreads = append(spreads, describe.Milliseconds(point.Spread))
		} else {
			spreads = append(spreads, math.NaN()) // no note was hit
		}
	}
	p := page{
		Progress: progress,
		lanes:    lanes,
		first:    progress.First.In(zone).Format(time.DateOnly),
		last:     progress.Last.In(zone).Format(time.DateOnly),
		weakest:  verdictOf(progress.Patterns),
		skill:    plotOf(skills, skillStep),
		accuracy: plotOf(accuracies, accuracyStep),
		spread:   plotOf(spreads, spreadStep),
	}
	for i := range p.Bests {
		p.Bests[i].Title = text.Line(p.Bests[i].Title)
	}
	return p
}

// plotOf fits an axis to some numbers, none of which is negative. The least of them lies above the bottom, unless it is 0.
func plotOf(numbers []float64, step float64) plot {
	lowest := math.Inf(1)
	highest := 0.0
	for _, n := range numbers {
		if !math.IsNaN(n) {
			lowest = min(lowest, n)
			highest = max(highest, n)
		}
	}
	const slack = 1e-9 // so that a rounding error does not add a step
	p := plot{
		least: step * max(0, math.Ceil(min(lowest, highest)/step-slack)-1),
		most:  step * max(1, math.Ceil(highest/step-slack)),
	}
	for _, n := range numbers {
		p.shares = append(p.shares, (n-p.least)/(p.most-p.least))
	}
	return p
}

// verdictOf returns one of verdicts. It takes two patterns that are known to say that none is weak.
func verdictOf(results skill.PatternResults) string {
	if weakest, found := results.Weakest(); found {
		return weakest.String()
	}
	known := 0
	for _, result := range results {
		if result.Known() {
			known++
		}
	}
	if known < 2 {
		return "unknown"
	}
	return "none"
}
