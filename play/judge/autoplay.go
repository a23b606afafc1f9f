package judge

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// How autoplay moves its keys, in song time.
const (
	// tapLength is how long a key stays down for a tap, or before a lift, where there is time.
	tapLength = 70 * time.Millisecond
	// rollStep is the time from one tap of a roll to the next. It keeps a roll alive at the slowest speed.
	rollStep = 2 * chart.ChordSpread
	// liftReach is how long before a lift a key stays down rather than come up, which would take the lift early.
	// It is more than the widest window at the fastest speed.
	liftReach = 500 * time.Millisecond
)

// Autoplay returns the inputs of a perfect play of a chart under the Standard rules, in time order.
func Autoplay(c chart.Chart) []Input { return Standard.Autoplay(c) }

// Autoplay returns the inputs of a perfect play of a chart under the rules, in time order.
func (r Rules) Autoplay(c chart.Chart) []Input { return r.appendAutoplay(nil, c) }

// Autoplay applies the inputs of a perfect play of the whole chart. They are made in the list that records them,
// because a chart of millions of notes has no room for two copies.
func (j *Judge) Autoplay() {
	recorded := len(j.inputs)
	inputs := j.rules.appendAutoplay(j.inputs, j.chart)
	j.inputs = inputs[:recorded]
	j.outcomes = slices.Grow(j.outcomes, 2*len(j.chart.Notes)) // a head and a release for each
	for _, in := range inputs[recorded:] {
		j.Apply(in)
	}
}

func (r Rules) appendAutoplay(inputs []Input, c chart.Chart) []Input {
	a := autoplayer{
		chart:  c,
		mines:  newMinefield(c, Standard).byLane, // it keeps off them even where they would not go off
		inputs: slices.Grow(inputs, 2*len(c.Notes)),
		keys:   slices.Repeat([]autoKey{{release: none}}, c.Lanes),
	}
	for _, n := range c.Notes {
		kind := r.KindOf(n)
		switch kind {
		case chart.Roll:
			a.roll(n)
		case chart.Lift:
			a.lift(n)
		case chart.Plain, chart.Open:
			a.tap(n.Lane, n.Time, n.Time+cmp.Or(n.Length, n.Sounds, tapLength))
		}
		a.keys[n.Lane].lifted = kind == chart.Lift
	}
	slices.SortStableFunc(a.inputs[len(inputs):], func(a, b Input) int { return cmp.Compare(a.Time, b.Time) })
	return a.inputs
}

// autoplayer writes the inputs for a chart's notes, one note after another.
type autoplayer struct {
	chart  chart.Chart
	mines  [][]int // as in a minefield
	inputs []Input
	keys   []autoKey // by lane
}

type autoKey struct {
	release int  // the index in the inputs of the latest, or none
	lifted  bool // that release plays a lift
}

// tap presses a key at one time, and releases it at another or at the lane's next mine.
func (a *autoplayer) tap(lane int, down, up time.Duration) {
	key := &a.keys[lane]
	if key.release != none { // a key must be up before it is pressed again
		a.inputs[key.release].Time = min(a.inputs[key.release].Time, down)
	}
	_, nextMine := a.minesAround(lane, down)
	a.inputs = append(a.inputs,
		Input{Time: down, Kind: Press, Lane: lane},
		Input{Time: min(up, nextMine), Kind: Release, Lane: lane})
	key.release = len(a.inputs) - 1
}

func (a *autoplayer) roll(n chart.LaneNote) {
	for at := n.Time; at == n.Time || at < n.End()-chart.ChordSpread; at += rollStep {
		a.tap(n.Lane, at, at+rollStep/2)
	}
}

func (a *autoplayer) lift(n chart.LaneNote) {
	mine, _ := a.minesAround(n.Lane, n.Time)
	down := max(n.Time-tapLength, mine+(n.Time-mine)/2+1) // nearer to the lift than to the mine
	if key := a.keys[n.Lane]; key.release != none {
		release := &a.inputs[key.release]
		mineBetween := mine >= a.inputs[key.release-1].Time
		if !key.lifted && !mineBetween && n.Time-release.Time < liftReach {
			release.Time = n.Time
			return
		}
		down = min(max(down, release.Time), n.Time)
	}
	a.tap(n.Lane, down, n.Time)
}

// minesAround returns the times of a lane's last mine before t, and of its first from t on. Without one, that time is far off.
func (a *autoplayer) minesAround(lane int, t time.Duration) (before, after time.Duration) {
	before = -math.MaxInt64 / 2
	after = math.MaxInt64
	mines := a.mines[lane]
	next := firstMineAt(a.chart.Hazards, mines, t)
	if next > 0 {
		before = a.chart.Hazards[mines[next-1]].Time
	}
	if next < len(mines) {
		after = a.chart.Hazards[mines[next]].Time
	}
	return before, after
}
