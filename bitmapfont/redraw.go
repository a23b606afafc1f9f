package bitmapfont

import (
	"image"
	"math"
)

const (
	enlargement  = 5   // how many times larger a redrawn glyph is
	easing       = 0.5 // how far a pixel on a slope moves toward its neighbours in each pass
	easingPasses = 2
	levelWeight  = 0.86 // how thick a level stroke is beside an upright one; dense glyphs have more level ones
)

type point struct{ x, y float32 }

// skeleton is the paths that a one-pixel pen took: each pixel, and those that it is joined to.
type skeleton struct {
	points []point
	joins  [][]int // for each point, the indexes of its neighbours
}

// redrawn traces a glyph whose strokes are one pixel thick, and draws it again enlarged with a
// round pen. Stairs become slopes and curves, and square corners stay square.
func redrawn(g Glyph, stroke float32) Glyph {
	large := Glyph{X: (g.X - 1) * enlargement, Y: (g.Y - 1) * enlargement, Advance: g.Advance * enlargement}
	if g.Image == nil {
		return large
	}
	s := trace(g.Image)
	for range easingPasses {
		s.ease()
	}
	large.Image = newCoverage(g.Image.Rect.Size().Add(image.Pt(2, 2)).Mul(enlargement))
	at := func(i int) point { // the middle of a pixel, in an image with a margin of one
		return point{(s.points[i].x + 1.5) * enlargement, (s.points[i].y + 1.5) * enlargement}
	}
	radius := stroke * enlargement / 2
	for i, joins := range s.joins {
		if len(joins) == 0 { // a dot
			drawStroke(large.Image, at(i), at(i), max(radius, 0.65*enlargement))
		}
		for _, j := range joins {
			if j > i {
				drawStroke(large.Image, at(i), at(j), radius)
			}
		}
	}
	return large.Trimmed()
}

// trace joins each pixel to its neighbours. Looking only left and up finds each join once.
func trace(img *image.NRGBA) skeleton {
	var s skeleton
	size := img.Rect.Size()
	on := func(x, y int) bool { return img.NRGBAAt(img.Rect.Min.X+x, img.Rect.Min.Y+y).A != 0 }
	index := make([]int, size.X*size.Y)
	for y := range size.Y {
		for x := range size.X {
			if !on(x, y) {
				continue
			}
			i := len(s.points)
			index[y*size.X+x] = i
			s.points = append(s.points, point{float32(x), float32(y)})
			s.joins = append(s.joins, nil)
			for _, d := range [...]image.Point{{-1, 0}, {0, -1}, {-1, -1}, {1, -1}} {
				// A diagonal join with just one pixel beside it would cut a square corner off.
				cutsCorner := d.X != 0 && d.Y != 0 && on(x+d.X, y) != on(x, y+d.Y)
				if on(x+d.X, y+d.Y) && !cutsCorner {
					j := index[(y+d.Y)*size.X+x+d.X]
					s.joins[i] = append(s.joins[i], j)
					s.joins[j] = append(s.joins[j], i)
				}
			}
		}
	}
	return s
}

// ease moves each point within a stroke toward its two neighbours, unless the stroke turns sharply there.
func (s *skeleton) ease() {
	eased := make([]point, len(s.points))
	for i, p := range s.points {
		eased[i] = p
		if len(s.joins[i]) != 2 {
			continue
		}
		a, b := s.points[s.joins[i][0]], s.points[s.joins[i][1]]
		if straightness := (p.x-a.x)*(b.x-p.x) + (p.y-a.y)*(b.y-p.y); straightness > 0.5 {
			eased[i] = point{p.x + easing*((a.x+b.x)/2-p.x), p.y + easing*((a.y+b.y)/2-p.y)}
		}
	}
	s.points = eased
}

// drawStroke draws a straight stroke with round ends.
func drawStroke(img *image.NRGBA, from, to point, radius float32) {
	dx, dy := to.x-from.x, (to.y-from.y)/levelWeight
	lengthSquared := max(dx*dx+dy*dy, 1e-6)
	area := image.Rect(int(from.x), int(from.y), int(to.x), int(to.y)).Inset(-int(radius) - 2).Intersect(img.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			px, py := float32(x)+0.5-from.x, (float32(y)+0.5-from.y)/levelWeight
			along := min(max((px*dx+py*dy)/lengthSquared, 0), 1)
			px, py = px-along*dx, py-along*dy
			raiseAlpha(img, x, y, toAlpha(radius+0.5-float32(math.Sqrt(float64(px*px+py*py)))))
		}
	}
}
