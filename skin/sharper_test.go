package skin_test

import (
	"image"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stavefall/stavefall/assets"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/display/raster"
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

const justAWall = `<entity><sprite name="wall" fit="stretch"/></entity>`

func TestAFrameInRealTimeIsSoftUntilItsCopyIsReady(t *testing.T) {
	view := &scene.View{Scene: "test"}
	pack := must.Get(load(view, "skin.xml", testScene(justAWall), "wall.png", blankPNG(t, 400, 200), "wall@3x.png", blankPNG(t, 1200, 600)))(t)
	synctest.Test(t, func(t *testing.T) {
		decode := make(chan struct{})
		pack.Sprite("wall").Sharper[0] = scene.NewSharperCopy(1200, func() *image.NRGBA {
			<-decode
			return image.NewNRGBA(image.Rect(0, 0, 1200, 600))
		})
		frame := draw.Frame{RealTime: true}
		var widths []float32
		show := func() {
			frame.Reset(1100, 550)
			pack.Scene(view).Draw(&scene.Canvas{Frame: &frame})
			widths = append(widths, frame.Quads[0].Src.W)
			synctest.Wait()
		}
		show()
		show()
		close(decode)
		synctest.Wait()
		show() // it is decoded, and has yet to be scaled
		show()
		if want := []float32{400, 400, 400, 1100}; !slices.Equal(widths, want) {
			t.Errorf("the frames show pictures %v wide, want %v", widths, want)
		}
	})
}

func TestACopyHasThePacksColorKeyAndIsNeverSmallerThanItsPicture(t *testing.T) {
	view := &scene.View{Scene: "test"}
	xml := strings.Replace(testScene(justAWall), "<skin>", `<skin color-key="#f00">`, 1)
	keyed := must.Get(load(view, "skin.xml", xml, "wall.png", redPNG(t), "wall@3x.png", quartersPNG(t, red, green, green, green)))(t)
	if got := quartersAround(raster.Image(drawn(keyed, view, 0)), 640, 360); got != "?ggg" {
		t.Errorf("the copy shows %s", got)
	}
	double := must.Get(load(view, "skin.xml", xml, "wall@2x.png", blankPNG(t, 20, 20), "wall@1.5x.png", blankPNG(t, 15, 15)))(t)
	if got := drawn(double, view, 0).Quads[0].Src.W; got != 20 {
		t.Errorf("the picture that shows is %v wide", got)
	}
}

// BenchmarkFirstFrameOnALargeScreen builds the default backdrop at a size that needs its largest copy scaled.
// It times the first frame in real time, and then a frame that waits for the copy.
func BenchmarkFirstFrameOnALargeScreen(b *testing.B) {
	sky := string(must.Get(fs.ReadFile(assets.Skins, "default/sky@3x.jpg"))(b))
	view := &scene.View{Scene: "test"}
	var first, sharp time.Duration
	for b.Loop() {
		pack := must.Get(load(view, "skin.xml", testScene(justAWall), "wall.png", blankPNG(b, 128, 72), "wall@3x.jpg", sky))(b)
		frame := draw.Frame{RealTime: true}
		frame.Reset(2560, 1440)
		start := time.Now()
		backdrop := pack.Scene(view)
		backdrop.Draw(&scene.Canvas{Frame: &frame})
		first += time.Since(start)

		frame.RealTime = false
		backdrop.Draw(&scene.Canvas{Frame: &frame})
		sharp += time.Since(start)
	}
	b.ReportMetric(first.Seconds()*1000/float64(b.N), "first-ms")
	b.ReportMetric(sharp.Seconds()*1000/float64(b.N), "sharp-ms")
}
