package scene

import (
	"fmt"

	"github.com/stavefall/stavefall/skin/draw"
)

func init() {
	Register(Kind{Tag: "playfield", Stage: Shaping, Build: buildPlayfield, Doc: "Narrows the box to the lanes, and lays them out " +
		"for the lanes, beat-lines, notes, keys and bursts within it."})
}

// playfield is where the lanes lie in this frame.
type playfield struct {
	*Field
	box       draw.Rect
	laneWidth float32
	line      float32 // the y at which notes are hit
	reach     float32 // from there to the far end; negative when notes fall
	colors    map[string]draw.Color
}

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
	laneWidth := a.Number("lane-width", "92", "a lane's width, where the box has room")
	line := a.Length("line", "130", "from the near end of the box to where notes are hit")
	for _, name := range roles {
		f.colors[name] = a.Color(name, "#fff", "the colour of the "+name+" lanes")
	}
	return Func(func(p *Pen) {
		lanes := float32(max(1, len(f.Lanes)))
		f.laneWidth = max(1, float32(int(min(laneWidth, p.Box.W/lanes)*p.Scale))) / p.Scale // whole pixels keep lanes alike
		f.box = snap(p.Box.Align(draw.Vec{X: f.laneWidth * lanes, Y: p.Box.H}, p.Anchor).Scaled(p.Scale)).Scaled(1 / p.Scale)
		f.reach = line.Of(f.box.H) - f.box.H
		if f.line = f.box.Y - f.reach; f.Upward {
			f.line, f.reach = f.box.Y+line.Of(f.box.H), -f.reach
		}
		p.Box, p.Sized, p.field = f.box, [2]bool{true, true}, f
	})
}

// at returns the middle of a lane at a place along it.
func (f *playfield) at(lane int, place float32) draw.Vec {
	return draw.Vec{X: f.box.X + (float32(lane)+0.5)*f.laneWidth, Y: f.line + place*f.reach}
}

// between returns the part of a lane between two places.
func (f *playfield) between(lane int, from, to float32) draw.Rect {
	a, b := f.at(lane, from), f.at(lane, to)
	return draw.Rect{X: a.X - f.laneWidth/2, Y: min(a.Y, b.Y), W: f.laneWidth, H: max(a.Y-b.Y, b.Y-a.Y)}
}

func (f *playfield) color(lane int) draw.Color { return f.colors[role(lane, len(f.Lanes))] }

// stretch draws a sprite over r, the way up that suits the direction of the notes.
func (f *playfield) stretch(p *Pen, s *Sprite, r draw.Rect, color draw.Color) {
	switch {
	case s == nil:
	case f.Upward && s.Border == [4]float32{}:
		p.Image(s.Frame(p.Now), r, color, true)
	default:
		p.Sprite(s, r, color)
	}
}

// stand draws a sprite as wide as a lane times scale, with its pivot at a place along the lane.
func (f *playfield) stand(p *Pen, s *Sprite, lane int, place, scale float32, color draw.Color) {
	if s != nil {
		at := f.at(lane, place)
		r := s.At(at, f.laneWidth*scale)
		if f.Upward {
			r.Y = 2*at.Y - r.Y - r.H
		}
		f.stretch(p, s, r, color)
	}
}

// inField returns a component that draws only within a playfield.
func inField(draw func(*Pen, *playfield)) Component {
	return Func(func(p *Pen) {
		if p.field != nil {
			draw(p, p.field)
		}
	})
}

// laneSprites is one sprite for each lane, looked up again only when the lane count changes.
type laneSprites struct {
	resources Resources
	names     []string // the first that exists is used
	sprites   []*Sprite
}

func (a *Attrs) laneSprites(names ...string) *laneSprites {
	return &laneSprites{resources: a.resources, names: names}
}

// of returns the most specific of NAME_4k_lane1, NAME_lane1, NAME_4k, NAME_outer and NAME.
func (l *laneSprites) of(f *playfield, lane int) *Sprite {
	if lanes := len(f.Lanes); len(l.sprites) != lanes {
		l.sprites = make([]*Sprite, lanes)
		for i := range l.sprites {
			var candidates []string
			for _, name := range l.names {
				candidates = append(candidates,
					fmt.Sprintf("%s_%dk_lane%d", name, lanes, i+1), fmt.Sprintf("%s_lane%d", name, i+1),
					fmt.Sprintf("%s_%dk", name, lanes), name+"_"+role(i, lanes), name)
			}
			l.sprites[i] = l.resources.Sprite(candidates...)
		}
	}
	return l.sprites[lane]
}
