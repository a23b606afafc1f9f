package notation

import (
	"github.com/stavefall/stavefall/chart"
)

// accidentalGlyphs has the glyphs from the double flat to the double sharp.
var accidentalGlyphs = [...]rune{doubleFlat, flat, natural, sharp, doubleSharp}

func accidentalGlyph(a chart.Accidental) rune { return accidentalGlyphs[min(max(a, -2), 2)+2] }

// accidentalMemory is what a reader of one staff has seen: the accidental that each step last had in this bar,
// and in the one before.
type accidentalMemory struct{ now, before map[int]chart.Accidental }

// markAccidentals decides which heads print their accidental. One that the bar before has put in doubt is repeated.
func (b *bar) markAccidentals(staves []accidentalMemory) {
	for i := range staves {
		staves[i] = accidentalMemory{now: map[int]chart.Accidental{}, before: staves[i].now}
	}
	for i := range b.chords {
		c := &b.chords[i]
		seen := staves[c.Staff]
		for j := range c.heads {
			h := &c.heads[j]
			if h.Tie&chart.FromPrevious != 0 {
				continue
			}
			expected, inThisBar := seen.now[h.Step]
			if !inThisBar {
				expected = chart.InKey(h.Step, b.sharps[c.Staff])
			}
			before, inBarBefore := seen.before[h.Step]
			if h.Accidental != expected || !inThisBar && inBarBefore && before != h.Accidental {
				h.accidental = accidentalGlyph(h.Accidental)
			}
			seen.now[h.Step] = h.Accidental
		}
	}
}
