package scene

import (
	"cmp"
	"image"
	"sort"
	"time"

	"github.com/stavefall/stavefall/skin/draw"
)

// Sprite is a picture or an animation, measured in the units of its pack.
type Sprite struct {
	Frames   []SpriteFrame  // at least one
	Sharper  []*SharperCopy // of a still picture, from the smallest
	Density  float32        // pixels to the unit
	Pivot    draw.Vec       // as shares of its size
	Border   [4]float32     // left, top, right and bottom margins that keep their size; all zero to stretch evenly
	Layer    int            // 0 for the default skin, and higher for each pack above it
	Stretch  float32        // if not 0, multiplies its height
	Units    draw.Units     // of its pack
	PixelArt bool
	Flipped  bool // its frames are stored upside down
}

// SpriteFrame is one picture of an animation.
type SpriteFrame struct {
	Image *image.NRGBA
	Until time.Duration // when it ends, counted from the start of the animation
}

// Size returns the sprite's own size.
func (s *Sprite) Size() draw.Vec {
	size := s.Frames[0].Image.Rect.Size()
	return draw.Vec{X: float32(size.X) / s.Density, Y: float32(size.Y) / s.Density * cmp.Or(s.Stretch, 1)}
}

// At returns the sprite's rectangle with its pivot on a point, scaled to a width.
func (s *Sprite) At(point draw.Vec, width float32) draw.Rect {
	size := s.Size()
	scaled := draw.Vec{X: width, Y: size.Y * width / size.X}
	return draw.Rect{X: point.X, Y: point.Y}.Align(scaled, s.Pivot)
}

// Length returns how long one cycle of the animation lasts.
func (s *Sprite) Length() time.Duration { return s.Frames[len(s.Frames)-1].Until }

// Frame returns the picture that shows a time after the animation began. Animations loop.
func (s *Sprite) Frame(since time.Duration) *image.NRGBA {
	if len(s.Frames) == 1 {
		return s.Frames[0].Image
	}
	since = since.Abs() % s.Length()
	current := sort.Search(len(s.Frames), func(i int) bool { return since < s.Frames[i].Until })
	return s.Frames[current].Image
}

// Sprite draws s over r. A nil sprite draws nothing.
func (p *Pen) Sprite(s *Sprite, r draw.Rect, color draw.Color) {
	if s != nil {
		p.SpriteFrame(s, p.Ambient(), r, color, false)
	}
}

// SpriteFrame draws the frame of s that shows a time after its animation began, upside down if flip is set.
func (p *Pen) SpriteFrame(s *Sprite, since time.Duration, r draw.Rect, color draw.Color, flip bool) {
	if s.Flipped {
		flip = !flip
	}
	if s.Border == [4]float32{} {
		p.Image(s.sharpest(s.Frame(since), r.Size().Scaled(p.Scale), p.Frame), r, color, flip)
	} else {
		p.nineSlice(s, s.Frame(since), r, color, flip)
	}
}

// nineSlice draws a frame of s over r in nine parts. The corners keep their size, and the rest stretches.
func (p *Pen) nineSlice(s *Sprite, img *image.NRGBA, r draw.Rect, color draw.Color, flip bool) {
	dst := r.Scaled(p.Scale).Snapped()
	if dst.Empty() {
		return
	}
	size := s.Size()
	left, top, right, bottom := s.Border[0], s.Border[1], s.Border[2], s.Border[3]
	// The margins shrink where they would overlap.
	scale := min(s.Units.Scale(p.screen), dst.W/max(left+right, 1), dst.H/max(top+bottom, 1))
	scale = p.CrispWidth(s, size.X*scale/p.Scale) * p.Scale / size.X
	region := p.Frame.Place(img, draw.Vec{X: size.X * scale, Y: size.Y * scale})
	src := region.Src
	if flip {
		src = upsideDown(src)
		top, bottom = bottom, top
	}
	// Where the cuts lie: u and v as shares of the picture, x and y in pixels from the corner of dst.
	u := [4]float32{0, left / size.X, 1 - right/size.X, 1}
	v := [4]float32{0, top / size.Y, 1 - bottom/size.Y, 1}
	x := sliceCuts(dst.W, left*scale, right*scale)
	y := sliceCuts(dst.H, top*scale, bottom*scale)
	for row := range 3 {
		for col := range 3 {
			region.Src = draw.Rect{
				X: src.X + src.W*u[col], W: src.W * (u[col+1] - u[col]),
				Y: src.Y + src.H*v[row], H: src.H * (v[row+1] - v[row]),
			}
			part := draw.Rect{X: dst.X + x[col], Y: dst.Y + y[row], W: x[col+1] - x[col], H: y[row+1] - y[row]}
			p.addQuad(draw.Quad{Region: region, Dst: part, Color: color})
		}
	}
}

// sliceCuts divides a length into a margin, a middle and a margin, on whole pixels.
func sliceCuts(length, firstMargin, lastMargin float32) [4]float32 {
	first := draw.Round(firstMargin)
	return [4]float32{0, first, max(first, length-draw.Round(lastMargin)), length}
}
