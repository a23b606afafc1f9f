package scene

import "github.com/stavefall/stavefall/skin/draw"

// Units returns what the pen measures in: the units of the skin that its component is written in.
func (p *Pen) Units() draw.Units { return p.units }

// changeUnits makes the pen measure in other units, and leaves its box where it is on screen.
func (p *Pen) changeUnits(units draw.Units) {
	scale := units.Scale(p.screen)
	p.Box = p.Box.Scaled(p.Scale / scale)
	p.Scale = scale
	p.units = units
}

// SizeOf returns a sprite's own size in the pen's units.
func (p *Pen) SizeOf(s *Sprite) draw.Vec {
	size := s.Size()
	factor := s.Units.Scale(p.screen) / p.Scale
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
