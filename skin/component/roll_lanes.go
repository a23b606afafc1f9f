package component

import (
	"strconv"

	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

func init() {
	scene.Register(scene.Kind{
		Tag: "roll-lanes", Stage: scene.Painting, Build: buildRollLanes,
		Doc: "Draws a chart along a roll, with a row for each lane from the bottom up, the lines that notes snap to, " +
			"the selection and the faults. A click or a drag on it presses the key `lanes`.",
	})
}

// The size of a note's head, and of its hold.
const (
	keyWidth    = 12   // in units of thickness
	keyHeight   = 0.68 // as a share of its row
	holdHeight  = 0.3
	ghostFading = 0.4
)

type rollLanes struct {
	rollAxis
	roles map[string]draw.Color // by role

	stripe, cursor, snap, picked, edge, warning, fault draw.Color
}

func buildRollLanes(a *scene.Attrs) scene.Component {
	return &rollLanes{
		rollAxis: newRollAxis(a),
		roles: map[string]draw.Color{
			outerRole:  a.Color(outerRole, "#3fe0ff", "the colour of the outermost lanes' notes, and of every second lane's from there"),
			innerRole:  a.Color(innerRole, "#ff62c8", "the colour of the notes between those"),
			middleRole: a.Color(middleRole, "#ffcf5a", "the colour of a middle lane's notes"),
		},
		stripe:  a.Color("stripe", "#ffffff0c", "the colour of every second row"),
		cursor:  a.Color("cursor", "#ffffff18", "the colour of the row that the keys edit"),
		snap:    a.Color("snap", "#ffffff14", "the colour of a line that notes snap to"),
		picked:  a.Color("picked", "#fff", "the colour of the frame around a selected note, and of the box that selects"),
		edge:    a.Color("edge", "#000", "the colour of a note's outline"),
		warning: a.Color("warning", "#ffcf5a", "the colour of a warning's mark"),
		fault:   a.Color("error", "#ff5c7a", "the colour of an error's mark"),
	}
}

func (r *rollLanes) Draw(p *scene.Pen) {
	r.layOut(p)
	if r.area.Empty() || r.Lanes == 0 {
		return
	}
	p.Spot(r.area, "lanes")
	r.drawRows(p)
	if !p.Frame.Characters {
		for _, place := range r.Snaps {
			r.drawUpright(p, place, r.unit, r.snap)
		}
	}
	r.drawLines(p)
	r.drawFaults(p)
	r.drawPlayhead(p)
	if p.Frame.Characters && r.Playhead <= 1 { // a line is too faint there
		r.writeKey(p, scene.RollKey{Lane: r.Cursor, From: r.Playhead, Ghost: true}, r.playhead)
	}
	for _, key := range r.Keys {
		r.drawKey(p, key)
	}
	if r.Box != (scene.RollArea{}) {
		top, bottom := r.row(r.Box.Highest), r.row(r.Box.Lowest)
		box := draw.Rect{X: r.x(r.Box.From), Y: top.Y, W: r.x(r.Box.To) - r.x(r.Box.From), H: bottom.Y + bottom.H - top.Y}
		p.Fill(box.Intersect(r.area), r.picked.Faded(passageOpacity))
	}
}

// drawRows names each lane by the digit that is its key.
func (r *rollLanes) drawRows(p *scene.Pen) {
	for lane := range r.Lanes {
		row := r.row(lane)
		if lane%2 == 0 && !p.Frame.Characters {
			p.Fill(row, r.stripe)
		}
		r.text = strconv.AppendInt(r.text[:0], int64(lane+1), 10)
		if lane == r.Cursor {
			p.Fill(row, r.cursor)
			r.text = append(r.text, '>')
		}
		p.Set(r.labels.typeface, r.text, draw.Vec{})
		p.Text(r.labels.typeface, draw.Rect{X: p.Box.X, Y: row.Y, H: row.H}, draw.Vec{Y: 0.5}, r.label)
	}
}

// drawFaults marks each with a pale band across the lanes, and a bright end.
func (r *rollLanes) drawFaults(p *scene.Pen) {
	const opacity = 0.2
	for _, fault := range r.Faults {
		color := r.warning
		if fault.Error {
			color = r.fault
		}
		band := tick(r.area, fault.At, (keyWidth+8)*r.unit).Intersect(r.area)
		p.Fill(band, color.Faded(opacity))
		band.H = 4 * r.unit
		p.Fill(band, color)
	}
}

func (r *rollLanes) drawKey(p *scene.Pen, key scene.RollKey) {
	const holdOpacity = 0.6
	color := r.roles[laneOrder{count: r.Lanes}.role(key.Lane)]
	switch {
	case key.Ghost:
		color = color.Faded(ghostFading)
	case key.Picked && p.Frame.Characters: // a frame would be larger than the note
		color = r.picked
	}
	row := r.row(key.Lane)
	middle := row.Y + row.H/2
	if key.To > key.From {
		hold := draw.Rect{X: r.x(key.From), Y: middle - holdHeight*row.H/2, W: r.x(key.To) - r.x(key.From), H: holdHeight * row.H}
		p.Fill(hold.Intersect(r.area), color.Faded(holdOpacity))
		r.drawBlock(p, key, draw.Around(draw.Vec{X: r.x(key.To), Y: middle}, draw.Vec{X: 4 * r.unit, Y: keyHeight * row.H * 2 / 3}), color)
	}
	if p.Frame.Characters {
		r.writeKey(p, key, color)
		return
	}
	r.drawBlock(p, key, draw.Around(draw.Vec{X: r.x(key.From), Y: middle}, draw.Vec{X: r.headWidth(), Y: keyHeight * row.H}), color)
}

// writeKey draws a note's head as a character, which a terminal shows more clearly than a block that is smaller than a cell.
func (r *rollLanes) writeKey(p *scene.Pen, key scene.RollKey, color draw.Color) {
	if key.From < 0 {
		return
	}
	r.text = append(r.text[:0], 'O')
	if key.Picked {
		r.text[0] = '#'
	} else if key.Ghost {
		r.text[0] = '+'
	}
	row := r.row(key.Lane)
	p.Set(r.labels.typeface, r.text, draw.Vec{})
	p.Text(r.labels.typeface, draw.Rect{X: r.x(key.From), Y: row.Y, H: row.H}, draw.Center, color)
}

// headWidth is less than usual where the roll shows so many notes that they would run together.
func (r *rollLanes) headWidth() float32 {
	return min(keyWidth*r.unit, max(3*r.unit, r.area.W/float32(len(r.Keys))))
}

// drawBlock draws the head of a note, or the end of its hold.
func (r *rollLanes) drawBlock(p *scene.Pen, key scene.RollKey, block draw.Rect, color draw.Color) {
	if p.Frame.Characters || block.Intersect(r.area).Empty() {
		return
	}
	if key.Picked {
		r.drawFrame(p, draw.Around(block.At(draw.Center), draw.Vec{X: block.W + 2*r.unit, Y: block.H + 2*r.unit}), r.picked)
	}
	p.Fill(draw.Around(block.At(draw.Center), draw.Vec{X: block.W + 2*r.unit, Y: block.H + 2*r.unit}), r.edge)
	p.Fill(block, color)
}

func (r *rollLanes) row(lane int) draw.Rect {
	height := r.area.H / float32(r.Lanes)
	return draw.Rect{X: r.area.X, Y: r.area.Y + float32(r.Lanes-1-lane)*height, W: r.area.W, H: height}
}
