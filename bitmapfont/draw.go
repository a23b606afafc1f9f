package bitmapfont

import (
	"image"
	"image/color"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
)

// Colors are what each Layer is multiplied by. Nil is white for Fill, and black for the others.
type Colors [Shadow + 1]color.Color

// Of returns the colour of a layer.
func (c *Colors) Of(layer Layer) color.Color {
	switch {
	case c[layer] != nil:
		return c[layer]
	case layer == Fill:
		return color.White
	}
	return color.Black
}

// Draw draws l onto dst with its top left at a point, one unit to the pixel.
// It is for pictures and tools: a game keeps the glyphs in a texture, as package pixeltext does.
func (l *Layout) Draw(dst draw.Image, at image.Point, colors Colors) {
	for _, p := range l.Glyphs {
		size := p.Image.Rect.Size()
		scale := float64(p.W) / float64(size.X)
		filter := draw.Interpolator(draw.BiLinear)
		if times := round(float32(scale)); round(p.W) == times*size.X { // at a whole multiple, pixel art stays hard
			filter = draw.NearestNeighbor
		}
		placement := f64.Aff3{
			scale, 0, float64(at.X) + float64(p.X),
			0, scale, float64(at.Y) + float64(p.Y),
		}
		glyph := tinted(p.Image, colors.Of(p.Layer))
		filter.Transform(dst, placement, glyph, glyph.Rect, draw.Over, nil)
	}
}

// tintMargin is clear space around a tinted glyph, for its edge to fade into.
const tintMargin = 4

func tinted(src *image.NRGBA, tint color.Color) *image.RGBA {
	area := image.Rectangle{Max: src.Rect.Size()}
	img := image.NewRGBA(area.Inset(-tintMargin))
	draw.Draw(img, area, src, src.Rect.Min, draw.Src)
	r, g, b, a := tint.RGBA()
	factors := [4]uint32{r, g, b, a}
	for i, part := range img.Pix {
		img.Pix[i] = uint8(uint32(part) * factors[i%4] / 0xffff)
	}
	return img
}
