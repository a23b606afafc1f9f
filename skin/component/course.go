package component

import (
	"math"

	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

// course is the way that a playfield's notes travel: in which direction, and from how far away.
type course struct {
	usual, upward heading // without and with the player's setting for rising notes
	farWidth      float32 // as a share of the width at the hit line
	fade          float32 // the share of the way from the far end over which things fade in
}

// heading is a direction, as a playfield lays it out. Notes that run left are falling ones, turned a
// quarter clockwise, and those that run right are rising ones. So the first lane is the top one in both.
type heading struct{ rising, sideways bool }

var headings = map[string]heading{
	"down":  {},
	"up":    {rising: true},
	"left":  {sideways: true},
	"right": {sideways: true, rising: true},
}

func readCourse(a *scene.Attrs) course {
	const narrowest = 0.1
	c := course{
		usual:    headings[a.Option("direction", "the way that notes move", "down", "up", "left", "right")],
		upward:   headings[a.Option("upward-direction", "the way that they move for a player who has them rise", "up", "down", "left", "right")],
		farWidth: a.Number("far-width", "1", "how wide the lanes look at their far end, from 0.1 to 1; below 1 they lie in perspective"),
		fade:     a.Number("fade", "0.25", "in perspective, the share of the lanes over which things fade in from the far end"),
	}
	if c.farWidth < narrowest || c.farWidth > 1 {
		a.Fail("far-width must be from %v to 1: it is a share of the lanes' width, such as 0.4", narrowest)
	}
	if c.fade < 0 || c.fade > 1 {
		a.Fail("fade must be from 0 to 1: it is a share of the lanes' length, such as 0.25")
	}
	return c
}

func (c course) heading(field *scene.Field) heading {
	if field.Upward {
		return c.upward
	}
	return c.usual
}

// unturned returns a box with lanes that run up and down, and the plane that lays it over a box on the screen.
func (h heading) unturned(box draw.Rect) (draw.Rect, scene.Plane) {
	if !h.sideways {
		return box, scene.Plane{}
	}
	corner := box.At(draw.Vec{X: 1})
	return draw.Rect{X: corner.X, Y: corner.Y, W: box.H, H: box.W}, scene.Plane{Pivot: corner, Angle: math.Pi / 2}
}

// recede leans the lanes away about the hit line, and lengthens them so that they still fill their box.
func (f *playfield) recede(c course) {
	if c.farWidth == 1 {
		return
	}
	toVanishingPoint := f.toFarEnd / (1 - c.farWidth)
	f.plane.Perspective = draw.Perspective{
		Origin:   draw.Vec{X: f.box.X + f.box.W/2, Y: f.hitY},
		Recede:   draw.Vec{Y: 1 / toVanishingPoint},
		FadeFrom: mix(c.farWidth, 1, c.fade),
		FadeTo:   c.farWidth,
	}
	flatY := func(seenY float32) float32 {
		return f.hitY + (seenY-f.hitY)/f.plane.Perspective.ScaleAt(draw.Vec{Y: seenY})
	}
	top, bottom := flatY(f.box.Y), flatY(f.box.Y+f.box.H)
	f.box.Y = top
	f.box.H = bottom - top
	f.toFarEnd /= c.farWidth
}
