//go:build cgo && linux

package cli_test

import (
	"encoding/json"
	"fmt"
	"image/color"
	"strings"
	"testing"

	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/rig"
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

func showing(r *rig.Rig, screen string) bool { return r.Pixel(1, 1) == flags[screen] }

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
