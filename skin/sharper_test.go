package skin_test

import (
	"strings"
	"testing"

	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

func TestTheSmallestCopyThatIsSharpEnoughIsShown(t *testing.T) {
	view := &scene.View{Scene: "test"}
	xml := testScene(`<entity><sprite name="wall"/></entity>`)
	whole := blankPNG(t, 400, 40)
	pack := must.Get(load(view, "skin.xml", xml, "wall.png", blankPNG(t, 100, 10),
		"Wall@1.5x.png", blankPNG(t, 150, 15), "sprites/wall@3x.png", blankPNG(t, 300, 30), "wall@4x.png", whole[:len(whole)-30]))(t)
	if len(pack.Problems) > 0 {
		t.Fatal(pack.Problems)
	}
	for height, want := range map[int]float32{720: 100, 768: 100, 1080: 150, 1440: 300, 2160: 300, 2880: 100} { // the last copy is cut short
		var frame draw.Frame
		frame.Reset(2*height, height)
		pack.Scene(view).Draw(&scene.Canvas{Frame: &frame})
		if q := frame.Quads[0]; q.Src.W != want || draw.Round(q.Dst.W) != draw.Round(100*float32(height)/720) {
			t.Errorf("on a screen %d high, %v pixels are shown over %v, want %v", height, q.Src.W, q.Dst.W, want)
		}
	}
	if _, err := load(view, "wall.png", whole, "wall@3x.png", "words"); err == nil || !strings.Contains(err.Error(), "wall@3x.png") {
		t.Errorf("a copy that is no picture gives %v", err)
	}
}

func TestAPacksOwnSkyHidesTheDefaultOnesCopies(t *testing.T) {
	pack := must.Get(load(fieldView(), "sky.png", redPNG(t)))(t)
	if copies := pack.Sprite("sky").Sharper; len(copies) > 0 {
		t.Errorf("it has %d copies", len(copies))
	}
	if copies := must.Get(load(fieldView()))(t).Sprite("sky").Sharper; len(copies) == 0 || copies[len(copies)-1].Width != 3840 {
		t.Errorf("the default sky has the copies %v", copies)
	}
}
