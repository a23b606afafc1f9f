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

	// How the line's own places become those of its row.
	scale, top float32
}

// engrave lays some bars out in the middle of a row. A line that is too high or too wide for it shrinks.
func (l *engravedLine) engrave(music *notation.Sheet, bars notation.Bars, room scene.SheetRoom, omitted Omitted) {
	const overhang = 1 // staff spaces that may lie outside the row: the line's own margins
	music.Engrave(&l.Line, bars, room.Width)
	l.scale = 1
	if fits := min((room.Height+overhang)/l.Height, (room.Width+overhang)/l.Width); fits < 1 {
		l.scale = max(1, draw.RoundDown(fits*room.SpacePixels)) / room.SpacePixels
		music.Engrave(&l.Line, bars, room.Width/l.scale)
	}
	l.top = (room.Height - l.Height*l.scale) / 2

	l.Symbols = slices.DeleteFunc(l.Symbols, func(s notation.Symbol) bool { return omitted.has(s.Role) })
	l.symbols = slices.Grow(l.symbols[:0], cap(l.Symbols))
	l.words = slices.Grow(l.words[:0], cap(l.Symbols))
	for i := range l.Symbols {
		shown := l.symbolOf(&l.Symbols[i])
		start := len(l.words)
		l.words = append(l.words, l.Symbols[i].Text...)
		shown.Text = l.words[start:]
		l.symbols = append(l.symbols, shown)
	}
}

// inRow returns the line as it fills a row.
func (l *engravedLine) inRow(row, version int) scene.SheetLine {
	return scene.SheetLine{
		Row:     row,
		From:    -beyondRow,
		To:      l.Width + beyondRow,
		Scale:   l.scale,
		Top:     l.top + l.Staves.Top*l.scale,
		Bottom:  l.top + l.Staves.Bottom*l.scale,
		Symbols: l.symbols,
		Version: version,
	}
}

// symbolOf returns all of a symbol but its text.
func (l *engravedLine) symbolOf(s *notation.Symbol) scene.Symbol {
	shown := scene.Symbol{
		Shape: symbolShapes[s.Shape],
		Glyph: s.Glyph,
		At:    draw.Vec{X: s.At.X * l.scale, Y: l.top + s.At.Y*l.scale},
		To:    draw.Vec{X: s.To.X * l.scale, Y: l.top + s.To.Y*l.scale},
		Size:  s.Size * l.scale,
		Bend:  s.Bend * l.scale,
	}
	switch s.Role {
	case notation.StaffLine:
		shown.Ink = scene.StaffInk
	case notation.BarNumber:
		shown.Ink = scene.LabelInk
	default:
	}
	return shown
}
