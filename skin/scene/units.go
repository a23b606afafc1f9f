package scene

import "github.com/stavefall/stavefall/skin/draw"

// CanvasHeight is how many units high the screen is, unless a pack says otherwise.
const CanvasHeight = 720

// narrowest is the aspect ratio below which the canvas grows higher, so that nothing is squeezed.
const narrowest = 4.0 / 3

// Units is what a pack measures in. The zero value is pixels of a screen CanvasHeight high.
type Units struct {
	Height float32 // of the canvas; 0 for CanvasHeight
	Whole  bool    // a unit is a whole number of pixels, and the canvas grows to take up the rest
}

// scale returns the pixels to the unit on a screen of the given size.
func (u Units) scale(screen draw.Vec) float32 {
	scale := min(screen.Y, screen.X/narrowest)
	if u.Height == 0 {
		return scale / CanvasHeight
	}
	if scale /= u.Height; u.Whole && scale > 1 {
		return floor(scale)
	}
	return scale
}

// measureIn makes the pen measure in other units, leaving its box and playfield where they are on
// screen. The playfield's new measures are kept in spare.
func (p *Pen) measureIn(units Units, spare *playfield) {
	scale := units.scale(p.screen)
	factor := p.Scale / scale
	p.units, p.Scale, p.Box = units, scale, p.Box.Scaled(factor)
	if p.field != nil {
		*spare = *p.field
		spare.box, spare.laneWidth, spare.line, spare.reach = spare.box.Scaled(factor), spare.laneWidth*factor, spare.line*factor, spare.reach*factor
		p.field = spare
	}
}

// SizeOf returns a sprite's own size in the pen's units.
func (p *Pen) SizeOf(s *Sprite) draw.Vec {
	size, factor := s.Size(), s.Units.scale(p.screen)/p.Scale
	return draw.Vec{X: size.X * factor, Y: size.Y * factor}
}

// crisp returns the width to draw a sprite at: for pixel art, the nearest below that gives each of
// its pixels the same whole number of the screen's.
func (p *Pen) crisp(s *Sprite, width float32) float32 {
	step := float32(s.Frames[0].Image.Rect.Dx()) / p.Scale
	if !s.PixelArt || width < step {
		return width
	}
	return step * floor(width/step)
}
