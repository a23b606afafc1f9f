package chart

import (
	"cmp"
	"slices"
)

// Shuffled returns a copy whose lanes have changed places, along with their hazards and key sounds.
// A seed gives the same order on every platform and in every release, and that is never the chart's own.
// A turntable, and the lane of a guitar's open notes, stay where they are. Piano lanes are returned as they are.
func (c Chart) Shuffled(seed uint32) Chart {
	if c.Piano() {
		return c
	}
	movedTo := c.shuffledLanes(seed)
	c.Notes = slices.Clone(c.Notes)
	for row := range c.Rows() {
		for i := range row {
			row[i].Lane = movedTo[row[i].Lane]
		}
		slices.SortStableFunc(row, func(a, b LaneNote) int { return cmp.Compare(a.Lane, b.Lane) })
	}

	c.Hazards = changedCopy(c.Hazards, func(h *Hazard) { h.Lane = movedTo[h.Lane] })
	slices.SortStableFunc(c.Hazards, compareHazards)

	if c.KeySounds != nil {
		c.KeySounds = c.KeySounds.changed(func(s *KeySound) {
			if s.Lane != Background && s.Lane < c.Lanes { // the sounds may be borrowed from a chart of more lanes
				s.Lane = movedTo[s.Lane]
			}
		})
	}
	return c
}

// shuffledLanes returns the lane that each lane moves to. It draws from the mixer of Hash and not
// from math/rand, because a seed that a player has shared must keep its order.
func (c Chart) shuffledLanes(seed uint32) []int {
	movedTo := make([]int, c.Lanes)
	var movable []int
	for lane, fixed := range c.fixedLanes() {
		movedTo[lane] = lane
		if !fixed {
			movable = append(movable, lane)
		}
	}
	random := Hash(seed)
	for len(movable) > 1 && slices.IsSorted(movedTo) {
		for i := len(movable) - 1; i > 0; i-- {
			random = random.with(int64(i))
			a, b := movable[i], movable[random%Hash(i+1)]
			movedTo[a], movedTo[b] = movedTo[b], movedTo[a]
		}
	}
	return movedTo
}

// fixedLanes reports for each lane whether it is played in a way of its own, so that no other can take its place.
func (c Chart) fixedLanes() []bool {
	fixed := make([]bool, c.Lanes)
	for lane := range fixed {
		fixed[lane] = slices.Contains(c.Scratch, lane)
	}
	for _, n := range c.Notes {
		if n.Kind == Open {
			fixed[n.Lane] = true
		}
	}
	return fixed
}

// WithoutHolds returns a copy in which each hold and each roll is a tap on its head.
func (c Chart) WithoutHolds() Chart {
	c.Notes = changedCopy(c.Notes, func(n *LaneNote) {
		n.Length = 0
		if n.Kind == Roll {
			n.Kind = Plain
		}
	})
	c.Hazards = changedCopy(c.Hazards, func(h *Hazard) { h.Length = 0 })
	return c
}
