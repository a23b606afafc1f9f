package picture

import "image"

// Shelves hands out room for rectangles on a sheet, in rows.
type Shelves struct {
	Size    image.Point
	shelves []shelf
	used    int // height
}

type shelf struct{ x, y, height int }

// Place returns a free rectangle of the given size, or false if the sheet is full.
func (s *Shelves) Place(size image.Point) (image.Rectangle, bool) {
	if size.X > s.Size.X {
		return image.Rectangle{}, false
	}
	best := -1
	for i, row := range s.shelves {
		if row.height >= size.Y && row.x+size.X <= s.Size.X && (best < 0 || row.height < s.shelves[best].height) {
			best = i
		}
	}
	wasteful := best < 0 || s.shelves[best].height > 2*size.Y
	if wasteful && s.used+size.Y <= s.Size.Y {
		best, s.shelves = len(s.shelves), append(s.shelves, shelf{0, s.used, size.Y})
		s.used += size.Y
	}
	if best < 0 {
		return image.Rectangle{}, false
	}
	row := &s.shelves[best]
	at := image.Pt(row.x, row.y)
	row.x += size.X
	return image.Rectangle{at, at.Add(size)}, true
}

// Used returns the size of the part of the sheet that has been handed out.
func (s *Shelves) Used() image.Point {
	used := image.Pt(0, s.used)
	for _, row := range s.shelves {
		used.X = max(used.X, row.x)
	}
	return used
}
