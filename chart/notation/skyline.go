package notation

import "slices"

// cellsInSpace is how finely a skyline follows the ink.
const cellsInSpace = 4

// side is above or below, as the sign of a step away from the staff.
type side float32

const (
	above side = -1
	below side = 1
)

func sideOf(up bool) side {
	if up {
		return above
	}
	return below
}

// beyond returns the y that lies a distance from another towards the side.
func (s side) beyond(y, distance float32) float32 { return y + float32(s)*distance }

// outermost returns whichever y lies further towards the side.
func (s side) outermost(a, b float32) float32 {
	if s == above {
		return min(a, b)
	}
	return max(a, b)
}

// staffEdge returns the y of the staff's outer line on the side.
func (s side) staffEdge() float32 {
	if s == above {
		return 0
	}
	return yOf(bottomLine)
}

// skyline is how far the ink on one staff reaches up and down, all along a line. Whatever is put beyond it
// can collide with nothing. The lines of the staff do not count.
type skyline struct{ tops, bottoms []float32 }

func (s *skyline) reset(width float32) {
	cells := int(width*cellsInSpace) + 1
	s.tops = slices.Grow(s.tops[:0], cells)[:cells]
	s.bottoms = slices.Grow(s.bottoms[:0], cells)[:cells]
	for i := range cells {
		s.tops[i] = below.staffEdge()
		s.bottoms[i] = above.staffEdge()
	}
}

// cells returns the cells that lie between two values of x.
func (s *skyline) cells(left, right float32) (from, to int) {
	from = min(max(int(left*cellsInSpace), 0), len(s.tops)-1)
	return from, min(max(int(right*cellsInSpace), from)+1, len(s.tops))
}

func (s *skyline) add(box Box) {
	from, to := s.cells(box.Left, box.Right)
	for i := from; i < to; i++ {
		s.tops[i] = min(s.tops[i], box.Top)
		s.bottoms[i] = max(s.bottoms[i], box.Bottom)
	}
}

// addPath adds a line of some thickness, given its y at each share of the way.
func (s *skyline) addPath(left, right, thickness float32, y func(share float32) float32) {
	from, to := s.cells(left, right)
	for i := from; i < to; i++ {
		middle := y(float32(i-from) / float32(max(1, to-1-from)))
		s.tops[i] = min(s.tops[i], middle-thickness/2)
		s.bottoms[i] = max(s.bottoms[i], middle+thickness/2)
	}
}

// edge returns how far the ink between two values of x reaches on a side.
func (s *skyline) edge(on side, left, right float32) float32 {
	from, to := s.cells(left, right)
	if on == above {
		return slices.Min(s.tops[from:to])
	}
	return slices.Max(s.bottoms[from:to])
}

// outside is edge for what must also keep off the staff.
func (s *skyline) outside(on side, left, right float32) float32 {
	return on.outermost(s.edge(on, left, right), on.staffEdge())
}

// distanceTo returns how far below its own the top line of another staff must be for their ink not to meet.
func (s *skyline) distanceTo(lower *skyline) (distance float32) {
	for i := range s.bottoms {
		near := lower.tops[max(0, i-1):min(i+2, len(lower.tops))]
		distance = max(distance, max(s.bottoms[i], below.staffEdge())-min(slices.Min(near), above.staffEdge()))
	}
	return distance
}
