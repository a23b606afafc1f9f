package component

import (
	"strconv"

	"github.com/stavefall/stavefall/skin/scene"
)

// The roles of lanes, which name their colours and sprites.
const (
	outerRole  = "outer"
	innerRole  = "inner"
	middleRole = "middle"
)

// The other endings that a lane's sprites can have.
const (
	scratchEnding   = "scratch"
	leftHandEnding  = "lefthand"
	rightHandEnding = "righthand"
)

// laneOrder says what each of a field's lanes is to a skin. The lane of open notes has no column of
// its own, so it is not counted: a guitar has five lanes, with or without it.
type laneOrder struct {
	count   int
	hasOpen bool
	open    int    // which of the field's lanes that is
	scratch uint64 // a bit for each of the field's lanes that is a turntable's
}

func orderOf(lanes []scene.Lane) laneOrder {
	order := laneOrder{count: len(lanes)}
	for i, lane := range lanes {
		if lane.Open && !order.hasOpen && len(lanes) > 1 {
			order.count--
			order.hasOpen = true
			order.open = i
		}
		if lane.Scratch {
			order.scratch |= 1 << i
		}
	}
	return order
}

func (o laneOrder) isOpen(lane int) bool { return o.hasOpen && lane == o.open }

// index returns which of the counted lanes one of the field's is.
func (o laneOrder) index(lane int) int {
	if o.hasOpen && lane > o.open {
		return lane - 1
	}
	return lane
}

// role returns outer and inner by turns from each edge, and middle for the middle one of an odd number.
// A turntable's lane stands apart as the middle one does, and the keys beside it have the roles that they would without it.
func (o laneOrder) role(lane int) string {
	index, count := o.index(lane), o.count
	if o.scratch&(1<<lane) != 0 {
		return middleRole
	}
	if o.scratch&1 != 0 {
		index--
		count--
	}
	if o.scratch&(1<<max(o.count-1, 1)) != 0 {
		count--
	}
	fromEdge := min(index, count-1-index)
	switch {
	case 2*index+1 == count && o.scratch == 0:
		return middleRole
	case fromEdge%2 == 0:
		return outerRole
	}
	return innerRole
}

// endings returns the endings that the names of a lane's sprites can have, the most specific first.
// The last is none at all.
func (o laneOrder) endings(lane int) []string {
	if o.isOpen(lane) {
		return []string{""}
	}
	count := "_" + strconv.Itoa(o.count) + "k"
	number := "_lane" + strconv.Itoa(o.index(lane)+1)
	role := "_" + o.role(lane)
	var endings []string
	if o.scratch&(1<<lane) != 0 {
		endings = append(endings, "_"+scratchEnding)
	}
	endings = append(endings, count+number, number, count+role, count, role)
	switch middle := 2*o.index(lane) + 1; {
	case middle < o.count:
		endings = append(endings, "_"+leftHandEnding)
	case middle > o.count:
		endings = append(endings, "_"+rightHandEnding)
	}
	return append(endings, "")
}
