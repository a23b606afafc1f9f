package component

import (
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

// fingerWhiten is how much whiter a finger's number is than its note.
const fingerWhiten = 0.45

// fingerBadges writes the numbers of fingers. Each lies on a badge, so that it is not taken for part of a note's name.
type fingerBadges struct {
	typeface *scene.Typeface
	sprite   func() *scene.Sprite
	color    draw.Color
}

func newFingerBadges(a *scene.Attrs, typeface *scene.Typeface) fingerBadges {
	return fingerBadges{
		typeface: typeface,
		sprite:   a.Sprite("badge", "pill", "the sprite behind a finger's number"),
		color:    a.Color("badge-color", "#000", "the tint of that sprite; a clear colour hides the fingers"),
	}
}

// size returns the size of a badge. In a terminal that is one character.
func (b fingerBadges) size(p *scene.Pen) draw.Vec {
	const aspect = 0.9
	text := p.Set(b.typeface, fingerNumbers[:1], draw.Vec{})
	if p.Frame.Characters {
		return text
	}
	return draw.Vec{X: max(text.X, aspect*text.Y), Y: text.Y}
}

var fingerNumbers = []byte("12345")

// shows reports whether a finger gets a badge.
func (b fingerBadges) shows(finger int) bool {
	return finger >= 1 && finger <= len(fingerNumbers) && b.color.A > 0
}

// draw writes a finger for which shows is true.
func (b fingerBadges) draw(p *scene.Pen, finger int, r draw.Rect, ink draw.Color) {
	if p.Frame.Characters {
		p.Fill(r, b.color)
	} else {
		p.Sprite(b.sprite(), r, b.color)
	}
	p.Set(b.typeface, fingerNumbers[finger-1:finger], draw.Vec{})
	p.Text(b.typeface, r, draw.Center, ink)
}
