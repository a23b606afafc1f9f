package skin_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"github.com/stavefall/stavefall/skin"
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

func Example() {
	view := &scene.View{Scene: "hello"}
	view.Int("score", "points so far", func() int { return 1234567 })
	const xml = `<skin><scene name="hello">
		<entity name="score"><text value="{score:grouped} points"/></entity>
	</scene></skin>`
	pack, err := skin.Load("mine", fstest.MapFS{"skin.xml": {Data: []byte(xml)}}, skin.Options{})
	if err != nil {
		log.Fatal(err)
	}

	var frame draw.Frame
	frame.Reset(1280, 720)
	pack.Scene(view).Draw(&scene.Canvas{Frame: &frame})
	fmt.Println(frame.Text(frame.Runs[0]))
	// Output: 1,234,567 points
}
