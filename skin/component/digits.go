package component

import (
	"image"
	"strconv"

	"github.com/stavefall/stavefall/bitmapfont"
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

func init() {
	scene.Register(scene.Kind{
		Tag: "digits", Stage: scene.Painting, Build: buildDigits,
		Doc: "Draws a number with a sprite for each character. It needs `NAME_0` to `NAME_9`, and also uses `NAME_dot`, " +
			"`NAME_comma`, `NAME_percent`, `NAME_x`, `NAME_colon`, `NAME_plus` and `NAME_minus` if the skin has them.",
	})
}

// signNames are the endings of the optional sprites of <digits>.
var signNames = map[byte]string{'.': "dot", ',': "comma", '%': "percent", 'x': "x", ':': "colon", '+': "plus", '-': "minus"}

const mostPadding = 20 // characters

type digits struct {
	text      *scene.Text
	size      float32
	hasSize   bool
	overlap   float32
	tabular   bool
	stretched bool
	padTo     int
	paint     scene.Paint

	// By character. One that has neither a sprite nor a glyph is skipped.
	sprites [256]*scene.Sprite
	glyphs  map[byte]signGlyph

	padded []byte // kept here so that drawing need not allocate it
}

// signGlyph is a font's glyph that stands in for a sign's sprite. It is measured in heights of the sprite 0.
type signGlyph struct {
	image *image.NRGBA
	area  draw.Rect // from the top left of its place in the number
	width float32   // of that place
}

func buildDigits(a *scene.Attrs) scene.Component {
	name := a.String("name", "", "what the sprites' names begin with")
	d := &digits{text: a.Text("value", "", valueDoc), glyphs: map[byte]signGlyph{}}
	d.size, d.hasSize = a.Optional("size", "the height of a digit; the sprite's own if left out")
	d.overlap = a.Number("overlap", "0", "how far each character lies over the one before, at the sprites' own size")
	d.tabular = a.Option("digits", "whether every digit takes the width of the 5", "proportional", "tabular") == "tabular"
	d.stretched = a.Flag("stretch", "whether the characters are as tall as the box, and keep their width")
	d.padTo = min(int(a.Number("pad", "0", "the fewest characters to show; zeros are put in front")), mostPadding)
	fontName := a.String("font", "", "a font for the signs that have no sprite; without one they are left out")
	d.paint = a.Paint("normal")
	for digit := range 10 {
		sprite := a.FindSprite(name + "_" + strconv.Itoa(digit))
		if sprite == nil && !a.Failed() {
			a.Fail(`there is no sprite "%s_%d"`, name, digit)
		}
		d.sprites['0'+digit] = sprite
	}
	for char, sign := range signNames {
		d.sprites[char] = a.FindSprite(name + "_" + sign)
	}
	if fontName != "" && !a.Failed() {
		if face := a.Resources().Font(fontName); face != nil {
			d.borrowSigns(face)
		} else {
			a.Fail("there is no font %q", fontName)
		}
	}
	return d
}

// borrowSigns takes the signs that have no sprite from a font, scaled so that its 0 would cover the sprite's.
func (d *digits) borrowSigns(face *bitmapfont.Face) {
	const anySize = 100
	var layout bitmapfont.Layout
	layOut := func(char byte) (bitmapfont.Placed, bool) {
		face.Lay(&layout, []byte{char}, bitmapfont.Style{Size: anySize})
		if len(layout.Glyphs) == 0 {
			return bitmapfont.Placed{}, false
		}
		return layout.Glyphs[0], true
	}
	zero, ok := layOut('0')
	if !ok {
		return
	}
	ink := d.sprites['0'].Ink()
	scale := ink.H / zero.H
	for char := range signNames {
		if sign, ok := layOut(char); ok && d.sprites[char] == nil {
			area := draw.Rect{X: sign.X, Y: sign.Y - zero.Y, W: sign.W, H: sign.H}.Scaled(scale)
			area.Y += ink.Y
			d.glyphs[char] = signGlyph{image: sign.Image, area: area, width: layout.Width * scale}
		}
	}
}

func (d *digits) Draw(p *scene.Pen) {
	text := d.expand()
	zero := p.SizeOf(d.sprites['0'])
	scale := draw.Vec{X: 1, Y: 1}
	if d.hasSize {
		scale.X = p.CrispWidth(d.sprites['0'], zero.X*d.size/zero.Y) / zero.X
		scale.Y = scale.X
	}
	if d.stretched {
		scale.Y = p.Box.H / zero.Y
	}
	whole := draw.Vec{X: d.overlap * scale.X, Y: zero.Y * scale.Y}
	for _, char := range text {
		whole.X += d.advance(p, char) * scale.X
	}
	area := p.Box.Align(whole, p.Anchor)
	p.Frame.AddRun(draw.Run{Box: p.Pixels(area), Align: p.Anchor.X, Color: d.paint.Color().Times(p.Tint)}, text)
	if p.Frame.Characters {
		return
	}
	var x float32
	for _, char := range text {
		r := d.areaOf(p, char)
		r = draw.Rect{X: area.X + (x+r.X)*scale.X, Y: area.Y + r.Y*scale.Y, W: r.W * scale.X, H: r.H * scale.Y}
		if sprite := d.sprites[char]; sprite != nil {
			p.Sprite(sprite, r, d.paint.On(sprite, draw.White))
		} else if glyph, ok := d.glyphs[char]; ok {
			p.Image(glyph.image, r, d.paint.Color(), false)
		}
		x += d.advance(p, char)
	}
}

// expand returns the text, with any zeros in front.
func (d *digits) expand() []byte {
	text := d.text.Expand()
	d.padded = d.padded[:0]
	for range d.padTo - len(text) {
		d.padded = append(d.padded, '0')
	}
	d.padded = append(d.padded, text...)
	return d.padded
}

// advance returns the distance from a character's place to the next one's, at the sprites' own size.
func (d *digits) advance(p *scene.Pen, char byte) float32 {
	sprite := d.sprites[char]
	switch {
	case sprite == nil: // the overlap is there to cancel the sprites' margins, which a glyph does not have
		return d.glyphs[char].width * p.SizeOf(d.sprites['0']).Y
	case d.tabular && char >= '0' && char <= '9':
		sprite = d.sprites['5']
	}
	return p.SizeOf(sprite).X - d.overlap
}

// areaOf returns where a character is drawn, from the top left of its place, at the sprites' own size.
func (d *digits) areaOf(p *scene.Pen, char byte) draw.Rect {
	sprite := d.sprites[char]
	if sprite == nil {
		area := d.glyphs[char].area.Scaled(p.SizeOf(d.sprites['0']).Y)
		area.X += d.overlap / 2
		return area
	}
	size := p.SizeOf(sprite)
	spare := d.advance(p, char) + d.overlap - size.X
	return draw.Rect{X: spare / 2, W: size.X, H: size.Y}
}
