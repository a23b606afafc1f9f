package main

import (
	"image"
	"image/color"
	"math"
)

// light is a colour premultiplied by its alpha, with parts from 0 to 1.
type light struct{ r, g, b, a float64 }

var white = hex(0xffffff)

func hex(rgb uint32) light {
	return light{float64(rgb>>16) / 255, float64(rgb>>8&255) / 255, float64(rgb&255) / 255, 1}
}

func (c light) times(k float64) light { return light{c.r * k, c.g * k, c.b * k, c.a * k} }
func (c light) plus(d light) light    { return light{c.r + d.r, c.g + d.g, c.b + d.b, min(1, c.a+d.a)} }

// under returns c with d laid over it.
func (c light) under(d light) light { return c.times(1 - d.a).plus(d) }

func (c light) toward(d light, share float64) light { return c.times(1 - share).plus(d.times(share)) }

// ramp returns the colour a share of the way along evenly spaced stops.
func ramp(share float64, stops ...light) light {
	at := clamp(share) * float64(len(stops)-1)
	i := min(int(at), len(stops)-2)
	return stops[i].toward(stops[i+1], at-float64(i))
}

// shade returns an image of the given size in units, coloured by a function of the distance from its centre.
func shade(width, height, density float64, colorAt func(x, y float64) light) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, int(width*density), int(height*density)))
	for py := range img.Rect.Dy() {
		for px := range img.Rect.Dx() {
			c := colorAt((float64(px)+0.5)/density-width/2, (float64(py)+0.5)/density-height/2)
			if part := func(v float64) uint8 { return uint8(255*clamp(v) + 0.5) }; part(c.a) > 0 {
				img.SetNRGBA(px, py, color.NRGBA{part(c.r / c.a), part(c.g / c.a), part(c.b / c.a), part(c.a)})
			}
		}
	}
	return img
}

// box returns the distance to the edge of a rounded rectangle about the origin, negative inside.
func box(x, y, width, height, radius float64) float64 {
	dx, dy := math.Abs(x)-width/2+radius, math.Abs(y)-height/2+radius
	return math.Hypot(max(dx, 0), max(dy, 0)) + min(max(dx, dy), 0) - radius
}

// inside turns a distance to an edge into coverage, for art at double density.
func inside(distance float64) float64 { return clamp(0.5 - 2*distance) }

// rim is the coverage of a line that runs just inside an edge.
func rim(distance, thickness float64) float64 { return inside(distance) - inside(distance+thickness) }

// bell falls smoothly from 1 as x leaves zero, and is about a third at width.
func bell(x, width float64) float64 { return math.Exp(-x * x / (width * width)) }

func clamp(x float64) float64 { return min(max(x, 0), 1) }

// rise goes smoothly from 0 to 1 as x goes from low to high.
func rise(x, low, high float64) float64 {
	t := clamp((x - low) / (high - low))
	return t * t * (3 - 2*t)
}

// chance returns a number from 0 to 1 that looks random but depends only on its arguments.
func chance(x, y, seed int) float64 {
	h := uint32(x)*374761393 + uint32(y)*668265263 + uint32(seed)*2246822519
	h = (h ^ h>>13) * 1274126177
	return float64((h^h>>16)&0xffffff) / 0x1000000
}

// clouds is smooth noise from 0 to 1, with finer detail for each octave.
func clouds(x, y float64, octaves, seed int) float64 {
	sum, weight := 0.0, 0.5
	for octave := range octaves {
		ix, iy := int(math.Floor(x)), int(math.Floor(y))
		u, v, s := rise(x-float64(ix), 0, 1), rise(y-float64(iy), 0, 1), seed+31*octave
		sum += weight * ((chance(ix, iy, s)*(1-u)+chance(ix+1, iy, s)*u)*(1-v) + (chance(ix, iy+1, s)*(1-u)+chance(ix+1, iy+1, s)*u)*v)
		x, y, weight = 2.03*x+17, 2.03*y+5, weight/2
	}
	return sum / (1 - 2*weight)
}
