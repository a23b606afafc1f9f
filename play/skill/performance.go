package skill

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/play/judge"
)

// worthCurve is the share of its rating that a play is worth, by its accuracy. Straight lines join the points.
// It starts above what mashing the keys can score, and ends level, so that polishing an easy chart earns nothing.
var worthCurve = [...]struct{ accuracy, share float64 }{
	{0.70, 0},
	{0.80, 0.70},
	{0.90, 0.92},
	{0.93, 1},
	{0.96, 1.10},
	{0.98, 1.25},
}

// Performance is what one play shows of its player. It is zero for a play that shows nothing.
type Performance struct {
	// Rating is that of the notes that were hit with a Good or better or were lone slips, at the play's speed.
	// A chart's rating comes from its hardest bars, and a player who skips those has not earned it.
	Rating float64
	// Accuracy is under the standard windows, whichever were played with.
	Accuracy float64
	// Spread is the standard deviation of the presses' timing.
	Spread   time.Duration
	Patterns PatternResults
}

// Measure judges a replay again under the standard windows, and returns what it shows.
// The caller decides which plays count: this does not ask whether the play was whole and unaided.
func Measure(r judge.Replay) Performance {
	rules := r.Rules
	rules.Windows = judge.Standard.Windows
	rules.Early = judge.Standard.Early
	rules.CountStrays = true
	j := judge.Run(r.Chart, rules, r.Inputs)

	c := r.Chart
	hits := j.Hits()
	if rules.AutoHolds { // the player had only to tap
		c = c.WithoutHolds()
		hits = headsOf(hits)
	}
	var earned float64
	for _, hit := range hits {
		earned += hit.Accuracy()
	}
	return Performance{
		Rating:   arrange.RatingAt(notesHit(c, hits), r.Speed),
		Accuracy: earned / float64(max(1, len(hits)+j.Tally().Wrong+j.Tally().Exploded)),
		Spread:   judge.TimingOf(slices.Values(hits)).Spread,
		Patterns: comparePatterns(c, r.Speed, hits),
	}
}

// Worth returns the skill that the play is evidence of. At 93% it is the play's rating.
func (p Performance) Worth() float64 {
	if p.Accuracy <= worthCurve[0].accuracy {
		return 0
	}
	for i, to := range worthCurve {
		if p.Accuracy < to.accuracy {
			from := worthCurve[i-1]
			along := (p.Accuracy - from.accuracy) / (to.accuracy - from.accuracy)
			return p.Rating * (from.share + along*(to.share-from.share))
		}
	}
	return p.Rating * worthCurve[len(worthCurve)-1].share
}

// headsOf returns some hits without their releases.
func headsOf(hits []judge.Hit) []judge.Hit {
	heads := make([]judge.Hit, len(hits))
	for i, hit := range hits {
		heads[i].Head = hit.Head
	}
	return heads
}

// slipReach is how many notes on each side of a fault must have been hit for it to be a mere slip.
const slipReach = 8

// notesHit returns the chart of the notes that were hit with a Good or better. It includes slips, which cost accuracy
// already. Otherwise a chart could be played again and again for the luck of having none in its hardest bar.
func notesHit(c chart.Chart, hits []judge.Hit) chart.Chart {
	isFault := func(hit judge.Hit) bool { return hit.Head.Judgement > judge.Good }
	isAlone := func(i int) bool {
		before := hits[max(0, i-slipReach):i]
		after := hits[i+1 : min(len(hits), i+1+slipReach)]
		return !slices.ContainsFunc(before, isFault) && !slices.ContainsFunc(after, isFault)
	}
	notes := make([]chart.LaneNote, 0, len(c.Notes))
	for i, n := range c.Notes {
		if !isFault(hits[i]) || isAlone(i) {
			notes = append(notes, n)
		}
	}
	c.Notes = notes
	return c
}
