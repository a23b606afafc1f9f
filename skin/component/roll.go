package component

import (
	"slices"

	"github.com/stavefall/stavefall/internal/numeric"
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
	passageOpacity   = 0.14
	soundingWhiten   = 0.55 // how much whiter a note is while it sounds
)

type roll struct {
	rollAxis
	badges     fingerBadges
	shades     [scene.Wrong + 1]draw.Color
	unnumbered bool

	melody, picked, finger, stripe, octaveLine, tap draw.Color

	placed []draw.Rect // the latest badges
}

func buildRoll(a *scene.Attrs) scene.Component {
	r := &roll{
		rollAxis:   newRollAxis(a),
		unnumbered: a.Flag("unnumbered", "whether the bars have no numbers, as under a `roll-ruler`"),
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
		tap:        a.Color("tap", "#6dffb0", "the colour of a downbeat that has just been tapped"),
	}
	r.badges = newFingerBadges(a, r.labels.typeface)
	return r
}

func (r *roll) Draw(p *scene.Pen) {
	lineHeight := r.layOut(p)
	if !r.unnumbered {
		r.area.Y += lineHeight
		r.area.H -= lineHeight
	}
	if r.area.Empty() || r.Highest < r.Lowest {
		return
	}
	p.Spot(r.area, rollKey)
	r.drawRows(p)
	r.drawLines(p)
	if !r.unnumbered {
		r.drawBarNumbers(p, p.Box.Y, 0)
	}
	r.drawNotes(p)
	if r.Passage != (scene.RollArea{}) {
		r.drawPassage(p)
	}
	for _, tap := range r.Taps {
		r.drawUpright(p, tap, 3*r.unit, r.tap)
	}
	r.drawPlayhead(p)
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
			return numeric.Abs(other.X-badge.X) < closestBadges*size.X && numeric.Abs(other.Y-badge.Y) < closestBadges*size.Y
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
	top, bottom := r.row(r.Passage.Highest), r.row(r.Passage.Lowest)
	left, right := r.x(r.Passage.From), r.x(r.Passage.To)+shortestRollNote*r.unit
	area := draw.Rect{X: left, Y: top.Y, W: right - left, H: bottom.Y + bottom.H - top.Y}
	p.Fill(area.Intersect(r.area), r.picked.Faded(passageOpacity))
}

func (r *roll) colorOf(note scene.RollNote) draw.Color {
	if note.Melody {
		return r.melody
	}
	return r.shades[note.Shade]
}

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
