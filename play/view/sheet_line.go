package view

import (
	"slices"

	"github.com/stavefall/stavefall/chart/notation"
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

// beyondRow is further than any symbol reaches past either end of its row, in staff spaces.
const beyondRow = 100

var symbolShapes = [...]scene.SymbolShape{
	notation.Glyph:  scene.GlyphSymbol,
	notation.Stroke: scene.StrokeSymbol,
	notation.Curve:  scene.CurveSymbol,
	notation.Text:   scene.TextSymbol,
}

// Omitted says which kinds of symbol are left off sheet music.
type Omitted struct{ Fingers, Pedal, Lyrics bool }

func (o Omitted) has(role notation.Role) bool {
	return role == notation.Fingering && o.Fingers || role == notation.Pedal && o.Pedal || role == notation.Lyric && o.Lyrics
}

// engravedLine is a line of music, and its symbols as a scene takes them. It reuses its memory.
type engravedLine struct {
	notation.Line
	symbols []scene.Symbol // one for each of Symbols
	words   []byte         // the text of all the symbols
}

func (l *engravedLine) engrave(music *notation.Sheet, bars notation.Bars, width float32, omitted Omitted) {
	music.Engrave(&l.Line, bars, width)
	l.Symbols = slices.DeleteFunc(l.Symbols, func(s notation.Symbol) bool { return omitted.has(s.Role) })
	l.symbols = l.symbols[:0]
	l.words = l.words[:0]
	for i := range l.Symbols {
		shown := symbolOf(&l.Symbols[i])
		start := len(l.words)
		l.words = append(l.words, l.Symbols[i].Text...)
		shown.Text = l.words[start:]
		l.symbols = append(l.symbols, shown)
	}
}

// inRow returns the line as it fills a row.
func (l *engravedLine) inRow(row int) scene.SheetLine {
	return scene.SheetLine{Row: row, From: -beyondRow, To: l.Width + beyondRow, Top: l.Staves.Top, Bottom: l.Staves.Bottom, Symbols: l.symbols}
}

// symbolOf returns all of a symbol but its text.
func symbolOf(s *notation.Symbol) scene.Symbol {
	shown := scene.Symbol{Shape: symbolShapes[s.Shape], Glyph: s.Glyph, At: draw.Vec(s.At), To: draw.Vec(s.To), Size: s.Size, Bend: s.Bend}
	switch s.Role {
	case notation.StaffLine:
		shown.Ink = scene.StaffInk
	case notation.BarNumber:
		shown.Ink = scene.LabelInk
	default:
	}
	return shown
}
