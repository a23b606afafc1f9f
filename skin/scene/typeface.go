package scene

import (
	"github.com/stavefall/stavefall/bitmapfont"
	"github.com/stavefall/stavefall/skin/draw"
)

// Typeface is a font at a size, with room to lay a line out in.
type Typeface struct {
	face   *bitmapfont.Face
	size   float32
	layout bitmapfont.Layout
}

// Typeface reads the attributes font and size.
func (a *Attrs) Typeface(font, size string) *Typeface {
	name := a.String("font", font, "the name of a font in fonts/")
	t := &Typeface{face: a.resources.Font(name), size: a.Number("size", size, "the height of a line")}
	if t.face == nil {
		a.Fail("there is no font %q", name)
	}
	return t
}

// Set lays text out, cut short with an ellipsis at a width above 0, and returns its size.
func (t *Typeface) Set(text []byte, width float32) draw.Vec {
	t.face.Lay(&t.layout, text, bitmapfont.Style{Size: t.size, Width: width})
	return draw.Vec{X: t.layout.Width, Y: t.size}
}

// Text draws what t was last Set to, aligned within box.
func (p *Pen) Text(t *Typeface, box draw.Rect, anchor draw.Vec, color draw.Color) {
	line := box.Align(draw.Vec{X: t.layout.Width, Y: t.size}, anchor)
	if seen := p.Pixels(line); len(t.layout.Text) > 0 && p.Clip.Contains(seen.At(centre)) {
		p.Frame.AddRun(draw.Run{Box: seen, Align: anchor.X, Color: color.Times(p.Tint)}, t.layout.Text)
	}
	left, base := round(line.X*p.Scale), round((line.Y+t.layout.Base)*p.Scale)
	for _, g := range t.layout.Glyphs {
		dst := draw.Rect{X: g.X, Y: g.Y, W: g.W, H: g.H}.Scaled(p.Scale)
		if dst.X, dst.Y = dst.X+left, dst.Y+base; dst.Empty() {
			continue
		}
		region, pixels := p.Frame.Stamp(g.Image, dst)
		p.add(draw.Quad{Region: region, Dst: pixels, Color: color, Glyph: true})
	}
}
