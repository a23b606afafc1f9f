package scene

import (
	"slices"

	"github.com/stavefall/stavefall/skin/draw"
)

func init() {
	Register(Kind{Tag: "playfield", Stage: Shaping, Build: buildPlayfield, Doc: "Narrows the box to the lanes, and lays them out " +
		"for the lanes, beat-lines, notes, keys and bursts within it."})
}

// playfield is where the lanes lie in this frame.
type playfield struct {
	*Field
	box        draw.Rect
	laneWidth  float32 // on average, with its share of the gaps
	columns    []column
	line       float32               // the y at which notes are hit
	reach      float32               // from there to the far end; negative when notes fall
	colors     map[string]draw.Color // by role
	laneColors []draw.Color
	keyboard   *keyboard // if it is a piano
}

// column is where a lane lies across the box, in lane widths.
type column struct{ left, width float32 }

// Lanes alternate between two roles from each edge inward, and an odd one in the middle has a third.
var roles = [...]string{"outer", "inner", "middle"}

func role(lane, lanes int) string {
	if 2*lane+1 == lanes {
		return roles[2]
	}
	return roles[min(lane, lanes-1-lane)%2]
}

func buildPlayfield(a *Attrs) Component {
	f := &playfield{Field: &Field{}, colors: map[string]draw.Color{}}
	if value := a.Value("of", "field", "the field", FieldType); value != nil {
		f.Field = value.field
	}
	only := a.Numbers("lanes", "", "the lane counts that it is for; of several playfields on an entity, the first that fits is used")
	widths := a.Numbers("lane-width", "92", "a lane's width where the box has room, or one for each lane")
	gaps := a.Numbers("gap", "0", "the space between lanes, or one for each pair")
	line := a.Length("line", "130", "from the near end of the box to where notes are hit")
	for _, name := range roles {
		f.colors[name] = a.Color(name, "#fff", "the colour of the "+name+" lanes")
	}
	f.laneColors = a.Colors("colors", "instead, a colour for each lane")
	if len(widths) == 0 || slices.Min(widths) <= 0 || len(gaps) == 0 || slices.Min(gaps) < 0 {
		a.Fail("lane-width must be above 0, and gap cannot be below it")
	}
	a.fielded = true
	return Func(func(p *Pen) {
		if p.field != nil || len(only) > 0 && !slices.Contains(only, float32(len(f.Lanes))) {
			return
		}
		f.enter(p, f.divide(widths, gaps, p), line)
	})
}

// enter narrows the pen's box to a width, and makes it the playfield of all that is drawn within it.
func (f *playfield) enter(p *Pen, width float32, line Length) {
	f.box = snap(p.Box.Align(draw.Vec{X: width, Y: p.Box.H}, p.Anchor).Scaled(p.Scale)).Scaled(1 / p.Scale)
	f.reach = line.Of(f.box.H) - f.box.H
	if f.line = f.box.Y - f.reach; f.Upward {
		f.line, f.reach = f.box.Y+line.Of(f.box.H), -f.reach
	}
	p.Box, p.Sized, p.field = f.box, [2]bool{true, true}, f
}

// divide lays the lanes side by side, narrowed to fit the pen's box, and returns their whole width.
func (f *playfield) divide(widths, gaps []float32, p *Pen) (whole float32) {
	lanes, wanted := max(1, len(f.Lanes)), float32(0)
	for i := range lanes {
		if wanted += cycle(widths, i, 0); i > 0 {
			wanted += cycle(gaps, i-1, 0)
		}
	}
	pixels := min(1, p.Box.W/wanted) * p.Scale
	f.columns = f.columns[:0]
	for i := range lanes { // whole pixels keep lanes alike
		if i > 0 {
			whole += max(0, floor(cycle(gaps, i-1, 0)*pixels)) / p.Scale
		}
		width := max(1, floor(cycle(widths, i, 0)*pixels)) / p.Scale
		f.columns, whole = append(f.columns, column{whole, width}), whole+width
	}
	f.laneWidth = whole / float32(lanes)
	for i, c := range f.columns {
		f.columns[i] = column{c.left / f.laneWidth, c.width / f.laneWidth}
	}
	return whole
}

func (f *playfield) width(lane int) float32 { return f.columns[lane].width * f.laneWidth }

// at returns the middle of a lane at a place along it.
func (f *playfield) at(lane int, place float32) draw.Vec {
	c := f.columns[lane]
	return draw.Vec{X: f.box.X + (c.left+c.width/2)*f.laneWidth, Y: f.line + place*f.reach}
}

// between returns the part of a lane between two places.
func (f *playfield) between(lane int, from, to float32) draw.Rect {
	a, b := f.at(lane, from), f.at(lane, to)
	return draw.Rect{X: a.X - f.width(lane)/2, Y: min(a.Y, b.Y), W: f.width(lane), H: max(a.Y-b.Y, b.Y-a.Y)}
}

func (f *playfield) color(lane int) draw.Color {
	return cycle(f.laneColors, lane, f.colors[role(lane, len(f.Lanes))])
}

// stretch draws a sprite over r, the way up that suits the direction of the notes.
func (f *playfield) stretch(p *Pen, s *Sprite, r draw.Rect, color draw.Color) {
	if s != nil {
		r = r.Align(draw.Vec{X: p.crisp(s, r.W), Y: r.H}, centre)
		p.picture(s, s.Frame(p.Now), r, color, f.Upward)
	}
}

// stand draws a sprite as wide as a lane times scale, with its pivot at a place along the lane.
func (f *playfield) stand(p *Pen, s *Sprite, lane int, place, scale float32, color draw.Color) {
	if s != nil {
		at := f.at(lane, place)
		r := s.At(at, p.crisp(s, f.width(lane)*scale))
		if f.Upward {
			r.Y = 2*at.Y - r.Y - r.H
		}
		f.stretch(p, s, r, color)
	}
}

// inField is a component that draws only within a playfield.
type inField func(*Pen, *playfield)

// Draw implements Component.
func (draw inField) Draw(p *Pen) {
	if p.field != nil {
		draw(p, p.field)
	}
}
