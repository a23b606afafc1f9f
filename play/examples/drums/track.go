package main

import (
	"slices"

	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

func init() {
	scene.Register(scene.Kind{Tag: "track", Stage: scene.Painting, Doc: "Draws every lane's notes on one line, moving left.", Build: buildTrack})
}

// buildTrack runs when the scene is compiled. What it returns runs for each frame.
func buildTrack(a *scene.Attrs) scene.Component {
	field := a.Need("of", "the notes", scene.FieldType)
	sprite := a.Sprite("sprite", "", "a note")
	size := a.Number("size", "64", "its width and height")
	colors := [2]draw.Color{a.Color("low", "#f00", "of the low drum"), a.Color("high", "#00f", "of the high drum")}
	return scene.Func(func(pen *scene.Pen) {
		for _, note := range slices.Backward(field.Field().Notes) { // the nearest is drawn last, on top
			if !note.Held {
				centre := pen.Box.At(draw.Vec{X: note.Head, Y: 0.5})
				pen.Sprite(sprite(), draw.Around(centre, draw.Vec{X: size, Y: size}), colors[note.Lane])
			}
		}
	})
}
