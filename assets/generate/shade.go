package main

import (
	"image"
	"image/color"
	"math"
)

// rgba is a colour premultiplied by its alpha, with parts from 0 to 1.
type rgba struct{ r, g, b, a float64 }

var white = hex(0xffffff)

func hex(rgb uint32) rgba {
	return rgba{float64(rgb>>16) / 255, float64(rgb>>8&255) / 255, float64(rgb&255) / 255, 1}
}

func (c rgba) scaled(k float64) rgba { return rgba{c.r * k, c.g * k, c.b * k, c.a * k} }
func (c rgba) plus(d rgba) rgba      { return rgba{c.r + d.r, c.g + d.g, c.b + d.b, min(1, c.a+d.a)} }

// under returns c with d laid over it.
func (c rgba) under(d rgba) rgba { return c.scaled(1 - d.a).plus(d) }

// mix returns the colour a share of the way from c to d.
func (c rgba) mix(d rgba, share float64) rgba { return c.scaled(1 - share).plus(d.scaled(share)) }

// gradient returns the colour a share of the way along evenly spaced stops.
func gradient(share float64, stops ...rgba) rgba {
	at := clamp(share) * float64(len(stops)-1)
	i := min(int(at), len(stops)-2)
	return stops[i].mix(stops[i+1], at-float64(i))
}

// shade returns an image of the given size in units, with density pixels to the unit.
// colorAt gives the colour of each point, measured from the centre.
func shade(width, height, density float64, colorAt func(x, y float64) rgba) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, int(width*density), int(height*density)))
	for py := range img.Rect.Dy() {
		for px := range img.Rect.Dx() {
			c := colorAt((float64(px)+0.5)/density-width/2, (float64(py)+0.5)/density-height/2)
			if toByte(c.a) > 0 {
				img.SetNRGBA(px, py, color.NRGBA{toByte(c.r / c.a), toByte(c.g / c.a), toByte(c.b / c.a), toByte(c.a)})
			}
		}
	}
	return img
}

func toByte(share float64) uint8 { return uint8(255*clamp(share) + 0.5) }

// roundedBox returns the distance to the edge of a rounded rectangle about the origin, negative inside.
func roundedBox(x, y, width, height, radius float64) float64 {
	dx, dy := math.Abs(x)-width/2+radius, math.Abs(y)-height/2+radius
	return math.Hypot(max(dx, 0), max(dy, 0)) + min(max(dx, dy), 0) - radius
}

// capsule returns the distance to the edge of a thick line with round ends, from one point to another.
func capsule(x, y, fromX, fromY, toX, toY, radius float64) float64 {
	x, y = x-fromX, y-fromY
	dx, dy := toX-fromX, toY-fromY
	along := clamp((x*dx + y*dy) / (dx*dx + dy*dy))
	return math.Hypot(x-dx*along, y-dy*along) - radius
}

// ellipse returns about the distance to the edge of an ellipse around the origin.
func ellipse(x, y, radiusX, radiusY float64) float64 {
	share := math.Hypot(x/radiusX, y/radiusY)
	if share < 0.01 {
		return -radiusY
	}
	return share * (share - 1) / math.Hypot(x/(radiusX*radiusX), y/(radiusY*radiusY))
}

// star returns about the distance to the edge of a five-pointed star around the origin. It is folded into half of one point.
func star(x, y, radius float64) float64 {
	const point, sharpness = 2 * math.Pi / 5, 0.4
	angle := math.Abs(math.Remainder(math.Atan2(x, -y), point))
	return math.Hypot(x, y)*math.Sin(angle+sharpness) - radius*math.Sin(sharpness)
}

// turned returns a point as it lies in a drawing that is turned clockwise by some degrees.
func turned(x, y, degrees float64) (float64, float64) {
	sin, cos := math.Sincos(-degrees * math.Pi / 180)
	return x*cos - y*sin, x*sin + y*cos
}

// coverage turns a distance to an edge into the share of a pixel that lies inside, for art at double density.
func coverage(distance float64) float64 { return clamp(0.5 - 2*distance) }

// rim is the coverage of a line that runs just inside an edge.
func rim(distance, thickness float64) float64 {
	return coverage(distance) - coverage(distance+thickness)
}

// bell falls smoothly from 1 as x leaves zero, and is about a third at width.
func bell(x, width float64) float64 { return math.Exp(-x * x / (width * width)) }

func clamp(x float64) float64 { return min(max(x, 0), 1) }

// smoothstep goes smoothly from 0 to 1 as x goes from low to high.
func smoothstep(x, low, high float64) float64 {
	t := clamp((x - low) / (high - low))
	return t * t * (3 - 2*t)
}

// random returns a number from 0 to 1 that looks random but depends only on its arguments.
func random(x, y, seed int) float64 {
	h := uint32(x)*374761393 + uint32(y)*668265263 + uint32(seed)*2246822519
	h = (h ^ h>>13) * 1274126177
	return float64((h^h>>16)&0xffffff) / 0x1000000
}

// noise is smooth value noise from 0 to 1, with finer detail for each octave.
func noise(x, y float64, octaves, seed int) float64 {
	sum := 0.0
	weight := 0.5
	for octave := range octaves {
		ix, iy := int(math.Floor(x)), int(math.Floor(y))
		u, v := smoothstep(x-float64(ix), 0, 1), smoothstep(y-float64(iy), 0, 1)
		corner := func(dx, dy int) float64 { return random(ix+dx, iy+dy, seed+31*octave) }
		upper := corner(0, 0)*(1-u) + corner(1, 0)*u
		lower := corner(0, 1)*(1-u) + corner(1, 1)*u
		sum += weight * (upper*(1-v) + lower*v)
		x, y = 2.03*x+17, 2.03*y+5 // not quite double, so that the octaves' grids do not line up
		weight /= 2
	}
	return sum / (1 - 2*weight)
}
