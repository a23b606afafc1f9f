package main

import (
	"image"
	"image/color"
	"math"

	"github.com/fogleman/gg"
)

// drawPixels draws strokes with a pen of whole pixels. A rounded corner loses one pixel.
func drawPixels(size, pen image.Point, strokes []stroke) *image.NRGBA {
	img := image.NewNRGBA(image.Rectangle{Max: size})
	ontoPixels := func(x, y float64) (float64, float64) { return math.Round(x), math.Round(y) }
	for _, s := range transformed(strokes, ontoPixels) {
		for _, p := range pixelsOf(s) {
			for i := range pen.X * pen.Y {
				img.SetNRGBA(p.X+i%pen.X, p.Y+i/pen.X, color.NRGBA{255, 255, 255, 255})
			}
		}
	}
	return img
}

func pixelsOf(s stroke) []image.Point {
	if last := s[len(s)-1]; last.kind == ringCorner {
		return ring(nearest(s[0].Point), nearest(last.Point))
	}
	pixels := []image.Point{nearest(s[0].Point)}
	for i := 1; i < len(s); i++ {
		if s[i].kind == curveControl {
			pixels = appendCurve(pixels, curve(s[i-1].Point, s[i].Point, s[i+1].Point))
			i++
			continue
		}
		from, to := s[i-1].Point, s[i].Point
		steps := max(math.Abs(to.X-from.X), math.Abs(to.Y-from.Y))
		for step := 1.0; step < steps; step++ {
			pixels = append(pixels, nearest(from.Interpolate(to, step/steps)))
		}
		if s[i].kind != roundedCorner {
			pixels = append(pixels, nearest(to))
		}
	}
	return pixels
}

// ring returns a rectangle's edge without its corners. A wide one is rounder, so that ㅇ is not taken for ㅁ.
func ring(from, to image.Point) []image.Point {
	const wide, tall = 6, 6
	cut := image.Pt(1, 1) // how many pixels each corner loses from the level and the upright sides
	if size := to.Sub(from); size.X >= wide && size.Y >= tall {
		cut = image.Pt(2, 2)
	} else if size.X >= wide {
		cut.X = 2
	}
	var pixels []image.Point
	for y := from.Y; y <= to.Y; y++ {
		for x := from.X; x <= to.X; x++ {
			across, down := min(x-from.X, to.X-x), min(y-from.Y, to.Y-y)
			onLevelSide := down == 0 && across >= cut.X
			onUprightSide := across == 0 && down >= cut.Y
			inRoundCorner := across == 1 && down == 1 && cut.X == 2
			if onLevelSide || onUprightSide || inRoundCorner {
				pixels = append(pixels, image.Pt(x, y))
			}
		}
	}
	return pixels
}

// appendCurve adds the pixels along a curve, without those that only thicken a diagonal step.
func appendCurve(pixels []image.Point, points []gg.Point) []image.Point {
	first := len(pixels)
	for _, point := range points {
		p := nearest(point)
		n := len(pixels)
		if p == pixels[n-1] {
			continue
		}
		if n > first {
			if d := p.Sub(pixels[n-2]); d.X*d.X <= 1 && d.Y*d.Y <= 1 {
				pixels = pixels[:n-1]
			}
		}
		pixels = append(pixels, p)
	}
	return pixels
}

// nearest rounds halves to even, so that a slope and its mirror image step alike.
func nearest(p gg.Point) image.Point {
	return image.Pt(int(math.RoundToEven(p.X)), int(math.RoundToEven(p.Y)))
}
