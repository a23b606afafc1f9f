package main

import (
	"fmt"
	"maps"

	"github.com/stavefall/stavefall/bitmapfont"
	"github.com/stavefall/stavefall/chart/notation"
)

// The music font is drawn in staff spaces, about each glyph's origin in the Standard Music Font Layout (SMuFL).
const (
	staffSpacePixels = 40
	spacesPerEm      = 4
)

// musicFont returns every glyph that sheet music needs.
func musicFont() (fileSet, error) {
	figures := map[rune]figure{}
	for _, group := range []map[rune]figure{clefs(), heads(), flags(), accidentals(), rests(), articulations(), ornaments(), numerals(), letterSigns()} {
		maps.Copy(figures, group)
	}
	const em = spacesPerEm * staffSpacePixels
	font := &bitmapfont.Font{Measures: bitmapfont.Metrics{LineHeight: 2 * em, Base: em}, Glyphs: map[rune]bitmapfont.Glyph{}}
	for r, box := range notation.GlyphBoxes {
		if figures[r] == nil {
			return nil, fmt.Errorf("the music font lacks %U", r)
		}
		font.Glyphs[r] = figures[r].within(box).glyph(staffSpacePixels)
	}
	return fontFiles(map[string]*bitmapfont.Font{"music": font}, nil)
}

// within returns f squeezed just enough to lie in the room that engraving leaves for it.
func (f figure) within(box notation.Box) figure {
	low, high := f.bounds()
	left, top := max(low.X, float64(box.Left)), max(low.Y, float64(box.Top))
	right, bottom := min(high.X, float64(box.Right)), min(high.Y, float64(box.Bottom))
	return f.moved(-low.X, -low.Y).scaled((right-left)/(high.X-low.X), (bottom-top)/(high.Y-low.Y)).moved(left, top)
}

func clefs() map[rune]figure {
	treble := join(
		brush(`1.24,0.52,0.05 0.96,0.26,0.13 0.89,-0.2,0.22 1.14,-0.63,0.34 1.66,-0.79,0.42 2.24,-0.55,0.38 2.54,0.03,0.27
			2.35,0.64,0.16 1.85,0.95,0.12 1.28,0.99,0.12 0.58,0.71,0.15 0.15,0.02,0.25 0.22,-0.76,0.38 0.68,-1.45,0.46
			1.3,-2.03,0.44 1.8,-2.6,0.32 2.04,-3.25,0.19 2,-3.85,0.17 1.7,-4.33,0.12`),
		brush(`1.7,-4.33,0.12 1.34,-3.95,0.18 1.13,-3.3,0.15 1.17,-2.5,0.13 1.46,-0.9,0.13 1.8,0.9,0.13 1.93,1.85,0.14
			1.7,2.42,0.13 1.2,2.59,0.12 0.72,2.41,0.13 0.53,2,0.14`),
		solid("1.7,-4.33 2.04,-4~ 2.04,-3.45 2,-3.86~ 1.76,-3.84 1.36,-3.76~ 1.16,-3.15 1.2,-4~ 1.7,-4.33"),
		disc(0.88, 1.96, 0.42),
	)
	bass := join(
		brush(`0.16,-0.1,0.16 0.3,-0.62,0.15 0.72,-0.93,0.13 1.2,-0.95,0.17 1.66,-0.62,0.4 1.85,0.05,0.56 1.66,0.85,0.46
			1.06,1.7,0.24 0.05,2.48,0.08`),
		disc(0.48, -0.04, 0.4), disc(2.52, -0.5, 0.22), disc(2.52, 0.5, 0.22),
	)
	altoHalf := join(
		brush(`1.5,-1.55,0.1 1.66,-1.88,0.1 2.02,-1.96,0.12 2.42,-1.72,0.36 2.55,-1.15,0.5 2.42,-0.6,0.36 2.05,-0.36,0.12
			1.7,-0.43,0.1 1.46,-0.76,0.1`),
		solid("0.86,0 1.3,-0.3~ 1.42,-0.85 1.5,-0.8 1.62,-0.42 1.4,-0.08~ 1.05,0"),
		disc(1.62, -1.5, 0.27),
	)
	smallEight := italicDigit(8).scaled(0.62, 0.62)
	braceHalf := brush(`0.01,0,0.02 0.13,-0.16,0.055 0.185,-0.46,0.13 0.14,-0.95,0.175 0.095,-1.4,0.14 0.15,-1.76,0.06 0.31,-1.99,0.02`)
	return map[rune]figure{
		0xE000: join(braceHalf, braceHalf.flipped()).moved(0, -2),
		0xE050: treble,
		0xE052: join(treble, smallEight.moved(0.8, 3.53)),
		0xE053: join(treble, smallEight.moved(1.33, -4.34)),
		0xE05C: join(block(0, -2.02, 0.5, 2.02), block(0.72, -2.02, 0.88, 2.02), altoHalf, altoHalf.flipped()),
		0xE062: bass,
		0xE064: join(bass, smallEight.moved(0.65, 2.98)),
	}
}

