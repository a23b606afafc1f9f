package view

import (
	"github.com/stavefall/stavefall/chart/notation"
	"github.com/stavefall/stavefall/skin/scene"
)

// Page is sheet music that nobody is playing. A scene draws it one line at a time.
type Page struct {
	scene.Sheet
	Line int // the one to draw, counted from 0

	music  *notation.Sheet
	bars   notation.Bars
	breaks []notation.Bars
	line   engravedLine
}

// NewPage returns a page of some bars.
func NewPage(music *notation.Sheet, bars notation.Bars) *Page {
	p := &Page{music: music, bars: bars}
	p.Sheet = scene.Sheet{RowHeight: music.Height(), Alone: true, LayOut: p.layOut}
	return p
}

// LineCount returns how many lines the bars take. That depends on the scene, so it is 0 until one has drawn the page.
func (p *Page) LineCount() int { return len(p.breaks) }

func (p *Page) layOut(width float32, _ int) {
	if p.breaks == nil {
		p.breaks = p.music.Break(p.bars, width, nil)
	}
	p.line.engrave(p.music, p.breaks[p.Line], width, Omitted{})
	p.Lines = append(p.Lines[:0], p.line.inRow(0))
}
