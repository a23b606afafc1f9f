//go:build cgo && linux

package window_test

import (
	"fmt"
	"image"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/internal/display/window"
	"github.com/stavefall/stavefall/internal/picture"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/rig"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/display/raster"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/screens"
	"github.com/stavefall/stavefall/skin"
	"github.com/stavefall/stavefall/skin/draw"
)

// TestMain doubles as the program under test, since a window needs the main goroutine.
func TestMain(m *testing.M) {
	var err error
	switch {
	case os.Getenv("SHOW_SCREEN") != "":
		err = show(os.Getenv("SHOW_SCREEN"))
	case os.Getenv("PRINT_KEYS") != "":
		err = printKeys()
	default:
		m.Run()
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// show shows a screen frozen in time, and saves what the image renderer makes of it at each size.
// F11 goes fullscreen.
func show(screen string) error {
	pack, err := skin.Open(skin.Default, skin.Options{})
	if err != nil {
		return err
	}
	queue := input.NewQueue()
	game := play.New(play.Config{Skin: pack, Settings: profile.Defaults()})
	if err := screens.ShowSample(game, screen); err != nil {
		return err
	}
	game.RunFor(1260 * time.Millisecond)
	return window.Run(window.Options{Width: 640, Height: 360}, queue, func(w *window.Window) (err error) {
		var frame draw.Frame
		for ; err == nil; time.Sleep(250 * time.Millisecond) {
			events, _ := queue.Drain(nil)
			if slices.ContainsFunc(events, func(e input.Event) bool { return e.Is("f11") }) {
				w.SetMode(true, true)
			}
			if width, height := w.Size(); width != frame.Width {
				frame.Reset(width, height)
				game.Draw(&frame)
				file, _ := picture.PNG(raster.Image(&frame))
				err = os.WriteFile(fmt.Sprintf("%d.png", width), file, 0o600)
			}
			if err == nil {
				err = w.Show(&frame)
			}
		}
		return err
	})
}

// difference returns how far apart two pictures are at worst, in 255ths.
func difference(screen *image.RGBA, want *image.NRGBA) (worst int) {
	for y := range want.Rect.Dy() {
		for i, part := range want.Pix[y*want.Stride:][:want.Stride] {
			gap := int(part) - int(screen.Pix[y*screen.Stride+i])
			worst = max(worst, gap, -gap)
		}
	}
	return worst
}

func TestTheWindowShowsWhatTheImageRendererDraws(t *testing.T) {
	for _, screen := range []string{"play", "results"} {
		t.Run(screen, func(t *testing.T) {
			r := rig.New(t)
			r.StartDisplay(1280, 720)
			r.Env = append(r.Env, "SHOW_SCREEN="+screen)
			r.Start(r.Command(must.Get(os.Executable())(t)))
			matches := func(name string) {
				worst := 255
				defer func() { t.Logf("%s differs by at most %d/255", name, worst) }()
				r.Await("the window to match "+name, func() bool {
					file, _ := os.ReadFile(r.Path(name))
					if want, err := picture.Decode(file); err == nil {
						worst = difference(r.Screen(), want)
					}
					return worst <= 2
				})
			}
			matches("640.png")
			r.Run("xdotool", "mousemove", "5", "5", "getwindowfocus", "windowsize", "800", "600")
			matches("800.png")
			r.Keys("F11")
			matches("1280.png")
		})
	}
}
