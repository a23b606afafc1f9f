package arrange

import (
	"cmp"
	"slices"

	"github.com/stavefall/stavefall/chart"
)

// piece is a part of a drum kit. They lie in the lanes in this order.
type piece uint8

const (
	kick piece = iota
	snare
	hiHat
	tom
	cymbal
	percussion
)

// pieceWeight is how much each piece carries the groove.
var pieceWeight = [...]int16{kick: 120, snare: 140, hiHat: 0, tom: 70, cymbal: 40, percussion: 10}

// pieceOf knows the General MIDI drum keys.
func pieceOf(pitch uint8) piece {
	switch pitch {
	case 35, 36:
		return kick
	case 37, 38, 39, 40:
		return snare
	case 42, 44, 46:
		return hiHat
	case 41, 43, 45, 47, 48, 50:
		return tom
	case 49, 51, 52, 53, 55, 57, 59:
		return cymbal
	}
	return percussion
}

// kit gives each drum one lane for the whole song.
type kit struct {
	lanes   [256]int8 // by pitch
	scratch []chart.LaneNote
}

// kitOf starts with a lane for each drum that is played, and joins neighbours until they fit:
// drums of one piece first, and the least played before the busiest.
func kitOf(notes []chart.Note, lanes int) (k kit) {
	type group struct {
		pitches []uint8
		hits    int
	}
	var hits [len(k.lanes)]int
	for _, n := range notes {
		hits[n.Pitch]++
	}
	var groups []group
	for pitch, count := range hits {
		if count > 0 {
			groups = append(groups, group{[]uint8{uint8(pitch)}, count})
		}
	}
	slices.SortStableFunc(groups, func(a, b group) int { return cmp.Compare(pieceOf(a.pitches[0]), pieceOf(b.pitches[0])) })
	loss := func(i int) int { // of joining group i to the one before
		a, b := groups[i-1], groups[i]
		apart := 1
		switch left := pieceOf(a.pitches[len(a.pitches)-1]); left {
		case pieceOf(b.pitches[0]):
			apart = 0
		case kick: // it keeps a lane of its own longest, and then the snare
			apart = 3
		case snare:
			apart = 2
		}
		return a.hits + b.hits + apart*len(notes)
	}
	for len(groups) > lanes {
		best := 1
		for i := 2; i < len(groups); i++ {
			if loss(i) < loss(best) {
				best = i
			}
		}
		groups[best-1] = group{append(groups[best-1].pitches, groups[best].pitches...), groups[best-1].hits + groups[best].hits}
		groups = slices.Delete(groups, best, best+1)
	}
	for i, g := range groups {
		for _, pitch := range g.pitches {
			k.lanes[pitch] = int8((2*i + 1) * lanes / (2 * len(groups)))
		}
	}
	return k
}

// lead gives each row the lane and the weight of its main drum.
func (k *kit) lead(rows []row, notes []chart.Note) {
	for i := range rows {
		main := k.keys(&rows[i], notes)[0]
		rows[i].lane = int8(main.Lane)
		rows[i].weight += pieceWeight[pieceOf(main.Pitch)]
	}
}

// keys returns a row's drums, weightiest first, in a list that lasts until the next call.
// Like any chord they rise in pitch from left to right; a drum that would not is left out.
func (k *kit) keys(r *row, notes []chart.Note) []chart.LaneNote {
	var seen [len(k.lanes)]bool
	keys := k.scratch[:0]
	for _, n := range notes[r.from:r.to] {
		if !seen[n.Pitch] {
			seen[n.Pitch] = true
			keys = append(keys, chart.LaneNote{Time: r.time, Lane: int(k.lanes[n.Pitch]), Pitch: n.Pitch})
		}
	}
	slices.SortFunc(keys, func(a, b chart.LaneNote) int {
		return cmp.Or(cmp.Compare(pieceWeight[pieceOf(b.Pitch)], pieceWeight[pieceOf(a.Pitch)]), cmp.Compare(a.Pitch, b.Pitch))
	})
	k.scratch = keys[:0]
	for _, n := range keys {
		if !slices.ContainsFunc(k.scratch, func(o chart.LaneNote) bool { return cmp.Compare(o.Lane, n.Lane) != cmp.Compare(o.Pitch, n.Pitch) }) {
			k.scratch = append(k.scratch, n)
		}
	}
	return k.scratch
}
