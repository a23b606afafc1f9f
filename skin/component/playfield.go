package component

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

func init() {
	scene.Register(scene.Kind{
		Tag: "playfield", Stage: scene.Shaping, Build: buildPlayfield,
		Doc: "Lays out the lanes, and narrows the box to them. They can run in any direction, and in perspective. " +
			"Put `<surface>`, `<lanes>`, `<beat-lines>`, `<notes>`, `<keys>` and `<bursts>` within it.",
	})
}

// playfield is where the lanes lie in this frame. A <playfield> or a <piano> lays it out, and makes it
// the pen's Container. The components within get it from inPlayfield.
//
// It is always laid out flat, with lanes that run up and down. Its plane then turns that, or leans it away.
// A place along a lane is a share of its length, as in scene.Field.
type playfield struct {
	*scene.Field
	layOut func(*scene.Pen) // what the component does in each frame

	scale     float32 // the pixels to the unit of the distances below
	box       draw.Rect
	laneWidth float32 // on average, with its share of the gaps
	hitY      float32 // the y of the line where notes are hit
	toFarEnd  float32 // from hitY to where notes come into view; negative when notes fall
	plane     scene.Plane

	rising     bool                  // the hit line is at the top of box
	order      laneOrder             // of the lanes that have columns of their own
	columns    []column              // by lane
	roleColors map[string]draw.Color // by the lanes' role
	laneColors []draw.Color          // if there are any, they replace roleColors
	variants   []variant
	keyboard   *keyboard // nil unless it is a piano
}

// column is where a lane lies across the box, in lane widths.
type column struct{ left, width float32 }

// newPlayfield reads the attribute that names the field, and lets the components within find the playfield.
func newPlayfield(a *scene.Attrs) *playfield {
	f := &playfield{Field: &scene.Field{}}
	if value := a.Value("of", "field", "the field to draw", scene.FieldType); value != nil {
		f.Field = value.Field()
	}
	a.Enclose("playfield")
	return f
}

func buildPlayfield(a *scene.Attrs) scene.Component {
	f := newPlayfield(a)
	laneCounts := a.Numbers("lanes", "", "the lane counts that it is for; an entity with several playfields uses the first that fits")
	widths := a.Numbers("lane-width", "92", "the width of a lane, or one for each lane; lanes narrow if the box is too small")
	gaps := a.Numbers("gap", "0", "the space between lanes, or one for each pair")
	line := a.Length("line", "130", "the distance from the near end of the box to the line where notes are hit")
	f.roleColors = map[string]draw.Color{}
	for _, role := range []string{outerRole, innerRole, middleRole} {
		f.roleColors[role] = a.Color(role, "#fff", "the colour of the "+role+" lanes")
	}
	f.laneColors = a.Colors("colors", "a colour for each lane, in place of `outer`, `inner` and `middle`")
	course := readCourse(a)
	f.variants = readVariants(a)
	if len(widths) == 0 || slices.Min(widths) <= 0 || len(gaps) == 0 || slices.Min(gaps) < 0 {
		a.Fail("lane-width must be above 0, and gap must be 0 or more")
	}
	f.layOut = func(p *scene.Pen) {
		f.order = orderOf(f.Lanes)
		if len(laneCounts) > 0 && !slices.Contains(laneCounts, float32(f.order.count)) {
			return
		}
		heading := course.heading(f.Field)
		room := p.Box.W
		if heading.sideways {
			room = p.Box.H
		}
		f.enter(p, f.layOutLanes(p, room, widths, gaps), line, heading)
		if !p.Frame.Characters { // a terminal has too few rows to show anything far away
			f.recede(course)
		}
	}
	return f
}

// Draw lays the playfield out, unless the pen is in another one already.
func (f *playfield) Draw(p *scene.Pen) {
	if _, inAnother := p.Container.(*playfield); !inAnother {
		f.layOut(p)
	}
}

