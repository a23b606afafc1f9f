package notation

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/numeric"
)

// AppendStray appends a head for a key that was pressed at a time, where it would stand, with its accidental
// and ledger lines. It goes on the staff whose notes are nearest.
func (l *Line) AppendStray(symbols []Symbol, t time.Duration, pitch uint8) []Symbol {
	number := l.Bars.First
	for number < l.Bars.Last && l.sheet.columns[l.bar(number).barLine].time <= t {
		number++
	}
	b := l.bar(number)
	near, written := l.nearestChord(b, t, pitch)
	sharps := b.sharps[near.Staff]
	stray := spelledIn(sharps, written)
	position := positionOf(stray.Step, near.clef, near.Octaves)

	drawn := Line{Symbols: symbols}
	e := engraver{Line: &drawn}
	var accidental rune
	var accidentalRoom float32
	if stray.Accidental != chart.InKey(stray.Step, sharps) {
		accidental = accidentalGlyph(stray.Accidental)
		accidentalRoom = GlyphBoxes[accidental].Right + accidentalGap
	}
	x := l.X(t) - headMiddle
	isLevel := func(h head) bool { return numeric.Abs(h.position-position) <= 1 }
	if slices.ContainsFunc(near.heads, isLevel) && x > l.x(near.column)-2*headMiddle { // it must not hide the right note
		x = max(x, l.x(near.column)+near.rightEnd+accidentalGap+accidentalRoom)
	}
	e.ledgerLines(position, position, x, x+2*headMiddle)
	e.glyph(blackHead, Point{x, yOf(position)}, 1)
	if accidental != 0 {
		e.glyph(accidental, Point{x - accidentalRoom, yOf(position)}, 1)
	}
	for i := len(symbols); i < len(drawn.Symbols); i++ {
		drawn.Symbols[i].At.Y += l.staffTop[near.Staff]
		drawn.Symbols[i].To.Y += l.staffTop[near.Staff]
	}
	return drawn.Symbols
}

// nearestChord returns the chord of a bar that is nearest to a key in time and pitch, and the pitch that the key
// is written as beside it, which differs for a transposing instrument.
func (l *Line) nearestChord(b *bar, t time.Duration, pitch uint8) (near chord, written uint8) {
	const (
		semitone = 100 * time.Millisecond // a semitone counts as much as this time
		middleC  = 60
	)
	if pitch < middleC {
		near.Staff = min(1, l.sheet.staves-1)
	}
	near.clef = b.clefs[near.Staff]
	written = pitch
	least := 12*semitone + time.Second
	for i := range b.chords {
		c := &b.chords[i]
		for _, h := range c.heads {
			distance := (l.sheet.columns[c.column].time - t).Abs() + (semitone * time.Duration(int(h.Pitch)-int(pitch))).Abs()
			if distance < least || l.sheet.staves == 1 && near.heads == nil {
				least = distance
				near = *c
				written = uint8(min(max(int(pitch)+h.WrittenPitch()-int(h.Pitch), 0), 127))
			}
		}
	}
	return near, written
}

// spelledIn returns a pitch as a key signature would have it written.
func spelledIn(sharps int, pitch uint8) chart.Head {
	for _, accidental := range [...]chart.Accidental{0, 1, -1} {
		if h := chart.HeadOf(pitch, accidental); h.Accidental == accidental && chart.InKey(h.Step, sharps) == accidental {
			return h
		}
	}
	if h := chart.HeadOf(pitch, 0); h.Accidental == 0 || sharps >= 0 {
		return h
	}
	return chart.HeadOf(pitch, -1)
}