func heads() map[rune]figure {
	black := oval(0.59, 0, 0.635, 0.445, 31)
	whole := join(oval(0.845, 0, 0.845, 0.5, 0), hole(oval(0.845, 0, 0.45, 0.3, -58)))
	breveBars := join(block(0, -0.62, 0.11, 0.62), block(0.26, -0.62, 0.37, 0.62))
	slash := solid("-0.6,-0.02 0.6,-0.38 0.6,0.02 -0.6,0.38")
	return map[rune]figure{
		0xE0A0: join(whole.moved(0.355, 0), breveBars, breveBars.moved(2.03, 0)),
		0xE0A2: whole,
		0xE0A3: join(oval(0.59, 0, 0.645, 0.435, 33), hole(oval(0.59, 0, 0.53, 0.2, 33))),
		0xE0A4: black,
		0xE1E7: disc(0.2, 0, 0.2),
		0xE220: slash,
		0xE221: join(slash.moved(0, -0.37), slash.moved(0, 0.37)),
		0xE222: join(slash.moved(0, -0.74), slash, slash.moved(0, 0.74)),
	}
}

// flags returns the flags of eighths to 128ths. The origin is at the left of the stem's end.
func flags() map[rune]figure {
	const gap = 0.76 // from one flag to the next on a stem
	single := solid(`0,0 0.12,0 0.2,0.5~ 0.56,0.98 1.06,1.6~ 1.06,2.25 1.06,2.75~ 0.82,3.22 0.72,3.18 0.9,2.75~ 0.89,2.35
		0.84,1.5~ 0.12,1.12 0,1.12`)
	outer := solid(`0,0 0.12,0 0.18,0.42~ 0.54,0.78 1.04,1.24~ 1.04,1.75 1.04,2~ 0.93,2.24 0.84,2.12 0.9,1.95~ 0.88,1.75
		0.8,1.1~ 0.12,0.84 0,0.84`)
	inner := solid(`0,0 0.12,0 0.18,0.42~ 0.54,0.78 1.05,1.24~ 1.05,1.8 1.05,2.15~ 0.88,2.48 0.78,2.44 0.9,2.1~ 0.89,1.8
		0.8,1.1~ 0.12,0.84 0,0.84`)
	figures := map[rune]figure{}
	for count := 1; count <= 5; count++ {
		up := single
		if count > 1 {
			up = inner.moved(0, gap)
			for i := range count - 1 {
				up = join(up, outer.moved(0, -gap*float64(i)))
			}
		}
		r := 0xE240 + 2*rune(count-1)
		figures[r] = up
		figures[r+1] = up.flipped().scaled(1.1, 0.9) // wider and shorter, to clear the head
	}
	return figures
}

func accidentals() map[rune]figure {
	flat := join(
		solid("0,-1.76 0.15,-1.76 0.13,0.62 0.02,0.7"),
		solid(`0.1,-0.36 0.32,-0.62~ 0.56,-0.6 0.9,-0.54~ 0.9,-0.2 0.88,0.1~ 0.48,0.36 0.24,0.52~ 0.04,0.7 0.12,0.45
			0.58,0.08~ 0.58,-0.2 0.56,-0.43~ 0.38,-0.42 0.22,-0.4~ 0.1,-0.2`),
	)
	sharpBar := solid("0,-0.02 1,-0.32 1,0.04 0,0.34")
	naturalBar := solid("0,-0.08 0.68,-0.26 0.68,0.08 0,0.26")
	crossArm := solid("0,0.09 0.16,0.17~ 0.18,0.22 0.19,0.5 0.5,0.5 0.5,0.19 0.22,0.18 0.17,0.16~ 0.09,0 0,0")
	cross := join(crossArm, crossArm.flipped())
	return map[rune]figure{
		0xE260: flat,
		0xE261: join(block(0, -1.36, 0.12, 0.7), block(0.56, -0.7, 0.68, 1.34), naturalBar.moved(0, -0.5), naturalBar.moved(0, 0.5)),
		0xE262: join(block(0.2, -1.28, 0.32, 1.4), block(0.68, -1.4, 0.8, 1.28), sharpBar.moved(0, -0.52), sharpBar.moved(0, 0.5)),
		0xE263: join(cross, cross.scaled(-1, 1)).moved(0.5, 0),
		0xE264: join(flat.scaled(0.92, 1), flat.scaled(0.92, 1).moved(0.8, 0)),
	}
}

