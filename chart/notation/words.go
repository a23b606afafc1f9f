package notation

import (
	"strings"

	"github.com/stavefall/stavefall/chart"
)

// The line heights of each kind of text.
const (
	lyricSize     = 2.4
	wordsSize     = 2.3
	barNumberSize = 2.1
	rehearsalSize = 2.6
)

// dynamicsDistance is the least distance from the staff to the middle of a dynamic mark or a hairpin.
const dynamicsDistance = 2.4

// dynamicLetters has the letters of dynamic marks, in the order of their glyphs.
const dynamicLetters = "pmfrsz"

// eachDirection calls engrave for each direction of a kind on the staff, with the x of its column.
func (e *engraver) eachDirection(kind chart.DirectionKind, engrave func(text string, x float32)) {
	for i := range e.bars() {
		for _, d := range e.bars()[i].directions {
			if d.Kind == kind && d.Staff == e.staff && d.Text != "" {
				engrave(d.Text, e.x(d.column))
			}
		}
	}
}

// lyrics writes the syllables on one baseline.
func (e *engraver) lyrics() {
	y := e.sky.outside(below, e.columnX[0], e.Width) + 0.6 + capHeight*lyricSize
	e.role = Lyric
	e.eachDirection(chart.Syllable, func(text string, x float32) { e.text(text, Point{x + headMiddle, y}, lyricSize) })
	e.role = Music
}

// dynamicsSide returns where dynamics go: below the staff, unless it has lyrics there.
func (e *engraver) dynamicsSide() side {
	on := below
	e.eachDirection(chart.Syllable, func(string, float32) { on = above })
	return on
}

func (e *engraver) dynamics() {
	const gap, halfHeight = 0.4, 0.55 // of a letter such as m
	on := e.dynamicsSide()
	e.eachDirection(chart.Dynamic, func(text string, x float32) {
		width := dynamicWidth(text)
		x = min(x+headMiddle-width/2, e.Width-width)
		tallest := GlyphBoxes[dynamicGlyph('f')]
		y := on.beyond(e.sky.outside(on, x+tallest.Left, x+width+gap), gap)
		if on == below {
			y -= tallest.Top
		} else {
			y -= tallest.Bottom
		}
		y = on.outermost(y, on.beyond(on.staffEdge(), dynamicsDistance)+halfHeight)
		for _, letter := range text {
			if glyph := dynamicGlyph(letter); glyph != 0 {
				e.glyph(glyph, Point{x, y}, 1)
				x += dynamicAdvance(glyph)
			}
		}
	})
}

// dynamicGlyph returns the glyph of a letter of a dynamic mark, or 0 if it has none.
func dynamicGlyph(letter rune) rune {
	if i := strings.IndexRune(dynamicLetters, letter); i >= 0 {
		return dynamicP + rune(i)
	}
	return 0
}

// dynamicAdvance returns the step to the next letter. An f leans so far that its neighbour tucks under it.
func dynamicAdvance(glyph rune) float32 {
	if glyph == dynamicGlyph('f') {
		return 1.05
	}
	return GlyphBoxes[glyph].Right
}

func dynamicWidth(text string) (width float32) {
	for _, letter := range text {
		width += dynamicAdvance(dynamicGlyph(letter))
	}
	return width
}

func (e *engraver) words() {
	e.eachDirection(chart.Words, func(text string, x float32) {
		e.stackText(text, x+textWidth(text, wordsSize)/2, wordsSize, above, 0.5+descent*wordsSize)
	})
}

// barNumbers numbers the line's first bar, and each that a repeat jumps to. More would be taken for fingers.
func (e *engraver) barNumbers() {
	e.role = BarNumber
	for number := e.Bars.First; number <= e.Bars.Last; number++ {
		b := e.bar(number)
		x := e.BarBox(number).Left
		switch {
		case b.Number == "":
			continue
		case number == e.Bars.First:
			x += 1 - textWidth(b.Number, barNumberSize)/2 // clear of the clef
		case b.Measure == e.bar(number-1).Measure+1:
			continue
		}
		e.stackText(b.Number, x, barNumberSize, above, 0.8)
	}
	e.role = Music
}

// rehearsalMarks writes each mark in a frame, at the start of its bar.
func (e *engraver) rehearsalMarks() {
	const padding = 0.4
	for number := e.Bars.First; number <= e.Bars.Last; number++ {
		mark := e.bar(number).Rehearsal
		if mark == "" {
			continue
		}
		half := textWidth(mark, rehearsalSize)/2 + padding
		x := min(e.BarBox(number).Left+half, e.Width-half)
		y := e.sky.outside(above, x-half, x+half) - 2*padding - descent*rehearsalSize
		box := e.text(mark, Point{x, y}, rehearsalSize).grown(padding)
		corners := [...]Point{{box.Left, box.Top}, {box.Right, box.Top}, {box.Right, box.Bottom}, {box.Left, box.Bottom}}
		for i, corner := range corners {
			e.stroke(corner, corners[(i+1)%len(corners)], bracketThickness)
		}
	}
}
