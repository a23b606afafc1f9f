package edit_test

import (
	"fmt"

	"github.com/stavefall/stavefall/internal/skin/edit"
	"github.com/stavefall/stavefall/internal/skin/inspect"
	"github.com/stavefall/stavefall/internal/skin/markup"
	"github.com/stavefall/stavefall/skin/draw"
)

func ExampleShift() {
	file := `<skin><scene name="play"><entity name="combo"><place y='50% - 20'/></entity><!-- kept --></scene></skin>`
	combo := &markup.Element{ID: markup.ID{Scene: "play", Name: "combo"}}
	moved, err := edit.Shift("skin.xml", []byte(file), inspect.Move{Seen: inspect.Seen{Element: combo}, By: draw.Vec{Y: 32}}, 1)
	fmt.Println(string(moved), err)
	// Output: <skin><scene name="play"><entity name="combo"><place y='50% + 12'/></entity><!-- kept --></scene></skin> <nil>
}
