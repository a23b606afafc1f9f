package overview

import (
	"image"
	"image/color"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/gm"
)

// Drums have no pitch, so they stand in a strip of their own, with a column for each family.

const (
	drumWidth  = 8 // pixels
	drumHeight = 3

	drumLetters = "KSHTCP" // in the order of gm.DrumFamily
	drumLegend  = "K kick, S snare, H hi-hat, T toms, C cymbals, P percussion"
)

func (p *page) drumsLeft() int {
	if p.hasDrums && p.rollWidth() > 0 {
		return p.rollLeft() + p.rollWidth() + rollGap
	}
	return p.rollLeft() + p.rollWidth()
}

func (p *page) drumsWidth() int {
	if p.hasDrums {
		return gm.DrumFamilies * drumWidth
	}
	return 0
}

// labelDrums writes each family's letter under a column.
func (p *page) labelDrums(col column) {
	if !p.hasDrums {
		return
	}
	for family, letter := range drumLetters {
		p.write(string(letter), col.foot.Add(image.Pt(p.drumsLeft()+family*drumWidth+1, 4)), 1, faintInk)
	}
}

func (p *page) drawDrum(n chart.Note, colour color.RGBA) {
	if !p.hasDrums || n.Time < p.span.From {
		return
	}
	at := p.point(p.columns[p.columnAt(n.Time)], p.drumsLeft()+int(gm.FamilyOf(n.Pitch))*drumWidth, n.Time)
	p.fill(image.Rect(1, 1-drumHeight, drumWidth-1, 1).Add(at), colour)
}
