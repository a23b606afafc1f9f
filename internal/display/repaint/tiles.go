package repaint

import (
	"image"
	"iter"
)

// areas returns, as few rectangles, those of the pixels that lie in wanted tiles. They are valid until the next call.
func (p *Planner) areas(pixels image.Rectangle, wanted func(*tile) bool) []image.Rectangle {
	p.merger.reset()
	span := tilesTouching(pixels)
	for y := span.Min.Y; y < span.Max.Y; y++ {
		row := p.tiles[y*p.grid.Dx():]
		for x := span.Min.X; x < span.Max.X; x++ {
			from := x
			for x < span.Max.X && wanted(&row[x]) {
				x++
			}
			if x > from {
				p.merger.add(image.Rect(from*tileWidth, y*tileHeight, x*tileWidth, (y+1)*tileHeight).Intersect(pixels))
			}
		}
		p.merger.endRow()
	}
	return p.merger.areas
}

// tilesIn yields each tile of a span, with its column and row.
func (p *Planner) tilesIn(span image.Rectangle) iter.Seq2[image.Point, *tile] {
	return func(yield func(image.Point, *tile) bool) {
		for y := span.Min.Y; y < span.Max.Y; y++ {
			for x := span.Min.X; x < span.Max.X; x++ {
				if !yield(image.Pt(x, y), &p.tiles[y*p.grid.Dx()+x]) {
					return
				}
			}
		}
	}
}

// tilesTouching returns the tiles that hold any of some pixels of the screen.
func tilesTouching(pixels image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: tileAt(pixels.Min), Max: tileFrom(pixels.Max)}
}

// tilesWithin returns the tiles that some pixels cover whole. The screen's edge may cut the last ones short.
func (p *Planner) tilesWithin(pixels image.Rectangle) image.Rectangle {
	within := image.Rectangle{Min: tileFrom(pixels.Min), Max: tileAt(pixels.Max)}
	if pixels.Max.X == p.screen.Max.X {
		within.Max.X = p.grid.Max.X
	}
	if pixels.Max.Y == p.screen.Max.Y {
		within.Max.Y = p.grid.Max.Y
	}
	return within
}

// tileAt returns the tile that holds a pixel.
func tileAt(pixel image.Point) image.Point { return image.Pt(pixel.X/tileWidth, pixel.Y/tileHeight) }

// tileFrom returns the first tile that starts at or after a pixel.
func tileFrom(pixel image.Point) image.Point {
	return tileAt(pixel.Add(image.Pt(tileWidth-1, tileHeight-1)))
}
