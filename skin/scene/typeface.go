package scene

import (
	"github.com/rivo/uniseg"

	"github.com/stavefall/stavefall/bitmapfont"
	"github.com/stavefall/stavefall/skin/draw"
)

// Typeface is a font in a style, with room to lay text out in.
type Typeface struct {
	face   *bitmapfont.Face
	cells  *bitmapfont.Face // for a display with characters of its own
	style  bitmapfont.Style
	colors [bitmapfont.Shadow + 1]draw.Color // of the outline and the shadow
	layout bitmapfont.Layout
}

// Typeface reads the attributes font and size, and those of the digits, the outline and the shadow.
func (a *Attrs) Typeface(font, size string) *Typeface {
	name := a.String("font", font, "the name of a font in fonts/")
	t := &Typeface{face: a.resources.Font(name)}
	if t.face == nil {
		a.Fail("there is no font %q", name)
	}
	t.style.Size = a.Number("size", size, "the height of a line")
	t.style.Tabular = a.Option("digits", "whether digits are all one width", "tabular", "proportional") == "tabular"
	t.style.Outline = a.Number("outline", "0", "the thickness of a line around the letters")
	t.colors[bitmapfont.Outline] = a.Color("outline-color", "#000", "of the outline")
	if shadow := a.Numbers("shadow", "", "how far right and down a shadow lies"); len(shadow) > 2 {
		a.Fail("shadow must be one or two numbers, such as \"0 2\"")
	} else if len(shadow) > 0 {
		t.style.ShadowX, t.style.ShadowY = shadow[0], shadow[len(shadow)-1]
	}
	t.colors[bitmapfont.Shadow] = a.Color("shadow-color", "#000000a0", "of the shadow")
	return t
}

// Set lays text out in t within room, whose sides set no limit at 0, and returns its size.
func (p *Pen) Set(t *Typeface, text []byte, room draw.Vec) draw.Vec {
	face, style := t.face, t.style
	if step := face.PixelLine() / p.Scale; p.PixelArt && step > 0 && style.Size > step*2/3 { // far smaller, it would not fit its place
		style.Size = step * max(floor(style.Size/step), min(2, round(style.Size/step))) // down, but not by more than a third
	}
	if p.Frame.Characters {
		if t.cells == nil {
			t.cells = bitmapfont.NewFace(cellFont{})
		}
		face, style = t.cells, bitmapfont.Style{Size: cellHeight / p.Scale, Wrap: style.Wrap}
	}
	style.Width, style.Height = room.X, room.Y
	face.Lay(&t.layout, text, style)
	return draw.Vec{X: t.layout.Width, Y: t.layout.Height}
}

// Text draws what t was last Set to, aligned within box.
func (p *Pen) Text(t *Typeface, box draw.Rect, anchor draw.Vec, color draw.Color) {
	l := &t.layout
	block := box.Align(draw.Vec{X: l.Width, Y: l.Height}, anchor)
	left := func(line *bitmapfont.Line) float32 { return block.X + anchor.X*(l.Width-line.Width) }
	for i := range l.Lines {
		line, tall := &l.Lines[i], l.Height-l.Lines[len(l.Lines)-1].Y
		seen := p.Pixels(draw.Rect{X: left(line), Y: block.Y + line.Y, W: line.Width, H: tall})
		if line.To > line.From && p.Clip.Contains(seen.At(centre)) {
			p.Frame.AddRun(draw.Run{Box: seen, Align: anchor.X, Color: color.Times(p.Tint)}, l.Text[line.From:line.To])
		}
	}
	for _, g := range l.Glyphs {
		line, ink := &l.Lines[g.Line], color
		if g.Layer != bitmapfont.Fill {
			ink = t.colors[g.Layer].Faded(color.A)
		}
		// Each line starts on a whole pixel, and so does its baseline.
		dst := draw.Rect{X: g.X, Y: g.Y - line.Base, W: g.W, H: g.H}.Scaled(p.Scale)
		dst.X, dst.Y = dst.X+round(left(line)*p.Scale), dst.Y+round((block.Y+line.Base)*p.Scale)
		if !dst.Empty() {
			region, pixels := p.Frame.Stamp(g.Image, dst)
			p.add(draw.Quad{Region: region, Dst: pixels, Color: ink, Glyph: true})
		}
	}
}

// cellHeight is the pixels in a character of a display that has its own. Most are one pixel wide.
const cellHeight = 2

// cellFont has the measures of such characters, and no pictures.
type cellFont struct{}

func (cellFont) Metrics() bitmapfont.Metrics { return bitmapfont.Metrics{LineHeight: cellHeight} }
func (cellFont) Kerning(rune, rune) float32  { return 0 }

func (cellFont) Glyph(r rune) (bitmapfont.Glyph, bool) {
	return bitmapfont.Glyph{Advance: float32(uniseg.StringWidth(string(r)))}, true
}
