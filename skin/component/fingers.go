package component

import (
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

// fingerBadges writes the numbers of fingers. Each lies on a badge, so that it is not taken for part of a note's name.
type fingerBadges struct {
	typeface *scene.Typeface
	sprite   func() *scene.Sprite
}

func newFingerBadges(a *scene.Attrs, typeface *scene.Typeface) fingerBadges {
	return fingerBadges{
		typeface: typeface,
		sprite:   a.Sprite("badge", "piano-note", "the sprite behind a finger's number; empty for a plain rectangle"),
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

func isFinger(finger int) bool { return finger >= 1 && finger <= len(fingerNumbers) }

// draw writes a number for which isFinger is true.
func (b fingerBadges) draw(p *scene.Pen, finger int, r draw.Rect, background, ink draw.Color) {
	if sprite := b.sprite(); sprite == nil || p.Frame.Characters {
		p.Fill(r, background)
	} else {
		p.Sprite(sprite, r, background)
	}
	p.Set(b.typeface, fingerNumbers[finger-1:finger], draw.Vec{})
	p.Text(b.typeface, r, draw.Center, ink)
}
