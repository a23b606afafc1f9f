package main

import (
	"image"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/fogleman/gg"
	"golang.org/x/image/draw"

	"github.com/stavefall/stavefall/bitmapfont"
	"github.com/stavefall/stavefall/internal/picture"
)

// figure is a shape of solid ink: outlines that are filled in their order. Its y points down.
type figure []outline

// outline is a closed polygon. A hole takes away the ink that was laid before it.
type outline struct {
	points []gg.Point
	isHole bool
}

func join(parts ...figure) figure { return slices.Concat(parts...) }

// solid returns polygons, written as for parseStrokes.
func solid(written string) figure {
	var f figure
	for _, s := range parseStrokes(written) {
		f = append(f, outline{points: s.path(0)})
	}
	return f
}

// block returns an upright rectangle.
func block(left, top, right, bottom float64) figure {
	return figure{{points: []gg.Point{{X: left, Y: top}, {X: right, Y: top}, {X: right, Y: bottom}, {X: left, Y: bottom}}}}
}

// oval returns an ellipse around x,y whose right end is raised by tilt degrees.
func oval(x, y, radiusX, radiusY, tilt float64) figure {
	const corners = 48
	place := gg.Translate(x, y).Rotate(gg.Radians(-tilt))
	points := make([]gg.Point, corners)
	for i := range points {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / corners)
		points[i].X, points[i].Y = place.TransformPoint(radiusX*cos, radiusY*sin)
	}
	return figure{{points: points}}
}

func disc(x, y, radius float64) figure { return oval(x, y, radius, radius, 0) }

// hole returns f as a shape that takes ink away.
func hole(f figure) figure {
	f = slices.Clone(f)
	for i := range f {
		f[i].isHole = true
	}
	return f
}

// brushPoint is a place that a brush passes, and how thick its line is there.
type brushPoint struct {
	gg.Point
	thickness float64
}

// brush returns smooth lines that swell and thin, as a pointed pen makes them. Each point is written
// "x,y,thickness". Separate points with spaces, and lines with semicolons.
func brush(written string) figure {
	var f figure
	for line := range strings.SplitSeq(written, ";") {
		var points []brushPoint
		for point := range strings.FieldsSeq(line) {
			var numbers [3]float64
			for i, number := range strings.Split(point, ",") {
				numbers[i], _ = strconv.ParseFloat(number, 64)
			}
			points = append(points, brushPoint{gg.Point{X: numbers[0], Y: numbers[1]}, numbers[2]})
		}
		for _, p := range spline(points) {
			f = append(f, disc(p.X, p.Y, p.thickness/2)...)
		}
	}
	return f
}

// spline returns closely spaced points on a smooth curve through the given ones.
func spline(through []brushPoint) []brushPoint {
	const spacing = 0.012
	// handle is from the point at i to the Bézier control point that follows it, for a piece of unit length.
	handle := func(i int) gg.Point {
		var along gg.Point
		for j := max(i-1, 0); j <= min(i, len(through)-2); j++ {
			length := through[j].Distance(through[j+1].Point)
			along.X += (through[j+1].X - through[j].X) / length
			along.Y += (through[j+1].Y - through[j].Y) / length
		}
		const reach = 0.35 // a little over a third, which keeps arcs round
		length := math.Hypot(along.X, along.Y)
		return gg.Point{X: along.X * reach / length, Y: along.Y * reach / length}
	}
	var points []brushPoint
	for i := range len(through) - 1 {
		from, to := through[i], through[i+1]
		length := from.Distance(to.Point)
		out, in := handle(i), handle(i+1)
		first := gg.Point{X: from.X + out.X*length, Y: from.Y + out.Y*length}
		second := gg.Point{X: to.X - in.X*length, Y: to.Y - in.Y*length}
		steps := math.Ceil(length / spacing)
		for step := 0.0; step <= steps; step++ {
			t := step / steps
			middle := first.Interpolate(second, t)
			early := from.Interpolate(first, t).Interpolate(middle, t)
			late := middle.Interpolate(second.Interpolate(to.Point, t), t)
			eased := (t + smoothstep(t, 0, 1)) / 2
			points = append(points, brushPoint{early.Interpolate(late, t), from.thickness + (to.thickness-from.thickness)*eased})
		}
	}
	return points
}

func (f figure) transformed(m gg.Matrix) figure {
	result := make(figure, len(f))
	for i, o := range f {
		result[i] = outline{make([]gg.Point, len(o.points)), o.isHole}
		for j, p := range o.points {
			result[i].points[j].X, result[i].points[j].Y = m.TransformPoint(p.X, p.Y)
		}
	}
	return result
}

func (f figure) moved(x, y float64) figure  { return f.transformed(gg.Translate(x, y)) }
func (f figure) scaled(x, y float64) figure { return f.transformed(gg.Scale(x, y)) }
func (f figure) flipped() figure            { return f.scaled(1, -1) }

// slanted leans f to the right by slope, about the line y = 0.
func (f figure) slanted(slope float64) figure { return f.transformed(gg.Shear(-slope, 0)) }

// bounds returns the top left and bottom right corners of f's ink.
func (f figure) bounds() (low, high gg.Point) {
	low = gg.Point{X: math.Inf(1), Y: math.Inf(1)}
	high = gg.Point{X: math.Inf(-1), Y: math.Inf(-1)}
	for _, o := range f {
		if o.isHole {
			continue
		}
		for _, p := range o.points {
			low = gg.Point{X: min(low.X, p.X), Y: min(low.Y, p.Y)}
			high = gg.Point{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
		}
	}
	return low, high
}

// glyph draws f in white, with the given pixels to each of its units.
func (f figure) glyph(pixels float64) bitmapfont.Glyph {
	const oversampling = 6 // so that the edges of outlines that overlap do not add up
	f = f.scaled(pixels, pixels)
	low, high := f.bounds()
	area := image.Rect(int(math.Floor(low.X)), int(math.Floor(low.Y)), int(math.Ceil(high.X)), int(math.Ceil(high.Y)))

	pen := gg.NewContext(area.Dx()*oversampling, area.Dy()*oversampling)
	pen.Scale(oversampling, oversampling)
	pen.Translate(float64(-area.Min.X), float64(-area.Min.Y))
	for _, o := range f {
		for _, p := range o.points {
			pen.LineTo(p.X, p.Y)
		}
		pen.SetRGB(1, 1, 1)
		if o.isHole {
			pen.SetRGB(0, 0, 0)
		}
		pen.Fill()
	}

	mask := image.NewGray(image.Rectangle{Max: area.Size()})
	boxFilter := draw.Kernel{Support: 0.5, At: func(float64) float64 { return 1 }}
	boxFilter.Scale(mask, mask.Rect, pen.Image(), pen.Image().Bounds(), draw.Src, nil)
	ink := image.NewRGBA(mask.Rect)
	draw.DrawMask(ink, ink.Rect, image.White, image.Point{}, (*image.Alpha)(mask), image.Point{}, draw.Src)
	return bitmapfont.Glyph{
		Image:   picture.Straight(ink),
		X:       float32(area.Min.X),
		Y:       float32(area.Min.Y),
		Advance: float32(math.Round(high.X)),
	}.Trimmed()
}
