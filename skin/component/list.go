package component

import (
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

func init() {
	scene.Register(scene.Kind{
		Tag: "list", Stage: scene.Nesting, Build: buildList,
		Doc: "Draws the entity's children once for each row that fits in the box, and keeps the selected row in view.",
	})
}

const maxColumns = 100

type list struct {
	*scene.List
	rowHeight float32
	gap       float32
	columns   int // how many rows stand side by side, to make one line
	top       int // the first line in view
}

func buildList(a *scene.Attrs) scene.Component {
	value := a.Need("of", "the list to draw", scene.ListType)
	l := &list{
		List:      value.List(),
		rowHeight: max(1, a.Number("row", "48", "the height of a row")),
		gap:       max(0, a.Number("gap", "0", "the space between rows")),
	}
	columns := a.Number("columns", "1", "how many rows stand side by side, filled from left to right")
	l.columns = int(min(max(1, columns), maxColumns))
	rows := "rows of " + value.Name
	if l.List != nil && a.Within(rows) {
		a.Fail("this list is already being drawn here: a list cannot lie within its own rows")
	}
	a.Enclose(rows)
	return l
}

func (l *list) Draw(p *scene.Pen) {
	step := l.rowHeight + l.gap
	visible := max(1, int((p.Box.H+l.gap)/step))
	l.scroll(visible)
	width := (p.Box.W - l.gap*float32(l.columns-1)) / float32(l.columns)
	end := min((l.top+visible)*l.columns, l.Count)
	for row := l.top * l.columns; row < end && p.Spend(1); row++ {
		line, column := row/l.columns, row%l.columns
		box := draw.Rect{X: p.Box.X + float32(column)*(width+l.gap), Y: p.Box.Y + float32(line-l.top)*step, W: width, H: l.rowHeight}
		p.DrawRow(l.List, row, box)
		if p.Frame.Characters && row == l.Selected {
			markSelection(p, box)
		}
	}
	p.Done = true // the children have been drawn
}

// scroll moves the list as little as keeps the selected line in view, and its neighbours if there is room.
func (l *list) scroll(visible int) {
	margin := min(1, (visible-1)/2)
	selected := l.Selected / l.columns
	lines := (l.Count + l.columns - 1) / l.columns
	l.top = max(l.top, selected+margin+1-visible)
	l.top = min(l.top, selected-margin, lines-visible)
	l.top = max(l.top, 0)
}

var selectionMark = []byte(">")

// markSelection writes a mark left of a row, because a terminal may not show the skin's highlight.
func markSelection(p *scene.Pen, row draw.Rect) {
	left := p.Pixels(row).At(draw.Vec{Y: 0.5})
	cell := draw.Rect{X: left.X - 1, Y: left.Y - draw.CharacterHeight/2, W: 1, H: draw.CharacterHeight}
	p.Frame.AddRun(draw.Run{Box: cell, Color: p.Tint}, selectionMark)
}
