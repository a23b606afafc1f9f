// Package raster draws a Frame into an image, as the window would, with no graphics card.
// It knows nothing of what the frame shows.
package raster

import (
	"image"
	"math"

	"github.com/stavefall/stavefall/skin/draw"
)

// Image returns the frame as a new opaque image.
func Image(frame *draw.Frame) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, frame.Width, frame.Height))
	Draw(img, frame.Quads)
	return img
}

// Draw fills img with black and draws quads on it.
func Draw(img *image.RGBA, quads []draw.Quad) {
	for i := 0; i < len(img.Pix); i += 4 {
		img.Pix[i], img.Pix[i+1], img.Pix[i+2], img.Pix[i+3] = 0, 0, 0, 255
	}
	for i := range quads {
		drawQuad(img, &quads[i])
	}
}

// drawQuad paints the pixels whose centres lie in the quad.
func drawQuad(img *image.RGBA, q *draw.Quad) {
	centre := q.Dst.At(draw.Vec{X: 0.5, Y: 0.5})
	across := draw.Vec{X: 1}.Turned(-q.Angle) // a pixel to the right, along the quad's own sides
	area := bounds(q).Intersect(img.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			dx, dy := float32(x)+0.5-centre.X, float32(y)+0.5-centre.Y
			u, v := (dx*across.X-dy*across.Y)/q.Dst.W+0.5, (dx*across.Y+dy*across.X)/q.Dst.H+0.5
			if q.Angle != 0 && (u < 0 || u >= 1 || v < 0 || v >= 1) {
				continue
			}
			texel := sample(q.Texture.Image, q.Src.At(draw.Vec{X: u, Y: v}), q.Sharp).Times(q.Color)
			pixel, keep := img.Pix[img.PixOffset(x, y):][:3], 1-texel.A/255
			for c, light := range [3]float32{texel.R, texel.G, texel.B} {
				pixel[c] = uint8(min(int(light+float32(pixel[c])*keep+0.5), 255))
			}
		}
	}
}

func bounds(q *draw.Quad) image.Rectangle {
	low, high := q.Corner(draw.Vec{}), q.Corner(draw.Vec{})
	for _, share := range [...]draw.Vec{{X: 1}, {Y: 1}, {X: 1, Y: 1}} {
		c := q.Corner(share)
		low, high = draw.Vec{X: min(low.X, c.X), Y: min(low.Y, c.Y)}, draw.Vec{X: max(high.X, c.X), Y: max(high.Y, c.Y)}
	}
	first := func(edge float32) int { return int(math.Ceil(float64(edge) - 0.5)) }
	return image.Rect(first(low.X), first(low.Y), first(high.X), first(high.Y))
}

// sample returns a texture's colour at a point, from 0 to 255. Regions are padded, so it stays inside.
func sample(texture *image.RGBA, at draw.Vec, sharp bool) (c draw.Color) {
	if sharp {
		at = draw.Vec{X: float32(int(at.X)) + 0.5, Y: float32(int(at.Y)) + 0.5}
	}
	x, y := int(at.X-0.5), int(at.Y-0.5)
	right, down := at.X-0.5-float32(x), at.Y-0.5-float32(y)
	for i, weight := range [4]float32{(1 - right) * (1 - down), right * (1 - down), (1 - right) * down, right * down} {
		p := texture.RGBAAt(x+i%2, y+i/2)
		c = draw.Color{R: c.R + weight*float32(p.R), G: c.G + weight*float32(p.G), B: c.B + weight*float32(p.B), A: c.A + weight*float32(p.A)}
	}
	return c
}
