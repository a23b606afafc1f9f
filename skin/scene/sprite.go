package scene

import (
	"cmp"
	"image"
	"sort"
	"time"

	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/skin/draw"
)

// Sprite is a picture or an animation, measured in the units of its pack.
type Sprite struct {
	Frames   []SpriteFrame // at least one
	Density  float32       // pixels to the unit
	Pivot    draw.Vec      // as shares of its size
	Border   [4]float32    // left, top, right and bottom margins that keep their size; all zero to stretch evenly
	Layer    int           // as Element.Layer
	Stretch  float32       // if not 0, multiplies its height
	Units    Units         // of its pack
	PixelArt bool
	Flipped  bool // its frames are stored upside down
}

// SpriteFrame is one picture of an animation.
type SpriteFrame struct {
	Image *image.NRGBA
	Until time.Duration // since the animation began
}

// Size returns the sprite's own size.
func (s *Sprite) Size() draw.Vec {
	size := s.Frames[0].Image.Rect.Size()
	return draw.Vec{X: float32(size.X) / s.Density, Y: float32(size.Y) / s.Density * cmp.Or(s.Stretch, 1)}
}

// At returns the sprite's rectangle with its pivot on a point, scaled to a width.
func (s *Sprite) At(point draw.Vec, width float32) draw.Rect {
	size := s.Size()
	return draw.Rect{X: point.X, Y: point.Y}.Align(draw.Vec{X: width, Y: size.Y * width / size.X}, s.Pivot)
}

// Length returns how long one cycle of the animation lasts.
func (s *Sprite) Length() time.Duration { return s.Frames[len(s.Frames)-1].Until }

// Frame returns the picture that shows a time after the animation began. Animations loop.
func (s *Sprite) Frame(since time.Duration) *image.NRGBA {
	if len(s.Frames) == 1 {
		return s.Frames[0].Image
	}
	since = since.Abs() % s.Length()
	return s.Frames[sort.Search(len(s.Frames), func(i int) bool { return since < s.Frames[i].Until })].Image
}

// Sprite draws s over r. A nil sprite draws nothing.
func (p *Pen) Sprite(s *Sprite, r draw.Rect, color draw.Color) {
	if s != nil {
		p.picture(s, s.Frame(p.Now), r, color, false)
	}
}

// picture draws one of a sprite's frames over r, and upside down if flip is set.
func (p *Pen) picture(s *Sprite, img *image.NRGBA, r draw.Rect, color draw.Color, flip bool) {
	if flip = flip != s.Flipped; s.Border == [4]float32{} {
		p.Image(img, r, color, flip)
	} else {
		p.nineSlice(s, img, r, color, flip)
	}
}

func (p *Pen) nineSlice(s *Sprite, img *image.NRGBA, r draw.Rect, color draw.Color, flip bool) {
	size, dst, b := s.Size(), snap(r.Scaled(p.Scale)), s.Border
	if dst.Empty() {
		return
	}
	scale := min(s.Units.scale(p.screen), dst.W/max(b[0]+b[2], 1), dst.H/max(b[1]+b[3], 1)) // margins shrink where they would overlap
	scale = p.crisp(s, size.X*scale/p.Scale) * p.Scale / size.X
	region := p.Frame.Place(img, draw.Vec{X: size.X * scale, Y: size.Y * scale})
	if flip {
		region.Src.Y, region.Src.H, b[1], b[3] = region.Src.Y+region.Src.H, -region.Src.H, b[3], b[1]
	}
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
	sprites, pick := a.sprites(name, fallback, doc)
	return func() *Sprite { return sprites[pick()] }
}

func (a *Attrs) sprites(name, fallback, doc string) ([]*Sprite, func() int) {
	names, pick := a.variants(a.String(name, fallback, doc))
	sprites := make([]*Sprite, len(names))
	for i, written := range names {
		if sprites[i] = a.optionalSprite(written); sprites[i] == nil && written != "" {
			a.Fail("there is no sprite %q%s", written, cmp.Or(text.Suggest(written, a.resources.SpriteNames()), ": add "+written+".png to the pack"))
		}
	}
	return sprites, pick
}

func (a *Attrs) optionalSprite(name string) *Sprite {
	if name == "" {
		return nil
	}
	a.asks.names = append(a.asks.names, name)
	return a.resources.Sprite(name)
}
