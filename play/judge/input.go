package judge

import (
	"cmp"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// Input is something that the player did, in song time with every offset applied.
// A pause takes no song time, so it shows only in the keys that it releases.
type Input struct {
	Time  time.Duration
	Kind  Kind
	Lane  int
	Speed float64 // for Kind Speed; above 0
}

// Kind tells inputs apart.
type Kind uint8

// The kinds of input. Replays store their numbers.
const (
	Press Kind = iota
	Release
	Speed     // the song's speed has changed
	PedalDown // on piano lanes only
	PedalUp   // on piano lanes only
	Touch     // a press that may take no note, because wait mode has not come to it
)

// tapLength is how long autoplay keeps a key down for a tap, where there is time.
const tapLength = 70 * time.Millisecond

// Autoplay returns the inputs of a perfect play of a chart, in time order.
func Autoplay(c chart.Chart) []Input { return appendAutoplay(nil, c) }

// Autoplay applies the inputs of a perfect play of the whole chart. They are made in the list that records them,
// because a chart of millions of notes has no room for two copies.
func (j *Judge) Autoplay() {
	recorded := len(j.inputs)
	inputs := appendAutoplay(j.inputs, j.chart)
	j.inputs = inputs[:recorded]
	j.outcomes = slices.Grow(j.outcomes, 2*len(j.chart.Notes)) // a head and a release for each
	for _, in := range inputs[recorded:] {
		j.Apply(in)
	}
}

func appendAutoplay(inputs []Input, c chart.Chart) []Input {
	first := len(inputs)
	inputs = slices.Grow(inputs, 2*len(c.Notes))
	latestRelease := slices.Repeat([]int{none}, c.Lanes) // for each lane, an index in inputs
	for _, n := range c.Notes {
		if i := latestRelease[n.Lane]; i != none { // a key must be up before it is pressed again
			inputs[i].Time = min(inputs[i].Time, n.Time)
		}
		inputs = append(inputs,
			Input{Time: n.Time, Kind: Press, Lane: n.Lane},
			Input{Time: n.Time + cmp.Or(n.Length, n.Sounds, tapLength), Kind: Release, Lane: n.Lane})
		latestRelease[n.Lane] = len(inputs) - 1
	}
	slices.SortStableFunc(inputs[first:], func(a, b Input) int { return cmp.Compare(a.Time, b.Time) })
	return inputs
}
