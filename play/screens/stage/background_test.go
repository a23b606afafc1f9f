package stage

import (
	"image"
	"image/color"
	"image/draw"
	"strings"
	"testing"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/picture"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

var teal = color.NRGBA{G: 128, B: 128, A: 255}

func tealPicture(t *testing.T, width, height int) chart.File {
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	draw.Draw(img, img.Rect, image.NewUniform(teal), image.Point{}, draw.Src)
	return chart.FileOf("back.png", must.Get(picture.PNG(img))(t))
}

func TestABackgroundIsShrunkAndThereFromTheFirstFrameAndIsKeptForARetry(t *testing.T) {
	g := gametest.New(t)
	s := gametest.EveryBeat(1)
	s.Song.Background = tealPicture(t, 4800, 50)
	start(g, s)
	shown := g.Value("background").Picture()
	if shown.Rect.Size() != image.Pt(1920, 20) || shown.NRGBAAt(900, 10) != teal || g.Value("background.opacity").Number() != 1 {
		t.Errorf("the background is %v and %v, at %v", shown.Rect, shown.NRGBAAt(900, 10), g.Value("background.opacity").Number())
	}
	start(g, s)
	if g.Value("background").Picture() != shown {
		t.Error("it was decoded again")
	}
}

func TestASlowBackgroundFadesInWithoutHoldingUpTheSong(t *testing.T) {
	g := gametest.New(t)
	s := gametest.EveryBeat(4)
	file := tealPicture(t, 8, 8)
	readable := make(chan struct{})
	s.Song.Background.Read = func() ([]byte, error) {
		<-readable
		return file.Read()
	}
	b := newBuilder(g.Game)
	b.offline = false
	g.Push(&playing{stage: b.stage(s)})
	opacity := g.Value("background.opacity")
	if opacity.Number() != 0 {
		t.Errorf("with no picture yet, the opacity is %v", opacity.Number())
	}
	close(readable)
	g.AwaitFrozen(g.Value("background").Present)
	g.RunFor(backgroundFade / 2)
	if opacity.Number() != 0.5 {
		t.Errorf("halfway through the fade, the opacity is %v", opacity.Number())
	}
}

func TestABrokenBackgroundIsNamedAndTheSongPlays(t *testing.T) {
	g := gametest.New(t)
	s := gametest.EveryBeat(1)
	s.Song.Background = chart.FileOf("back.jpg", []byte("no picture"))
	start(g, s)
	g.RunFor(100 * ms)
	g.ExpectScene("play")
	if len(g.Logged) != 1 || !strings.Contains(g.Logged[0], "back.jpg: not a readable image") || g.Value("background").Present() {
		t.Errorf("logged %q", g.Logged)
	}
}
