package component

import (
	"math"

	"github.com/stavefall/stavefall/internal/numeric"
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

const (
	staffLineThickness = 0.11 // in staff spaces
	curveEndThickness  = 0.45 // as a share of the thickness of its middle
	mostCurvePieces    = 24
)

// symbolPainter draws the symbols of sheet music, with a pen that measures in pixels.
type symbolPainter struct {
	font     musicFont
	typeface *scene.Typeface
	inks     [scene.WrongInk + 1]draw.Color

	// These are set for each line.
	origin     draw.Vec
	space      float32 // in pixels
	middle     float32 // between the staves, in staff spaces
	lowerShift float32 // how many pixels further down all that lies below middle is drawn
}

func newSymbolPainter(a *scene.Attrs) symbolPainter {
	s := symbolPainter{
		typeface: a.Lettering("font", "body", "the font of words and numbers"),
		inks: [...]draw.Color{
			scene.PlainInk:   a.Color("ink", "sheet-ink", "the colour of the music"),
			scene.StaffInk:   a.Color("staff", "sheet-staff", "the colour of staff lines and bar lines"),
			scene.LabelInk:   a.Color("label", "sheet-label", "the colour of the bars' numbers"),
			scene.GivenInk:   a.Color("given", "sheet-given", "the colour of notes that the player is not asked for"),
			scene.PerfectInk: a.Color("perfect", "sheet-perfect", "the colour of a note that was judged perfect"),
			scene.GreatInk:   a.Color("great", "sheet-great", "the colour of a note that was judged great"),
			scene.GoodInk:    a.Color("good", "sheet-good", "the colour of a note that was judged good"),
			scene.OKInk:      a.Color("ok", "sheet-ok", "the colour of a note that was judged OK"),
			scene.MissInk:    a.Color("miss", "sheet-miss", "the colour of a note that was missed"),
			scene.WrongInk:   a.Color("wrong", "sheet-wrong", "the colour of a wrong key's note"),
		},
	}
	if face := a.Font("music-font", "music", "the SMuFL font of the symbols"); face != nil {
		s.font.fonts = face.Fonts()
	}
	return s
}

// place sets where a line is drawn. It moves each of its staves by less than a pixel, so that their lines lie
// exactly on pixels, and the notes are centred on them.
func (s *symbolPainter) place(line *scene.SheetLine, corner draw.Vec, space float32) {
	shiftFor := func(staffLine float32) float32 {
		y := corner.Y + staffLine*space
		edge, thickness := onPixels(y, staffLineThickness*line.Scale*space)
		return edge + thickness/2 - y
	}
	s.origin = draw.Vec{X: corner.X, Y: corner.Y + shiftFor(line.Top)}
	s.space = space
	s.middle = (line.Top + line.Bottom) / 2
	s.lowerShift = shiftFor(line.Bottom) - shiftFor(line.Top)
}

// onPixels returns the whole pixels that stand for a level or upright stroke: where they begin, and how many they are.
// Equal strokes get as many, wherever they lie.
func onPixels(middle, thickness float32) (edge, pixels float32) {
	const bias = 0.01 // so that what falls on a half is rounded the same way every time
	pixels = max(1, draw.Round(thickness-bias))
	return draw.Round(middle - pixels/2 - bias), pixels
}

func (s *symbolPainter) pixel(point draw.Vec) draw.Vec {
	at := draw.Vec{X: s.origin.X + point.X*s.space, Y: s.origin.Y + point.Y*s.space}
	if point.Y > s.middle {
		at.Y += s.lowerShift
	}
	return at
}

func (s *symbolPainter) draw(p *scene.Pen, symbols []scene.Symbol) {
	for i := range symbols {
		symbol := &symbols[i]
		switch symbol.Shape {
		case scene.GlyphSymbol:
			s.drawGlyph(p, symbol)
		case scene.StrokeSymbol:
			s.drawStroke(p, symbol)
		case scene.CurveSymbol:
			s.drawCurve(p, symbol)
		case scene.TextSymbol:
			s.drawText(p, symbol)
		}
	}
}

func (s *symbolPainter) drawGlyph(p *scene.Pen, symbol *scene.Symbol) {
	g := s.font.glyph(symbol.Glyph)
	if g.image == nil {
		return
	}
	at := s.pixel(symbol.At)
	// The atlas holds a glyph once for each place within a pixel. Only a head needs them all, to meet its stem.
	if symbol.Glyph != blackHeadGlyph && symbol.Glyph != halfHeadGlyph {
		at.X = draw.Round(at.X)
	}
	at.Y = draw.Round(2*at.Y) / 2
	box := g.box.Scaled(symbol.Size * s.space)
	box.X += at.X
	box.Y += at.Y
	p.Stamp(g.image, box, s.inks[symbol.Ink])
}

func (s *symbolPainter) drawStroke(p *scene.Pen, symbol *scene.Symbol) {
	from, to := s.pixel(symbol.At), s.pixel(symbol.To)
	thickness := symbol.Size * s.space
	color := s.inks[symbol.Ink]
	switch {
	case from.Y == to.Y:
		top, height := onPixels(from.Y, thickness)
		p.Fill(draw.Rect{X: min(from.X, to.X), Y: top, W: numeric.Abs(to.X - from.X), H: height}, color)
	case from.X == to.X:
		left, width := onPixels(from.X, thickness)
		p.Fill(draw.Rect{X: left, Y: min(from.Y, to.Y), W: width, H: numeric.Abs(to.Y - from.Y)}, color)
	default:
		p.Stroke(from, to, thickness, color)
	}
}

// drawCurve draws a curve as straight pieces. With twice the root of its bend, they stay within a quarter of a pixel of it.
func (s *symbolPainter) drawCurve(p *scene.Pen, symbol *scene.Symbol) {
	from, to := s.pixel(symbol.At), s.pixel(symbol.To)
	bend := symbol.Bend * s.space
	pieces := min(2+int(2*math.Sqrt(float64(numeric.Abs(bend)))), mostCurvePieces)
	arch := func(t float32) float32 { return 4 * t * (1 - t) }
	pointAt := func(t float32) draw.Vec {
		return draw.Vec{X: mix(from.X, to.X, t), Y: mix(from.Y, to.Y, t) + bend*arch(t)}
	}
	step := 1 / float32(pieces)
	overlap := symbol.Size * s.space / 4 / max(numeric.Abs(to.X-from.X), 1) // closes the wedge on the outside of each joint
	for i := range pieces {
		t := float32(i) * step
		taper := mix(curveEndThickness, 1, arch(t+step/2))
		p.Stroke(pointAt(t), pointAt(min(t+step+overlap, 1)), symbol.Size*s.space*taper, s.inks[symbol.Ink])
	}
}

func (s *symbolPainter) drawText(p *scene.Pen, symbol *scene.Symbol) {
	style := &s.typeface.Style
	style.Size = draw.Round(symbol.Size * s.space)
	width := p.Set(s.typeface, symbol.Text, draw.Vec{}).X
	if room := 2 * (symbol.To.X - symbol.At.X) * s.space; room > 0 && width > room {
		style.Size = draw.RoundDown(style.Size * room / width)
		p.Set(s.typeface, symbol.Text, draw.Vec{})
	}
	at := s.pixel(symbol.At)
	p.Text(s.typeface, draw.Rect{X: at.X, Y: at.Y - s.typeface.Baseline()}, draw.Vec{X: 0.5}, s.inks[symbol.Ink])
}
