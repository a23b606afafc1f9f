package component_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"github.com/stavefall/stavefall/skin"
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

// Importing package skin is enough for a skin's XML to use the built-in components, here <place> and <gauge>.
func Example() {
	const xml = `<skin><scene name="game">
		<entity name="health">
			<place anchor="top-left" width="200" height="10"/>
			<gauge value="health" max="100"/>
		</entity>
	</scene></skin>`
	pack, err := skin.Load("mine", fstest.MapFS{"skin.xml": {Data: []byte(xml)}}, skin.Options{})
	if err != nil {
		log.Fatal(err)
	}
	view := &scene.View{Scene: "game"}
	view.Int("health", "from 0 to 100", func() int { return 75 })

	var frame draw.Frame
	frame.Reset(1280, 720)
	pack.Scene(view).Draw(&scene.Canvas{Frame: &frame})
	fmt.Println(frame.Quads[0].Dst)
	// Output: {0 0 150 10}
}
