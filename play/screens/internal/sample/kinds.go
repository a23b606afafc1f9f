package sample

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// WithOpenLane returns a chart with one more lane, for open notes, if there can be one.
func WithOpenLane(c chart.Chart) chart.Chart {
	if c.Lanes < chart.MaxLanes {
		c.Lanes++
	}
	return c
}

// WithEveryKind returns a chart in which the second from some time on has one of each kind of note and hazard,
// in a solo. Its last two notes are a phrase of star power. Piano lanes have no such kinds, and stay as they are.
func WithEveryKind(c chart.Chart, from time.Duration) chart.Chart {
	if c.Piano() {
		return c
	}
	at := func(tenths time.Duration) time.Duration { return from + tenths*time.Second/10 }
	last := c.Lanes - 1
	lane := func(wanted int) int { return wanted % max(1, last) }
	open := chart.LaneNote{Time: at(4), Lane: last, Kind: chart.Open}
	if slices.ContainsFunc(c.Notes, func(n chart.LaneNote) bool { return n.Lane == last }) {
		open.Kind = chart.Plain // it has no lane of its own
	}
	before := c.Within(chart.Span{To: from}).Notes
	after := c.Notes[c.FirstAt(at(10)):]
	c.Notes = slices.Concat(before, []chart.LaneNote{
		{Time: at(0), Length: at(3) - from, Lane: lane(0), Kind: chart.Roll},
		{Time: at(1), Lane: lane(1), Kind: chart.Lift},
		open,
		{Time: at(5), Lane: lane(0)},
		{Time: at(5), Length: at(2) - from, Lane: lane(1)},
	}, after)
	c.Hazards = []chart.Hazard{{Time: at(1), Lane: lane(2)}, {Time: at(3), Lane: lane(2), Kind: chart.Fake}}
	c.StarPower = []chart.Span{{From: at(5), To: at(6)}}
	c.Solos = []chart.Span{{From: at(-10), To: at(10)}}
	return c.Playable()
}
