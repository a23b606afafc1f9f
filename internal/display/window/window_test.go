//go:build cgo && linux

package window_test

import (
	"errors"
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
	case os.Getenv("PRINT_SIZE") != "":
		err = window.Run(window.Options{}, input.NewQueue(), func(w *window.Window) error {
			_, err := fmt.Println(w.Size())
			return err
		})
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
// F11 goes fullscreen. Space lets a few frames pass, and saves the last as "later.png".
func show(screen string) error {
	pack, err := skin.Open(os.Getenv("SHOW_SKIN"), skin.Options{})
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
		build := func() {
			frame.Reset(w.Size())
			game.Draw(&frame)
		}
		save := func(name string) error {
			file, _ := picture.PNG(raster.Image(&frame))
			return os.WriteFile(name, file, 0o600)
		}
		for ; err == nil; time.Sleep(250 * time.Millisecond) {
			events, _ := queue.Drain(nil)
			if slices.ContainsFunc(events, func(e input.Event) bool { return e.Is("f11") }) {
				w.SetMode(true, true)
			}
			if width, _ := w.Size(); width != frame.Width {
				build()
				err = save(fmt.Sprintf("%d.png", frame.Width))
			}
			if slices.ContainsFunc(events, func(e input.Event) bool { return e.Is(input.Space) }) {
				for range 6 {
					game.RunFor(30 * time.Millisecond)
					build()
					err = errors.Join(err, w.Show(&frame))
				}
				err = errors.Join(err, save("later.png"))
			}
			err = errors.Join(err, w.Show(&frame))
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
	for _, shown := range []struct{ skin, screen string }{
		{skin.Default, "play"}, {skin.Default, "piano"}, {skin.Default, "results"}, {"highway", "play"}, {"arrows", "play"},
	} {
		t.Run(shown.skin+"/"+shown.screen, func(t *testing.T) {
			t.Parallel()
			r := rig.New(t)
			r.StartDisplay(1280, 720)
			r.Env = append(r.Env, "SHOW_SKIN="+shown.skin, "SHOW_SCREEN="+shown.screen)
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
			time.Sleep(1200 * time.Millisecond) // until the window trusts its back buffer, and copies only what changes
			r.Keys("space")
			matches("later.png")
		})
	}
}

func TestADesktopsScaleNeverMakesTheWindowLargerThanTheScreen(t *testing.T) {
	r := rig.New(t)
	r.StartDisplay(1920, 1200)
	r.Env = append(r.Env, "PRINT_SIZE=1")
	for dpi, want := range map[string]string{"120": "1600 900\n", "192": "1920 1080\n"} {
		r.Run("xprop", "-root", "-format", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi: "+dpi)
		if size := r.Run(must.Get(os.Executable())(t)); size != want {
			t.Errorf("at %s dpi the window is %q, want %q", dpi, size, want)
		}
	}
}