func rests() map[rune]figure {
	quarter := join(
		solid(`0.3,-1.5 0.98,-0.68 0.62,-0.28~ 0.62,0 0.62,0.26~ 1.06,0.76 1,0.84 0.74,0.68~ 0.55,0.72 0.34,0.8~ 0.36,1.04
			0.38,1.26~ 0.56,1.44 0.5,1.5 0.02,1.08~ 0.02,0.72 0.04,0.38~ 0.38,0.38 0.52,0.38~ 0.68,0.46 0.08,-0.28
			0.46,-0.66~ 0.46,-0.92 0.46,-1.14~ 0.23,-1.44`),
	)
	figures := map[rune]figure{
		0xE4E2: block(0, -1, 0.5, 0),
		0xE4E3: block(0, -0.04, 1.13, 0.54),
		0xE4E4: block(0, -0.57, 1.13, 0.01),
		0xE4E5: quarter,
	}
	// From the eighth on, a rest is a leaning stem with a hook in each space.
	hook := join(disc(-0.66, 0.22, 0.27), brush("-0.7,0.4,0.14 -0.42,0.41,0.13 -0.16,0.26,0.1 0,0,0.09"))
	for i, span := range [][2]float64{{-0.64, 1}, {-0.64, 2}, {-1.64, 2}, {-1.64, 3}, {-2.64, 3}} {
		const lean = 0.27
		top, bottom := span[0], span[1]
		right := 0.93 + lean*float64(i)
		foot := right - lean*(bottom-top)
		rest := solid(fmt.Sprintf("%f,%f %f,%f %f,%f %f,%f", right-0.05, top, right+0.06, top, foot+0.08, bottom, foot-0.08, bottom))
		for n := range i + 1 {
			rest = join(rest, hook.moved(right-lean*float64(n), top+float64(n)))
		}
		figures[0xE4E6+rune(i)] = rest
	}
	return figures
}

func articulations() map[rune]figure {
	above := map[rune]figure{
		0xE4A0: brush("0.08,-0.9,0.16 1.3,-0.49,0.12; 0.08,-0.08,0.16 1.3,-0.49,0.12"), // accent
		0xE4A2: disc(0.17, -0.17, 0.17),                                                // staccato
		0xE4A4: block(0, -0.19, 1.35, 0),                                               // tenuto
		0xE4A6: solid("0.2,0 0,-1.02 0.2,-1.3~ 0.4,-1.02"),                             // staccatissimo
		0xE4AC: solid("0,0 0.44,-1.02 0.5,-1.02 0.94,0 0.65,0 0.38,-0.62 0.12,0"),      // marcato
		0xE4C0: join( // fermata
			brush("0.05,-0.05,0.09 0.36,-0.8,0.2 1.21,-1.16,0.32 2.06,-0.8,0.2 2.37,-0.05,0.09"),
			disc(1.21, -0.23, 0.23),
		),
	}
	figures := maps.Clone(above)
	for r, f := range above {
		figures[r+1] = f.flipped()
	}
	return figures
}

func ornaments() map[rune]figure {
	turnHalf := join(
		brush("0,0,0.27 0.28,0.27,0.22 0.58,0.38,0.11 0.82,0.22,0.09 0.87,-0.06,0.09 0.76,-0.32,0.09 0.56,-0.36,0.09"),
		disc(0.55, -0.26, 0.15),
	)
	turn := join(turnHalf, turnHalf.scaled(-1, -1))
	zigzag := solid(`0,-0.3 0.66,-0.98 1.2,-0.44 1.76,-0.98 2.3,-0.44 2.8,-0.8 2.9,-0.68 2.24,0 1.7,-0.54 1.14,0 0.6,-0.54 0.1,-0.18`)
	return map[rune]figure{
		0xE567: turn.moved(0.92, -0.44),
		0xE568: turn.flipped().moved(0.92, -0.44),
		0xE56C: zigzag,
		0xE56D: join(zigzag, block(1.39, -1.28, 1.52, 0.3)),
	}
}
