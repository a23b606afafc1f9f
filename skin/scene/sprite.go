package scene

import (
	"image"
	"time"

	"github.com/stavefall/stavefall/skin/draw"
)

// Sprite is a picture or an animation, measured in canvas units.
type Sprite struct {
	Frames  []SpriteFrame // at least one
	Density float32       // pixels to the unit
	Pivot   draw.Vec      // as shares of its size
	Border  [4]float32    // left, top, right and bottom margins that keep their size; all zero to stretch evenly
	Layer   int           // as Element.Layer
}

// SpriteFrame is one picture of an animation.
type SpriteFrame struct {
	Image *image.NRGBA
	Until time.Duration // since the animation began
}

// Size returns the sprite's own size.
func (s *Sprite) Size() draw.Vec {
	size := s.Frames[0].Image.Rect.Size()
	return draw.Vec{X: float32(size.X) / s.Density, Y: float32(size.Y) / s.Density}
}

// At returns the sprite's rectangle with its pivot on a point, scaled to a width.
func (s *Sprite) At(point draw.Vec, width float32) draw.Rect {
	size := s.Size()
	return draw.Rect{X: point.X, Y: point.Y}.Align(draw.Vec{X: width, Y: size.Y * width / size.X}, s.Pivot)
}

// Frame returns the picture that shows a time after the animation began. Animations loop.
func (s *Sprite) Frame(since time.Duration) *image.NRGBA {
	if len(s.Frames) > 1 {
		since = since.Abs() % s.Frames[len(s.Frames)-1].Until
		for _, frame := range s.Frames {
			if since < frame.Until {
				return frame.Image
			}
		}
	}
	return s.Frames[0].Image
}

// Sprite draws s over r. A nil sprite draws nothing.
func (p *Pen) Sprite(s *Sprite, r draw.Rect, color draw.Color) {
	switch {
	case s == nil:
	case s.Border == [4]float32{}:
		p.Image(s.Frame(p.Now), r, color, false)
	default:
		p.nineSlice(s, r, color)
	}
}

func (p *Pen) nineSlice(s *Sprite, r draw.Rect, color draw.Color) {
	size, dst, b := s.Size(), snap(r.Scaled(p.Scale)), s.Border
	scale := min(p.Scale, dst.W/max(b[0]+b[2], 1), dst.H/max(b[1]+b[3], 1)) // margins shrink where they would overlap
	if dst.Empty() {
		return
	}
	region := p.Frame.Place(s.Frame(p.Now), draw.Vec{X: size.X * scale, Y: size.Y * scale})
	u, v := [4]float32{0, b[0] / size.X, 1 - b[2]/size.X, 1}, [4]float32{0, b[1] / size.Y, 1 - b[3]/size.Y, 1}
	x := [4]float32{0, round(b[0] * scale), max(round(b[0]*scale), dst.W-round(b[2]*scale)), dst.W}
	y := [4]float32{0, round(b[1] * scale), max(round(b[1]*scale), dst.H-round(b[3]*scale)), dst.H}
	for i := range 9 {
		col, row, src := i%3, i/3, region.Src
		p.add(draw.Quad{
			Region: draw.Region{Texture: region.Texture, Src: draw.Rect{
				X: src.X + src.W*u[col], Y: src.Y + src.H*v[row], W: src.W * (u[col+1] - u[col]), H: src.H * (v[row+1] - v[row]),
			}},
			Dst: draw.Rect{X: dst.X + x[col], Y: dst.Y + y[row], W: x[col+1] - x[col], H: y[row+1] - y[row]}, Color: color,
		})
	}
}

// Sprite reads the name of a sprite, which may be built with a {choice}, and returns what picks it.
// With no name it picks nil.
func (a *Attrs) Sprite(name, fallback, doc string) func() *Sprite {
	names, pick := a.variants(a.String(name, fallback, doc))
	sprites := make([]*Sprite, len(names))
	for i, written := range names {
		if sprites[i] = a.resources.Sprite(written); sprites[i] == nil && written != "" {
			a.Fail("there is no sprite %q", written)
		}
	}
	return func() *Sprite { return sprites[pick()] }
}
