package scene_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"github.com/stavefall/stavefall/skin"
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

// A new kind of component reads its attributes once, and returns what draws each frame.
func ExampleRegister() {
	scene.Register(scene.Kind{Tag: "pips", Stage: scene.Painting, Build: func(a *scene.Attrs) scene.Component {
		count := a.Need("of", "how many to draw", scene.NumberType)
		size := a.Number("size", "10", "the width of each")
		paint := a.Paint("normal")
		return scene.Func(func(pen *scene.Pen) {
			for i := range int(count.Number()) {
				pip := draw.Rect{X: pen.Box.X + 2*size*float32(i), Y: pen.Box.Y, W: size, H: size}
				pen.Fill(pip, paint.Color())
			}
		})
	}})

	view := &scene.View{Scene: "game"}
	view.Int("lives", "the lives that are left", func() int { return 2 })
	const xml = `<skin><scene name="game"><entity><pips of="lives" size="20"/></entity></scene></skin>`
	pack, err := skin.Load("mine", fstest.MapFS{"skin.xml": {Data: []byte(xml)}}, skin.Options{})
	if err != nil {
		log.Fatal(err)
	}
	var frame draw.Frame
	frame.Reset(1280, 720)
	pack.Scene(view).Draw(&scene.Canvas{Frame: &frame})
	for _, quad := range frame.Quads {
		fmt.Println(quad.Dst)
	}
	// Output:
	// {0 0 20 20}
	// {40 0 20 20}
}
