package scene

import (
	"slices"

	"github.com/stavefall/stavefall/skin/draw"
)

func init() {
	Register(Kind{Tag: "list", Stage: Nesting, Build: buildList,
		Doc: "Draws the entity's children once for each row that fits in the box, and keeps the selected row in view."})
}

const mostColumns = 100

var selectionMark = []byte(">")

func buildList(a *Attrs) Component {
	list, rows := a.Need("of", "the list", ListType).list, a.entity
	size, gap := max(1, a.Number("row", "48", "the height of a row")), max(0, a.Number("gap", "0", "the space between rows"))
	if a.lists = append(a.lists, list); list != nil && slices.Index(a.lists, list) < len(a.lists)-1 {
		a.Fail("this list is already being drawn here: a list cannot lie within its own rows")
	}
	columns := int(min(max(1, a.Number("columns", "1", "how many rows stand side by side, filled from left to right")), mostColumns))
	first := 0
	var row Pen
	return Func(func(p *Pen) {
		fitting := max(1, int((p.Box.H+gap)/(size+gap)))
		margin := min(1, (fitting-1)/2) // a row of what lies ahead stays in view
		selected := list.Selected / columns
		first = min(max(first, selected+margin+1-fitting), selected-margin)
		first = max(0, min(first, (list.Count+columns-1)/columns-fitting))
		for i := first * columns; i < min((first+fitting)*columns, list.Count) && p.spend(1); i++ {
			row = *p
			row.Box.W = (p.Box.W - gap*float32(columns-1)) / float32(columns)
			row.Box.X += float32(i%columns) * (row.Box.W + gap)
			row.Box.Y, row.Box.H, row.Sized = p.Box.Y+float32(i/columns-first)*(size+gap), size, [2]bool{true, true}
			row.row, list.drawing = Spot{List: list, Row: i}, i+1
			row.Spot(row.Box, "")
			if rows.drawChildren(&row); p.Frame.Characters && i == list.Selected { // a highlight may not show in text
				at := row.Pixels(row.Box).At(draw.Vec{Y: 0.5})
				p.Frame.AddRun(draw.Run{Box: draw.Rect{X: at.X - 1, Y: at.Y - cellHeight/2, W: 1, H: cellHeight}, Color: p.Tint}, selectionMark)
			}
		}
		list.drawing, p.Done = 0, true
	})
}
