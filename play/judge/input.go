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

// The kinds of input.
const (
	Press Kind = iota
	Release
	Speed
	PedalDown // on piano lanes, as are those below
	PedalUp
	Touch // a press that may take no note, because wait mode has not come to it
)

// tapLength is how long autoplay keeps a key down for a tap, where there is time.
const tapLength = 70 * time.Millisecond

// Autoplay returns the inputs of a perfect play of c, in time order.
func Autoplay(c chart.Chart) []Input {
	inputs := make([]Input, 0, 2*len(c.Notes))
	lastRelease := make([]int, c.Lanes) // index in inputs; 0 is always a press, so it means none
	for _, n := range c.Notes {
		if i := lastRelease[n.Lane]; i > 0 {
			inputs[i].Time = min(inputs[i].Time, n.Time)
		}
		inputs = append(inputs,
			Input{Time: n.Time, Kind: Press, Lane: n.Lane},
			Input{Time: n.Time + cmp.Or(n.Length, n.Sounds, tapLength), Kind: Release, Lane: n.Lane})
		lastRelease[n.Lane] = len(inputs) - 1
	}
	slices.SortStableFunc(inputs, func(a, b Input) int { return cmp.Compare(a.Time, b.Time) })
	return inputs
}