// layOutLanes puts the lanes side by side, narrowed to fit the room, and returns their whole width.
// The lane of open notes lies across all the others.
func (f *playfield) layOutLanes(p *scene.Pen, room float32, widths, gaps []float32) float32 {
	lanes := max(1, f.order.count)
	var wanted float32
	for i := range lanes {
		wanted += cycle(widths, i, 0)
		if i > 0 {
			wanted += cycle(gaps, i-1, 0)
		}
	}
	// Lanes and gaps are whole numbers of pixels, so that those of one width look alike.
	pixelsPerUnit := min(1+f.Options.Widening, room/wanted) * p.Scale
	var total float32
	f.columns = f.columns[:0]
	for i := range lanes {
		if i > 0 {
			total += max(0, draw.RoundDown(cycle(gaps, i-1, 0)*pixelsPerUnit)) / p.Scale
		}
		width := max(1, draw.RoundDown(cycle(widths, i, 0)*pixelsPerUnit)) / p.Scale
		f.columns = append(f.columns, column{left: total, width: width})
		total += width
	}
	f.laneWidth = total / float32(lanes)
	for i, c := range f.columns {
		f.columns[i] = column{left: c.left / f.laneWidth, width: c.width / f.laneWidth}
	}
	if f.order.hasOpen {
		f.columns = slices.Insert(f.columns, f.order.open, column{width: float32(lanes)})
	}
	return total
}

// enter narrows the pen's box to the lanes' width, and makes f the playfield of all that is drawn within it.
func (f *playfield) enter(p *scene.Pen, width float32, line scene.Length, h heading) {
	size := draw.Vec{X: width, Y: p.Box.H}
	if h.sideways {
		size = draw.Vec{X: p.Box.W, Y: width}
	}
	p.Box = p.Box.Align(size, p.Anchor).Scaled(p.Scale).Snapped().Scaled(1 / p.Scale)
	p.Sized = bothSides
	p.Container = f
	p.Lanes = p.Pixels(p.Box)

	f.scale = p.Scale
	f.rising = h.rising
	f.box, f.plane = h.unturned(p.Box)
	pastLine := line.Of(f.box.H)
	if f.keyboard == nil { // a piano's line is the length of its keys
		pastLine = max(pastLine+f.Options.LineShift*f.box.H, min(pastLine, 0))
	}
	pastLine = min(pastLine, f.box.H-1) // under sheet music there may be room for little but the keys
	if f.rising {
		f.toFarEnd = f.box.H - pastLine
		f.hitY = f.box.Y + pastLine
	} else {
		f.toFarEnd = pastLine - f.box.H
		f.hitY = f.box.Y - f.toFarEnd
	}
}

// inPlayfield returns a component that calls paint with the playfield around it, measured in the pen's units,
// and with a pen that draws on the playfield's plane.
func inPlayfield(a *scene.Attrs, paint func(*scene.Pen, *playfield)) scene.Component {
	var laid scene.Pen // kept here so that drawing need not allocate it
	return withPlayfield(a, func(p *scene.Pen, f *playfield) {
		if f.plane != (scene.Plane{}) {
			laid = *p
			laid.Lay(f.plane)
			p = &laid
		}
		paint(p, f)
	})
}

// withPlayfield is inPlayfield with the entity's own pen.
func withPlayfield(a *scene.Attrs, use func(*scene.Pen, *playfield)) scene.Component {
	if !a.Within("playfield") {
		a.Fail(`<%s> shows only within an entity that has a <playfield>: move it there, or give its entity before="notes"`, a.Tag())
	}
	a.Pin()
	var converted playfield // kept here so that drawing need not allocate it
	return scene.Func(func(p *scene.Pen) {
		f, ok := p.Container.(*playfield)
		if !ok {
			return
		}
		if f.scale != p.Scale { // the component and the playfield are from skins with different units
			converted = f.atScale(p.Scale)
			f = &converted
		}
		use(p, f)
	})
}

// atScale returns the same playfield, measured in units of another number of pixels.
func (f playfield) atScale(scale float32) playfield {
	factor := f.scale / scale
	f.scale = scale
	f.box = f.box.Scaled(factor)
	f.laneWidth *= factor
	f.hitY *= factor
	f.toFarEnd *= factor
	f.plane.Pivot = f.plane.Pivot.Scaled(factor)
	f.plane.Perspective.Origin = f.plane.Perspective.Origin.Scaled(factor)
	f.plane.Perspective.Recede = f.plane.Perspective.Recede.Scaled(1 / factor)
	return f
}

func (f *playfield) color(lane int) draw.Color {
	if f.order.isOpen(lane) {
		return draw.White
	}
	return cycle(f.laneColors, f.order.index(lane), f.roleColors[f.order.role(lane)])
}

// keyLight returns 1 while a lane's key is down. After its release that falls to 0 over the time fade.
func keyLight(lane scene.Lane, now, fade time.Duration) float32 {
	if lane.Down {
		return 1
	}
	return 1 - lane.Released.Progress(now, fade)
}
