package scene

func init() {
	Register(Kind{Tag: "list", Stage: Nesting, Build: buildList,
		Doc: "Draws the entity's children once for each row that fits in the box, and keeps the selected row in view."})
}

func buildList(a *Attrs) Component {
	list, rows := a.Need("of", "the list", ListType).list, a.entity
	size, gap := max(1, a.Number("row", "48", "the height of a row")), max(0, a.Number("gap", "0", "the space between rows"))
	first := 0
	var row Pen
	return Func(func(p *Pen) {
		fitting := max(1, int((p.Box.H+gap)/(size+gap)))
		margin := min(1, (fitting-1)/2) // a row of what lies ahead stays in view
		first = min(max(first, list.Selected+margin+1-fitting), list.Selected-margin)
		first = max(0, min(first, list.Count-fitting))
		for i := first; i < min(first+fitting, list.Count); i++ {
			row = *p
			row.Box.Y, row.Box.H, row.Sized = p.Box.Y+float32(i-first)*(size+gap), size, [2]bool{true, true}
			row.row, list.drawing = Spot{List: list, Row: i}, i+1
			row.Spot(row.Box, "")
			rows.drawChildren(&row)
		}
		list.drawing, p.Done = 0, true
	})
}
