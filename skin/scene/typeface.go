package scene

import (
	"github.com/rivo/uniseg"

	"github.com/stavefall/stavefall/bitmapfont"
	"github.com/stavefall/stavefall/skin/draw"
)

// Typeface is a font in a style, and the text that was last laid out in it.
type Typeface struct {
	// Style may be changed before Pen.Set, which chooses its Width and Height.
	Style bitmapfont.Style

	face          *bitmapfont.Face
	characterFace *bitmapfont.Face                  // for a display with characters of its own
	layerColors   [bitmapfont.Shadow + 1]draw.Color // of the outline and the shadow
	layout        bitmapfont.Layout
}

// Typeface reads the attributes font and size, and those of the digits, the outline and the shadow.
func (a *Attrs) Typeface(font, size string) *Typeface {
	t := a.Lettering("font", font, "the name of a font in fonts/")
	t.Style.Size = a.Number("size", size, "the height of a line")
	t.Style.Tabular = a.Option("digits", "whether digits are all one width", "tabular", "proportional") == "tabular"
	t.Style.Outline = a.Number("outline", "0", "the thickness of a line around the letters")
	t.layerColors[bitmapfont.Outline] = a.Color("outline-color", "#000", "the colour of the outline")
	shadow := a.Numbers("shadow", "", "how far right and down a shadow lies")
	if len(shadow) > 2 {
		a.Fail("shadow must be one or two numbers, such as \"0 2\"")
	} else if len(shadow) > 0 {
		t.Style.ShadowX = shadow[0]
		t.Style.ShadowY = shadow[len(shadow)-1]
	}
	t.layerColors[bitmapfont.Shadow] = a.Color("shadow-color", "#000000a0", "the colour of the shadow")
	return t
}

// Lettering reads only the name of a font, for a component that chooses the Style itself.
func (a *Attrs) Lettering(name, fallback, doc string) *Typeface {
	return &Typeface{face: a.Font(name, fallback, doc)}
}

// Font reads the name of a font in fonts/. It returns nil if there is no such font.
func (a *Attrs) Font(name, fallback, doc string) *bitmapfont.Face {
	written := a.String(name, fallback, doc)
	face := a.Resources().Font(written)
	if face == nil {
		a.Fail("there is no font %q", written)
	}
	return face
}

// Baseline returns how far below its top the text that t was last Set to has its first baseline.
func (t *Typeface) Baseline() float32 { return t.layout.Lines[0].Base }

// Set lays text out in t, and returns its size. It must fit in room; a side of 0 sets no limit.
func (p *Pen) Set(t *Typeface, text []byte, room draw.Vec) draw.Vec {
	face := t.face
	style := t.Style
	if p.Frame.Characters {
		if t.characterFace == nil {
			t.characterFace = bitmapfont.NewFace(characterFont{})
		}
		face = t.characterFace
		style = bitmapfont.Style{Size: draw.CharacterHeight / p.Scale, Wrap: style.Wrap}
	} else if p.PixelArt {
		style.Size = crispSize(style.Size, face.PixelLine()/p.Scale)
	}
	style.Width, style.Height = room.X, room.Y
	face.Lay(&t.layout, text, style)
	return draw.Vec{X: t.layout.Width, Y: t.layout.Height}
}

// crispSize rounds a text size to a whole multiple of native, the size at which a pixel font has one
// screen pixel to each of its own. It rounds down, unless that would lose more than a third.
// A smooth font, whose native is 0, keeps its size. So does text that is far smaller than native,
// which would not fit its place if it grew.
func crispSize(size, native float32) float32 {
	if native > 0 && size > native*2/3 {
		multiple := size / native
		return native * max(draw.RoundDown(multiple), min(2, draw.Round(multiple)))
	}
	return size
}

// Text draws what t was last Set to, aligned within box.
func (p *Pen) Text(t *Typeface, box draw.Rect, anchor draw.Vec, color draw.Color) {
	layout := &t.layout
	block := box.Align(draw.Vec{X: layout.Width, Y: layout.Height}, anchor)
	leftOf := func(line *bitmapfont.Line) float32 { return block.X + anchor.X*(layout.Width-line.Width) }
	for i := range layout.Lines {
		line := &layout.Lines[i]
		lineHeight := layout.Height - layout.Lines[len(layout.Lines)-1].Y
		area := p.Pixels(draw.Rect{X: leftOf(line), Y: block.Y + line.Y, W: line.Width, H: lineHeight})
		if line.To > line.From && p.Clip.Contains(area.At(draw.Center)) {
			p.Frame.AddRun(draw.Run{Box: area, Align: anchor.X, Color: color.Times(p.Tint)}, layout.Text[line.From:line.To])
		}
	}
	for _, g := range layout.Glyphs {
		ink := color
		if g.Layer != bitmapfont.Fill {
			ink = t.layerColors[g.Layer].Faded(color.A)
		}
		// Each line starts on a whole pixel, and so does its baseline.
		line := &layout.Lines[g.Line]
		dst := draw.Rect{X: g.X, Y: g.Y - line.Base, W: g.W, H: g.H}.Scaled(p.Scale)
		dst.X += draw.Round(leftOf(line) * p.Scale)
		dst.Y += draw.Round((block.Y + line.Base) * p.Scale)
		if !dst.Empty() {
			region, pixels := p.Frame.Stamp(g.Image, dst)
			p.addQuad(draw.Quad{Region: region, Dst: pixels, Color: ink, Glyph: true})
		}
	}
}

// characterFont measures text as a terminal shows it. It has no pictures.
type characterFont struct{}

func (characterFont) Metrics() bitmapfont.Metrics {
	return bitmapfont.Metrics{LineHeight: draw.CharacterHeight}
}

func (characterFont) Kerning(rune, rune) float32 { return 0 }

func (characterFont) Glyph(r rune) (bitmapfont.Glyph, bool) {
	return bitmapfont.Glyph{Advance: float32(uniseg.StringWidth(string(r)))}, true
}
