package notation

import "github.com/stavefall/stavefall/chart"

const (
	braceRoom     = 2.2
	clefRoom      = 3.6
	signatureGap  = 0.8 // before a clef, a key signature and a time signature
	keyStep       = 1.05
	timeDigitStep = 1.8
)

// The positions of the sharps and the flats of a key signature in the treble clef.
var (
	sharpPositions = [7]int{0, 3, -1, 2, 5, 1, 4}
	flatPositions  = [7]int{4, 1, 5, 2, 6, 3, 7}
)

// indent returns the x at which the staves begin.
func (s *Sheet) indent() float32 {
	if s.staves > 1 {
		return braceRoom
	}
	return 0
}

// keyShown returns the signature that is printed at the start of a bar on a staff, which is 0 if none is.
// A change to C major prints the old one's signs as naturals.
func (s *Sheet) keyShown(number, staff int, startsLine bool) (sharps int, cancelled bool) {
	sharps = s.bars[number-1].sharps[staff]
	before := sharps
	if number > 1 {
		before = s.bars[number-2].sharps[staff]
	}
	switch {
	case sharps == 0:
		sharps = before
		cancelled = true
	case sharps == before && !startsLine:
		sharps = 0
	}
	return min(max(sharps, -7), 7), cancelled
}

func (s *Sheet) keyWidth(number int, startsLine bool) (width float32) {
	for staff := range s.staves {
		if sharps, _ := s.keyShown(number, staff, startsLine); sharps != 0 {
			width = max(width, signatureGap+keyStep*float32(max(sharps, -sharps)))
		}
	}
	return width
}

// timeWidth returns the room for a bar's time signature, which is 0 unless that is new.
func (s *Sheet) timeWidth(number int) float32 {
	signature := s.bars[number-1].Signature
	if signature.Beats <= 0 || number > 1 && number != s.opening && signature == s.bars[number-2].Signature {
		return 0
	}
	return signatureGap + timeDigitStep*float32(digitCount(max(signature.Beats, signature.Unit)))
}

// openingWidth returns the room for all that a bar has before its notes.
func (s *Sheet) openingWidth(number int, startsLine bool) float32 {
	width := s.keyWidth(number, startsLine) + s.timeWidth(number)
	if startsLine {
		width += s.indent() + clefRoom
	}
	return width
}

// opening engraves the clef and the signatures at the start of a bar, and its changes of clef.
func (e *engraver) opening(number int) {
	b := e.bar(number)
	startsLine := number == e.Bars.First
	x := e.x(b.firstColumn) - b.lead - e.sheet.openingWidth(number, startsLine)
	if startsLine {
		x += e.sheet.indent()
		e.clef(b.clefs[e.staff], x+signatureGap, 1)
		x += clefRoom
	}
	sharps, cancelled := e.sheet.keyShown(number, e.staff, startsLine)
	e.keySignature(sharps, cancelled, b.clefs[e.staff], x+signatureGap)
	x += e.sheet.keyWidth(number, startsLine)
	if width := e.sheet.timeWidth(number); width > 0 {
		middle := x + (signatureGap+width)/2
		e.number(b.Signature.Beats, timeDigit0, Point{middle, 1})
		e.number(b.Signature.Unit, timeDigit0, Point{middle, 3})
	}
	for _, change := range b.clefChanges {
		if change.Staff == e.staff {
			e.clef(change.Clef, e.x(change.column), smallClef)
		}
	}
}

func clefGlyph(clef chart.Clef) rune {
	switch {
	case clef.Sign == 'C':
		return cClef
	case clef.Sign == 'F' && clef.Octaves < 0:
		return fClefDown
	case clef.Sign == 'F':
		return fClef
	case clef.Octaves < 0:
		return gClefDown
	case clef.Octaves > 0:
		return gClefUp
	}
	return gClef
}

func (e *engraver) clef(clef chart.Clef, x, scale float32) {
	e.glyph(clefGlyph(clef), Point{x, float32(5 - clef.Line)}, scale)
}

func (e *engraver) keySignature(sharps int, cancelled bool, clef chart.Clef, x float32) {
	glyph, positions := sharp, sharpPositions[:max(0, sharps)]
	if sharps < 0 {
		glyph, positions = flat, flatPositions[:-sharps]
	}
	if cancelled {
		glyph = natural
	}
	// The pattern moves with the clef, by less than half an octave.
	shift := ((clef.Position(0)-chart.TrebleClef.Position(0))%7+10)%7 - 3
	for i, position := range positions {
		position += shift
		if position < -1 {
			position += 7
		}
		e.glyph(glyph, Point{x + keyStep*float32(i), yOf(position)}, 1)
	}
}

// number writes n in a run of ten digit glyphs, with the middle of its baseline at a point.
func (e *engraver) number(n int, zero rune, at Point) {
	step := GlyphBoxes[zero].Right
	x := at.X + step*float32(digitCount(n))/2
	for range digitCount(n) {
		digit := zero + rune(n%10)
		x -= step
		e.glyph(digit, Point{x + (step-GlyphBoxes[digit].Right)/2, at.Y}, 1)
		n /= 10
	}
}

func digitCount(n int) int {
	count := 1
	for ; n >= 10; n /= 10 {
		count++
	}
	return count
}
