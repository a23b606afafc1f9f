package main

import (
	"strings"

	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

func init() {
	scene.Register(scene.Kind{Tag: "tiles", Stage: scene.Painting, Doc: "Draws a tile for some characters of a text.", Build: buildTiles})
}

// buildTiles runs when the scene is compiled. What it returns runs for each frame.
func buildTiles(a *scene.Attrs) scene.Component {
	grid := a.Need("of", "rows of equal length", scene.TextType)
	characters := a.String("for", "", "the characters to draw")
	sprite := a.Sprite("sprite", "plate", "the tile")
	paint := a.Paint("normal")
	size := a.Number("size", "1", "its size, as a share of its cell")
	return scene.Func(func(pen *scene.Pen) {
		text := grid.Text()
		columns := strings.IndexByte(text, '\n')
		rows := strings.Count(text, "\n")
		cell := min(pen.Box.W/float32(columns), pen.Box.H/float32(rows))
		board := pen.Box.Align(draw.Vec{X: cell * float32(columns), Y: cell * float32(rows)}, pen.Anchor)
		for i, character := range text {
			if !strings.ContainsRune(characters, character) {
				continue
			}
			column, row := i%(columns+1), i/(columns+1) // each row ends in a newline
			centre := draw.Vec{X: board.X + cell*(float32(column)+0.5), Y: board.Y + cell*(float32(row)+0.5)}
			pen.Sprite(sprite(), draw.Around(centre, draw.Vec{X: cell * size, Y: cell * size}), paint.Color())
		}
	})
}
