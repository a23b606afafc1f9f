package notation

import (
	"fmt"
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

// framePadding is the room between a rehearsal mark and its frame.
const framePadding = 0.4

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
	const gap = 0.8
	e.role = BarNumber
	first := e.bar(e.Bars.First).Number
	e.stackText(first, e.Staves.Left+1-textWidth(first, barNumberSize)/2, barNumberSize, above, gap)
	for number := e.Bars.First + 1; number <= e.Bars.Last; number++ {
		if label := e.bar(number).jumpLabel; label != "" {
			e.stackText(label, e.BarBox(number).Left, barNumberSize, above, gap)
		}
	}
	e.role = Music
}

// tempoMark is how many beats a minute a piece opens at.
type tempoMark struct {
	text   string // such as "= 120"
	dotted bool   // the beat is a dotted quarter note, and not a plain one
}

// openingTempo returns the mean tempo of the first bars.
func (m *manuscript) openingTempo() tempoMark {
	const bars = 4
	end := m.grid.BarTick(min(bars, len(m.bars)) + 1)
	mark := tempoMark{dotted: m.grid.Metres[0].Compound()}
	beats := float64(end) / float64(m.grid.Resolution)
	if mark.dotted {
		beats /= 1.5
	}
	mark.text = fmt.Sprintf("= %.0f", beats/m.grid.Time(end).Minutes())
	return mark
}

// tempo writes the tempo mark over the first bar's time signature.
func (e *engraver) tempo() {
	const scale, stem, noteRoom = 0.7, 2.2, 2
	mark := e.sheet.tempo
	width := textWidth(mark.text, wordsSize)
	x := e.Staves.Left + clefRoom + signatureGap
	if mark := e.bar(1).Rehearsal; mark != "" {
		x += textWidth(mark, rehearsalSize) + 2*framePadding + signatureGap
	}
	y := e.sky.outside(above, x, x+noteRoom+width) - 1
	e.role = TempoMark
	defer func() { e.role = Music }()
	right := x + GlyphBoxes[blackHead].Right*scale - stemThickness/2
	e.glyph(blackHead, Point{x, y - 0.3}, scale)
	e.stroke(Point{right, y - 0.4}, Point{right, y - stem}, stemThickness)
	if mark.dotted {
		e.glyph(augmentationDot, Point{right + dotGap, y - 0.3}, scale)
	}
	e.text(mark.text, Point{x + noteRoom + width/2 - 0.4, y}, wordsSize)
}

// rehearsalMarks writes each mark in a frame, at the start of its bar.
func (e *engraver) rehearsalMarks() {
	for number := e.Bars.First; number <= e.Bars.Last; number++ {
		mark := e.bar(number).Rehearsal
		if mark == "" {
			continue
		}
		half := textWidth(mark, rehearsalSize)/2 + framePadding
		x := e.BarBox(number).Left + half
		if number == e.Bars.First {
			x += clefRoom + signatureGap
		}
		x = min(x, e.Width-half)
		y := e.sky.outside(above, x-half, x+half) - 2*framePadding - descent*rehearsalSize
		box := e.text(mark, Point{x, y}, rehearsalSize).grown(framePadding)
		corners := [...]Point{{box.Left, box.Top}, {box.Right, box.Top}, {box.Right, box.Bottom}, {box.Left, box.Bottom}}
		for i, corner := range corners {
			e.stroke(corner, corners[(i+1)%len(corners)], bracketThickness)
		}
	}
}
