package picture

import "image"

// Shelves packs rectangles onto a sheet by shelf packing: it fills rows from left to right,
// and each row is as high as the first rectangle in it. The zero value with a Size is ready to use.
type Shelves struct {
	Size       image.Point // of the sheet
	shelves    []shelf
	usedHeight int
}

// shelf is one row. Its free room starts at x, y.
type shelf struct{ x, y, height int }

// Place returns a free rectangle of the given size, or false if the sheet is full.
func (s *Shelves) Place(size image.Point) (image.Rectangle, bool) {
	if size.X > s.Size.X {
		return image.Rectangle{}, false
	}
	row := s.tightestFit(size)
	wasteful := row == nil || row.height > 2*size.Y
	if wasteful && s.usedHeight+size.Y <= s.Size.Y {
		s.shelves = append(s.shelves, shelf{y: s.usedHeight, height: size.Y})
		s.usedHeight += size.Y
		row = &s.shelves[len(s.shelves)-1]
	}
	if row == nil {
		return image.Rectangle{}, false
	}
	at := image.Pt(row.x, row.y)
	row.x += size.X
	return image.Rectangle{Min: at, Max: at.Add(size)}, true
}

// tightestFit returns the least high of the rows that have room for a rectangle, or nil.
func (s *Shelves) tightestFit(size image.Point) *shelf {
	var best *shelf
	for i := range s.shelves {
		row := &s.shelves[i]
		fits := row.height >= size.Y && row.x+size.X <= s.Size.X
		if fits && (best == nil || row.height < best.height) {
			best = row
		}
	}
	return best
}

// Used returns the size of the part of the sheet that has been handed out.
func (s *Shelves) Used() image.Point {
	used := image.Pt(0, s.usedHeight)
	for _, row := range s.shelves {
		used.X = max(used.X, row.x)
	}
	return used
}
