package view

import (
	"github.com/stavefall/stavefall/chart/notation"
	"github.com/stavefall/stavefall/skin/scene"
)

// pageLineGap is the paper between the ink of two lines on a page, in staff spaces.
const pageLineGap = 3

// Page is sheet music that nobody is playing. A scene draws it one line at a time.
type Page struct {
	scene.Sheet

	music  *notation.Sheet
	bars   notation.Bars
	width  float32
	breaks []notation.Bars
	shown  int
	line   engravedLine
}

// NewPage returns a page of some bars, which shows its first line.
func NewPage(music *notation.Sheet, bars notation.Bars) *Page {
	p := &Page{music: music, bars: bars}
	p.Sheet = scene.Sheet{RowHeight: music.Height(), Alone: true, LayOut: p.layOut}
	return p
}

// LineCount returns how many lines the bars take. That depends on the scene, so it is 0 until one has drawn the page.
func (p *Page) LineCount() int { return len(p.breaks) }

// Show chooses the line to draw, counted from 0 up to LineCount, and makes RowHeight just right for it.
func (p *Page) Show(line int) {
	p.shown = line
	p.music.Engrave(&p.line.Line, p.breaks[line], p.width)
	p.RowHeight = p.line.Height + pageLineGap
}

func (p *Page) layOut(room scene.SheetRoom) {
	if p.breaks == nil {
		p.width = room.Width
		p.breaks = p.music.Break(p.bars, p.width, nil)
	}
	p.line.engrave(p.music, p.breaks[p.shown], room, Omitted{})
	p.Lines = append(p.Lines[:0], p.line.inRow(0, p.shown))
}
