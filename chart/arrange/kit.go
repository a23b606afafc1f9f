package arrange

import (
	"cmp"
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/gm"
)

// drumWeight is how much each family of drums carries the groove.
var drumWeight = [...]int16{gm.Kick: 120, gm.Snare: 140, gm.HiHat: 0, gm.Tom: 70, gm.Cymbal: 40, gm.Percussion: 10}

// pitchValues is how many values a note's pitch can hold.
const pitchValues = 256

// kit gives each drum one lane for the whole song.
type kit struct {
	lanes   [pitchValues]int8 // by pitch
	scratch []chart.LaneNote
}

// drumGroup is drums that share a lane.
type drumGroup struct {
	pitches []uint8
	hits    int
}

// kitOf starts with a group for each drum that is played, and joins neighbouring groups until they fit the lanes.
func kitOf(notes []chart.Note, lanes int) (k kit) {
	groups := playedDrums(notes)
	for len(groups) > lanes {
		best := 0
		for i := 1; i+1 < len(groups); i++ {
			if joinCost(groups[i], groups[i+1], len(notes)) < joinCost(groups[best], groups[best+1], len(notes)) {
				best = i
			}
		}
		groups[best].pitches = append(groups[best].pitches, groups[best+1].pitches...)
		groups[best].hits += groups[best+1].hits
		groups = slices.Delete(groups, best+1, best+2)
	}
	for i, g := range groups {
		lane := (2*i + 1) * lanes / (2 * len(groups)) // fewer groups than lanes are spread evenly
		for _, pitch := range g.pitches {
			k.lanes[pitch] = int8(lane)
		}
	}
	return k
}

// playedDrums returns a group for each pitch of notes, in the order of the lanes.
func playedDrums(notes []chart.Note) (groups []drumGroup) {
	var hits [pitchValues]int
	for _, n := range notes {
		hits[n.Pitch]++
	}
	for pitch, count := range hits {
		if count > 0 {
			groups = append(groups, drumGroup{pitches: []uint8{uint8(pitch)}, hits: count})
		}
	}
	slices.SortStableFunc(groups, func(a, b drumGroup) int {
		return cmp.Compare(gm.FamilyOf(a.pitches[0]), gm.FamilyOf(b.pitches[0]))
	})
	return groups
}

// joinCost ranks the ways to save a lane. Drums of one family are joined first. The kick keeps a lane of its own
// longest, and then the snare. Otherwise the least played drums are joined before the busiest.
func joinCost(left, right drumGroup, allHits int) int {
	reluctance := 1
	switch gm.FamilyOf(left.pitches[len(left.pitches)-1]) {
	case gm.FamilyOf(right.pitches[0]):
		reluctance = 0
	case gm.Kick:
		reluctance = 3
	case gm.Snare:
		reluctance = 2
	}
	return reluctance*allHits + left.hits + right.hits
}

// placeRows gives each row the lane of its main drum, and adds that drum's weight to the row's.
func (k *kit) placeRows(rows []row, notes []chart.Note) {
	for i := range rows {
		main := k.keys(&rows[i], notes)[0]
		rows[i].lane = int8(main.Lane)
		rows[i].weight += drumWeight[gm.FamilyOf(main.Pitch)]
	}
}

// keys returns a row's drums, weightiest first. The list is valid until the next call. Like any chord's keys
// they rise in pitch from left to right, so a drum that would break that order is left out.
func (k *kit) keys(r *row, notes []chart.Note) []chart.LaneNote {
	var seen [pitchValues]bool
	keys := k.scratch[:0]
	for _, n := range notes[r.from:r.to] {
		if !seen[n.Pitch] {
			seen[n.Pitch] = true
			keys = append(keys, chart.LaneNote{Time: r.time, Lane: int(k.lanes[n.Pitch]), Pitch: n.Pitch, Part: n.Part})
		}
	}
	slices.SortFunc(keys, func(a, b chart.LaneNote) int {
		byWeight := cmp.Compare(drumWeight[gm.FamilyOf(b.Pitch)], drumWeight[gm.FamilyOf(a.Pitch)])
		return cmp.Or(byWeight, cmp.Compare(a.Pitch, b.Pitch))
	})
	k.scratch = keys[:0]
	for _, n := range keys {
		outOfOrder := func(other chart.LaneNote) bool {
			return cmp.Compare(other.Lane, n.Lane) != cmp.Compare(other.Pitch, n.Pitch)
		}
		if !slices.ContainsFunc(k.scratch, outOfOrder) {
			k.scratch = append(k.scratch, n)
		}
	}
	return k.scratch
}
