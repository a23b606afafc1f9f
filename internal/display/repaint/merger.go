package repaint

import "image"

// merger joins strips of pixels into taller rectangles. It is given the strips row by row, from the left.
type merger struct {
	areas []image.Rectangle
	above []int // the areas that end at this row's top, from the left
	row   []int // the areas that this row has begun or lengthened
	next  int   // the first of above that does not start left of the latest strip
}

func (m *merger) reset() {
	m.areas = m.areas[:0]
	m.above = m.above[:0]
}

// add lengthens the area that lies exactly above a strip, or else begins a new one.
func (m *merger) add(strip image.Rectangle) {
	for m.next < len(m.above) && m.areas[m.above[m.next]].Min.X < strip.Min.X {
		m.next++
	}
	if m.next < len(m.above) {
		index := m.above[m.next]
		if area := &m.areas[index]; area.Min.X == strip.Min.X && area.Max.X == strip.Max.X {
			area.Max.Y = strip.Max.Y
			m.row = append(m.row, index)
			return
		}
	}
	m.row = append(m.row, len(m.areas))
	m.areas = append(m.areas, strip)
}

func (m *merger) endRow() {
	m.above, m.row = m.row, m.above[:0]
	m.next = 0
}
