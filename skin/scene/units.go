package scene

import "github.com/stavefall/stavefall/skin/draw"

// CanvasHeight is how many units high the screen is, unless a pack says otherwise.
const CanvasHeight = 720

// narrowestAspect is the aspect ratio below which the canvas grows higher, so that nothing is squeezed.
const narrowestAspect = 4.0 / 3

// Units is what a pack measures in. The zero value is pixels of a screen CanvasHeight high.
type Units struct {
	Height float32 // of the canvas; 0 for CanvasHeight
	Whole  bool    // a unit is a whole number of pixels, and the canvas grows to take up the rest
}

// scale returns the pixels to the unit on a screen of the given size.
func (u Units) scale(screen draw.Vec) float32 {
	height := min(screen.Y, screen.X/narrowestAspect)
	if u.Height == 0 {
		return height / CanvasHeight
	}
	scale := height / u.Height
	if u.Whole && scale > 1 {
		return draw.RoundDown(scale)
	}
	return scale
}

// Units returns what the pen measures in: the units of the skin that its entity is written in.
func (p *Pen) Units() Units { return p.units }

// changeUnits makes the pen measure in other units, and leaves its box where it is on screen.
func (p *Pen) changeUnits(units Units) {
	scale := units.scale(p.screen)
	p.Box = p.Box.Scaled(p.Scale / scale)
	p.Scale = scale
	p.units = units
}

// SizeOf returns a sprite's own size in the pen's units.
func (p *Pen) SizeOf(s *Sprite) draw.Vec {
	size := s.Size()
	factor := s.Units.scale(p.screen) / p.Scale
	return draw.Vec{X: size.X * factor, Y: size.Y * factor}
}

// CrispWidth returns the width to draw a sprite at. For pixel art it rounds width down, so that each of
// the sprite's pixels covers the same whole number of the screen's.
func (p *Pen) CrispWidth(s *Sprite, width float32) float32 {
	step := float32(s.Frames[0].Image.Rect.Dx()) / p.Scale
	if !s.PixelArt || width < step {
		return width
	}
	return step * draw.RoundDown(width/step)
}
