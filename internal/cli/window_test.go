//go:build cgo && linux

package cli_test

import (
	"encoding/json"
	"fmt"
	"image/color"
	"strings"
	"syscall"
	"testing"

	"github.com/stavefall/stavefall/internal/must"
	"github.com/stavefall/stavefall/internal/rig"
)

// flags are the colours that flagSkin paints each screen's corner, so that a test can tell where it is.
var flags = map[string]color.RGBA{
	"songs": {255, 0, 0, 255}, "setup": {0, 255, 0, 255}, "play": {0, 0, 255, 255}, "pause": {255, 255, 0, 255}, "results": {0, 255, 255, 255},
}

// flagSkin returns a pack with the flags. That of the results shows only if a note was hit.
func flagSkin(r *rig.Rig) string {
	var scenes strings.Builder
	for name, c := range flags {
		condition := map[string]string{"results": `<show when="max-combo"/>`}[name]
		fmt.Fprintf(&scenes, `<scene name=%q><entity name="flag"><place anchor="top-left" width="20" height="20"/>%s<rect color="#%02x%02x%02x"/></entity></scene>`,
			name, condition, c.R, c.G, c.B)
	}
	r.Write("flags/skin.xml", "<skin>"+scenes.String()+"</skin>")
	return r.Path("flags")
}

func showing(r *rig.Rig, screen string) bool { return r.Screen().RGBAAt(1, 1) == flags[screen] }

func awaitScreen(r *rig.Rig, screen string) {
	r.Await("the "+screen+" screen", func() bool { return showing(r, screen) })
}

func TestTheRealWindowGoesFromTheSongListToTheResults(t *testing.T) {
	t.Parallel()
	r := rig.New(t)
	r.StartDisplay(320, 180)
	r.StartSound()
	r.Write("home/settings.toml", "frame_cap = 30\n")
	game := r.Start(r.Command("stavefall", "--size", "320x180", "--skin", flagSkin(r)))
	awaitScreen(r, "songs")
	for _, step := range [][2]string{{"Return", "setup"}, {"Return", "play"}, {"Escape", "pause"}, {"Escape", "play"}} {
		r.Keys(step[0])
		awaitScreen(r, step[1])
	}
	r.Await("the results of some hits", func() bool {
		r.Keys("--delay", "60", "d", "f", "j", "k")
		return showing(r, "results")
	})
	must.Do(t, game.Cancel())
	if err := game.Wait(); err != nil || game.Err.Len() > 0 {
		t.Errorf("the game ended with %v, saying %q", err, &game.Err)
	}
}

func TestASongEndsEvenIfTheSoundServerDies(t *testing.T) {
	t.Parallel()
	r := rig.New(t)
	r.StartDisplay(320, 180)
	server := r.StartSound()
	game := r.Start(r.Command("stavefall", "comet", "--auto", "--json", "--bars", "1-3", "--size", "320x180", "--skin", flagSkin(r)))
	awaitScreen(r, "play")
	must.Do(t, server.Process.Kill())
	must.Do(t, game.Wait())
	var result struct{ Accuracy float64 }
	must.Do(t, json.Unmarshal(game.Out.Bytes(), &result))
	if result.Accuracy != 1 || !strings.Contains(game.Err.String(), "the sound device") {
		t.Errorf("accuracy %v, and the game said %q", result.Accuracy, &game.Err)
	}
}

// BenchmarkFirstFrame times the real program from its start until the song list is on screen.
func BenchmarkFirstFrame(b *testing.B) {
	r := rig.New(b)
	r.StartDisplay(1280, 720)
	r.StartSound()
	pack, peak := flagSkin(r), int64(0)
	for b.Loop() {
		game := r.Start(r.Command("stavefall", "--skin", pack))
		awaitScreen(r, "songs")
		b.StopTimer()
		must.Do(b, game.Cancel())
		must.Do(b, game.Wait())
		if usage, ok := game.ProcessState.SysUsage().(*syscall.Rusage); ok {
			peak = max(peak, usage.Maxrss)
		}
		r.Await("the window to close", func() bool { return !showing(r, "songs") })
		b.StartTimer()
	}
	b.ReportMetric(float64(peak)/1024, "peak-MB")
}
