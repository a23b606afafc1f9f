package component

import (
	"math"
	"time"

	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

// look is a sprite as it shows in one lane, for one kind of note.
type look struct {
	sprite       *scene.Sprite // nil if the pack has none, and then nothing is drawn
	tint         draw.Color
	angle        float32 // radians clockwise, after any flip
	flipX, flipY bool

	// When drawn along a lane, its animation counts from a time, or stands on its first frame.
	began   time.Duration
	stopped bool
}

// stance says how a sprite stands on a playfield.
type stance struct {
	// upright has it face the player: it is never mirrored, turned with the lanes or foreshortened.
	upright bool
	// alongLane has it point along its lane, as a hold's tail does. So it is always mirrored when notes rise,
	// and no variant turns it.
	alongLane bool
	// keepsDirection has its picture stay the right way up, even where its place is mirrored.
	keepsDirection bool
}

func readStance(a *scene.Attrs) stance {
	return stance{
		upright: a.Flag("upright",
			"whether the sprites face the player, instead of lying on lanes that run sideways or in perspective"),
		keepsDirection: a.Flag("keep-direction",
			"whether a sprite with its pivot off its middle stays the right way up when notes rise, as an arrow must"),
	}
}

// mirrored reports whether a sprite is upside down when notes rise. One with its pivot off its middle is shaped
// for one side of its place, so it must be. Any other may be an arrow, which must keep its direction.
func (s stance) mirrored(sprite *scene.Sprite) bool {
	return s.alongLane || (!s.upright && sprite.Pivot.Y != 0.5)
}

// drawAt draws a look as wide as a lane times scale, with its pivot at a place along the lane.
func (f *playfield) drawAt(p *scene.Pen, l *look, s stance, lane int, place, scale float32, color draw.Color) {
	if l.sprite != nil {
		f.drawFrame(p, l, s, p.Ambient(), f.at(lane, place), f.width(lane)*scale, color)
	}
}

// drawFrame draws the frame of a look's sprite that shows a time after it began, with its pivot on a point.
func (f *playfield) drawFrame(p *scene.Pen, l *look, s stance, since time.Duration, at draw.Vec, width float32, color draw.Color) {
	if s.upright {
		pen, seenAt, scale := p.Upright(at)
		p, at = &pen, seenAt
		width *= scale
	}
	r := l.sprite.At(at, p.CrispWidth(l.sprite, width))
	flip := f.rising && s.mirrored(l.sprite)
	if flip { // about the pivot
		r.Y = 2*at.Y - r.Y - r.H
	}
	angle := l.angle
	if s.alongLane {
		angle = 0
	}
	l.draw(p, since, r, at, angle, color, flip && !s.keepsDirection)
}

// draw draws the look over r, and turns it about a pivot. Flip is a further flip, from top to bottom.
func (l *look) draw(p *scene.Pen, since time.Duration, r draw.Rect, pivot draw.Vec, angle float32, color draw.Color, flip bool) {
	if l.flipY != l.flipX {
		flip = !flip
	}
	if l.flipX || angle != 0 {
		turned := *p
		turned.Turn(pivot, angle)
		if l.flipX { // that is a flip from top to bottom, and half a turn
			turned.Turn(r.At(draw.Center), math.Pi)
		}
		p = &turned
	}
	p.SpriteFrame(l.sprite, since, r, color.Times(l.tint), flip)
}

// drawAlong draws a look over a stretch of a lane, upside down if the notes rise.
func (f *playfield) drawAlong(p *scene.Pen, l *look, r draw.Rect, color draw.Color) {
	if l.sprite != nil {
		r = r.Align(draw.Vec{X: p.CrispWidth(l.sprite, r.W), Y: r.H}, draw.Center)
		since := p.Ambient() - l.began
		if l.stopped {
			since = 0
		}
		l.draw(p, since, r, draw.Vec{}, 0, color, f.rising)
	}
}

// drawStretched is drawAlong for a sprite that has no variants. A nil sprite draws nothing.
func (f *playfield) drawStretched(p *scene.Pen, s *scene.Sprite, r draw.Rect, color draw.Color) {
	f.drawAlong(p, &look{sprite: s, tint: draw.White}, r, color)
}
