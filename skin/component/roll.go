package component

import (
	"slices"
	"strconv"

	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

func init() {
	scene.Register(scene.Kind{
		Tag: "roll", Stage: scene.Painting, Build: buildRoll,
		Doc: "Draws a piano roll: a row for each pitch, with time running to the right, numbered bar lines, " +
			"and each note in the colour of its hand or of the melody. A click or a drag on it presses the key `roll`.",
	})
}

const (
	rollKey = "roll"

	thinnestRollNote = 7 // in canvas units; in a wide range of pitches, notes are thicker than their rows
	shortestRollNote = 6
	closestBadges    = 0.75 // as a share of their size; any closer, and one hides the other's number
	soundingWhiten   = 0.55 // how much whiter a note is while it sounds
)

type roll struct {
	*scene.Roll
	labels *pianoLabels
	badges fingerBadges
	shades [scene.Wrong + 1]draw.Color
	unit   float32 // the thickness of a thin line

	melody, picked, finger, stripe, octaveLine draw.Color
	beat, bar, label, playhead, tap            draw.Color

	// These are set for each frame.
	area   draw.Rect   // where the notes lie: the box less its margins
	placed []draw.Rect // the latest badges
	number []byte
}

func buildRoll(a *scene.Attrs) scene.Component {
	r := &roll{
		Roll:   &scene.Roll{},
		labels: newPianoLabels(a, "17"),
		shades: [scene.Wrong + 1]draw.Color{
			scene.Given: a.Color("given", "#999", "the colour of notes that neither hand plays"),
			scene.Right: a.Color("right", "#3fe0ff", "the right hand's colour"),
			scene.Left:  a.Color("left", "#ff62c8", "the left hand's colour"),
		},
		melody:     a.Color("melody", "#ffcf5a", "the melody's colour"),
		picked:     a.Color("picked", "#fff", "the colour of the frame around a picked note or passage"),
		finger:     a.Color("finger", "#000", "the colour of the fingers' numbers; a clear colour hides them"),
		stripe:     a.Color("stripe", "#00000030", "the colour of the black keys' rows"),
		octaveLine: a.Color("c-line", "#ffffff18", "the colour of the line under each C"),
		beat:       a.Color("beat", "#ffffff20", "the colour of a beat's line"),
		bar:        a.Color("bar", "#ffffff90", "the colour of a bar line"),
		label:      a.Color("label", "#fff", "the colour of the bars' numbers and the octaves' names"),
		playhead:   a.Color("playhead", "#fff", "the colour of the playhead"),
		tap:        a.Color("tap", "#6dffb0", "the colour of a downbeat that has just been tapped"),
		unit:       a.Number("thickness", "1", "the thickness of a beat's line; the other lines and the smallest notes grow with it"),
	}
	r.badges = newFingerBadges(a, r.labels.typeface)
	if value := a.Value("of", "roll", "the roll to draw", scene.RollType); value != nil {
		r.Roll = value.Roll()
	}
	return r
}

func (r *roll) Draw(p *scene.Pen) {
	// The margins hold the octaves' names and the bars' numbers.
	margin := p.Set(r.labels.typeface, r.labels.name(0, 0, true), draw.Vec{})
	r.area = draw.Rect{X: p.Box.X + margin.X, Y: p.Box.Y + margin.Y, W: p.Box.W - margin.X, H: p.Box.H - margin.Y}
	if r.area.Empty() || r.Highest < r.Lowest {
		return
	}
	p.Spot(r.area, rollKey)
	r.drawRows(p)
	r.drawLines(p)
	r.drawNotes(p)
	if r.Passage != (scene.RollArea{}) {
		r.drawPassage(p)
	}
	for _, tap := range r.Taps {
		r.drawUpright(p, tap, 3*r.unit, r.tap)
	}
	r.drawUpright(p, r.Playhead, 2*r.unit, r.playhead)
	r.drawFingers(p)
}

func (r *roll) drawRows(p *scene.Pen) {
	for pitch := r.Lowest; pitch <= r.Highest; pitch++ {
		row := r.row(pitch)
		switch {
		case pitch%octave == noteC:
			p.Set(r.labels.typeface, r.labels.name(pitch, 0, true), draw.Vec{})
			p.Text(r.labels.typeface, draw.Rect{X: p.Box.X, Y: row.Y, H: row.H}, draw.Vec{Y: 0.5}, r.label)
			if !p.Frame.Characters {
				p.Fill(draw.Rect{X: row.X, Y: row.Y + row.H, W: row.W, H: r.unit}, r.octaveLine)
			}
		case isBlack(pitch) && !p.Frame.Characters:
			p.Fill(row, r.stripe)
		}
	}
}

// drawLines draws the beats and bars. A bar's number is left out if it would touch the one before.
func (r *roll) drawLines(p *scene.Pen) {
	free := r.area.X
	for _, line := range r.Lines {
		if line.Bar == 0 {
			r.drawUpright(p, line.At, r.unit, r.beat)
			continue
		}
		r.drawUpright(p, line.At, 2*r.unit, r.bar)
		r.number = strconv.AppendInt(r.number[:0], int64(line.Bar), 10)
		if line.Printed != "" {
			r.number = append(r.number[:0], line.Printed...)
		}
		size := p.Set(r.labels.typeface, r.number, draw.Vec{})
		left := min(r.x(line.At), r.area.X+r.area.W-size.X)
		if left >= free {
			p.Text(r.labels.typeface, draw.Rect{X: left, Y: p.Box.Y}, draw.Vec{}, r.label)
			free = left + 1.5*size.X
		}
	}
}

// drawNotes draws the accompaniment, and then the other notes over it.
func (r *roll) drawNotes(p *scene.Pen) {
	for _, accompaniment := range [...]bool{true, false} {
		for _, note := range r.Notes {
			if accompaniment != (note.Shade == scene.Given && !note.Melody) {
				continue
			}
			area := r.noteArea(note)
			color := r.colorOf(note)
			switch {
			case note.Picked && p.Frame.Characters: // a frame would be larger than the note
				color = r.picked
			case note.Picked:
				r.drawFrame(p, area, r.picked)
			case r.Playing && note.From <= r.Playhead && r.Playhead < note.To:
				color = whitened(color, soundingWhiten)
			}
			p.Fill(area, color)
		}
	}
}

// drawFingers puts a badge of each note's colour on its start. Where two would overlap, the later one moves along its note.
func (r *roll) drawFingers(p *scene.Pen) {
	const remembered = 10 // badges: a chord of both hands
	size := r.badges.size(p)
	r.placed = r.placed[:0]
	for _, note := range r.Notes {
		if !isFinger(note.Finger) || r.finger.A == 0 || note.From < 0 {
			continue
		}
		area := r.noteArea(note)
		badge := draw.Rect{X: area.X, Y: area.Y + (area.H-size.Y)/2, W: size.X, H: size.Y}
		covered := func(other draw.Rect) bool {
			return abs(other.X-badge.X) < closestBadges*size.X && abs(other.Y-badge.Y) < closestBadges*size.Y
		}
		if slices.ContainsFunc(r.placed, covered) {
			badge.X += size.X
		}
		if slices.ContainsFunc(r.placed, covered) && !note.Picked || badge.X+badge.W > r.area.X+r.area.W {
			continue
		}
		r.placed = append(slices.Delete(r.placed, 0, max(0, len(r.placed)+1-remembered)), badge)
		color := r.colorOf(note)
		if note.Picked && p.Frame.Characters {
			color = r.picked
		} else if note.Picked {
			r.drawFrame(p, badge, r.picked)
		}
		r.badges.draw(p, note.Finger, badge, color, r.finger)
	}
}

func (r *roll) drawPassage(p *scene.Pen) {
	const opacity = 0.14
	top, bottom := r.row(r.Passage.Highest), r.row(r.Passage.Lowest)
	left, right := r.x(r.Passage.From), r.x(r.Passage.To)+shortestRollNote*r.unit
	area := draw.Rect{X: left, Y: top.Y, W: right - left, H: bottom.Y + bottom.H - top.Y}
	p.Fill(area.Intersect(r.area), r.picked.Faded(opacity))
}

// drawFrame draws a border just outside an area.
func (r *roll) drawFrame(p *scene.Pen, area draw.Rect, color draw.Color) {
	thickness := 2 * r.unit
	p.Fill(draw.Around(area.At(draw.Center), draw.Vec{X: area.W + 2*thickness, Y: area.H + 2*thickness}), color)
}

// drawUpright draws a line from top to bottom, if its place is in view.
func (r *roll) drawUpright(p *scene.Pen, place, thickness float32, color draw.Color) {
	if place >= 0 && place <= 1 {
		p.Fill(tick(r.area, place, thickness), color)
	}
}

func (r *roll) colorOf(note scene.RollNote) draw.Color {
	if note.Melody {
		return r.melody
	}
	return r.shades[note.Shade]
}

func (r *roll) x(place float32) float32 { return r.area.X + place*r.area.W }

func (r *roll) row(pitch int) draw.Rect {
	height := r.area.H / float32(r.Highest-r.Lowest+1)
	return draw.Rect{X: r.area.X, Y: r.area.Y + float32(r.Highest-pitch)*height, W: r.area.W, H: height}
}

// noteArea returns the part of a note that is in view. It stops short of the next, so that repeated notes stay apart.
func (r *roll) noteArea(note scene.RollNote) draw.Rect {
	row := r.row(note.Pitch)
	height := max(row.H-r.unit, thinnestRollNote*r.unit)
	width := max(r.x(note.To)-r.x(note.From)-2*r.unit, shortestRollNote*r.unit)
	return draw.Rect{X: r.x(note.From), Y: row.Y + (row.H-height)/2, W: width, H: height}.Intersect(r.area)
}
