//go:build cgo && linux

package cli_test

import (
	"encoding/json"
	"fmt"
	"image/color"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/rig"
)

// markers are the colours that markerSkin paints in each screen's corner, so that a test can tell which is showing.
var markers = map[string]color.RGBA{
	"songs":   {255, 0, 0, 255},
	"setup":   {0, 255, 0, 255},
	"play":    {0, 0, 255, 255},
	"pause":   {255, 255, 0, 255},
	"results": {0, 255, 255, 255},
}

// markerSkin writes a skin with the markers, and returns its path. The results show theirs only if a note was hit.
func markerSkin(r *rig.Rig) string {
	const scene = `<scene name=%q><entity name="marker" new="true">
		<place anchor="top-left" width="20" height="20"/>%s<rect color="#%02x%02x%02x"/>
	</entity></scene>`
	var scenes strings.Builder
	for name, c := range markers {
		condition := ""
		if name == "results" {
			condition = `<show when="max-combo"/>`
		}
		fmt.Fprintf(&scenes, scene, name, condition, c.R, c.G, c.B)
	}
	r.Write("markers/skin.xml", "<skin>"+scenes.String()+"</skin>")
	return r.Path("markers")
}

// skipWelcome has the game start as it does for anyone who has played before.
func skipWelcome(r *rig.Rig) { r.Write("home/settings.toml", "") }

func showing(r *rig.Rig, screen string) bool { return r.Pixel(1, 1) == markers[screen] }

func awaitScreen(r *rig.Rig, screen string) {
	r.Await("the "+screen+" screen", func() bool { return showing(r, screen) })
}

func TestTheRealWindowGoesFromTheSongListToTheResults(t *testing.T) {
	t.Parallel()
	r := rig.New(t)
	r.StartDisplay(320, 180)
	r.StartSound()
	r.Write("home/settings.toml", "frame_cap = 30\n")
	game := r.Start(r.Command("stavefall", "--size", "320x180", "--skin", markerSkin(r)))
	awaitScreen(r, "songs")
	for _, step := range []struct{ key, screen string }{
		{"Return", "setup"}, {"Return", "play"}, {"Escape", "pause"}, {"Escape", "play"},
	} {
		r.Keys(step.key)
		awaitScreen(r, step.screen)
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
	game := r.Start(r.Command("stavefall", "comet", "--auto", "--json", "--bars", "1-3",
		"--size", "320x180", "--skin", markerSkin(r)))
	awaitScreen(r, "play")
	must.Do(t, server.Process.Kill())
	must.Do(t, game.Wait())
	var result struct{ Accuracy float64 }
	must.Do(t, json.Unmarshal(game.Out.Bytes(), &result))
	if result.Accuracy != 1 || !strings.Contains(game.Err.String(), "the sound device") {
		t.Errorf("accuracy %v, and the game said %q", result.Accuracy, &game.Err)
	}
}

// Nothing moves in this skin's song list, so the game shows a frame only when it has a reason to.
func TestARestingWindowShowsASavedSkinAndIsRepaintedWhenUncovered(t *testing.T) {
	t.Parallel()
	r := rig.New(t)
	r.StartDisplay(320, 180)
	paint := func(screen string) {
		c := markers[screen]
		r.Write("plain/skin.xml", fmt.Sprintf(`<skin><scene name="songs" inherit="false">
			<entity name="all"><rect color="#%02x%02x%02x"/></entity></scene></skin>`, c.R, c.G, c.B))
	}
	rest := func() { time.Sleep(time.Second) }
	paint("songs")
	skipWelcome(r)
	r.Start(r.Command("stavefall", "--size", "320x180", "--skin", r.Path("plain")))
	awaitScreen(r, "songs")
	r.Run("xdotool", "search", "--maxdepth", "0", "--name", "^", "windowfocus") // the root window takes the focus
	rest()
	paint("play")
	awaitScreen(r, "play")
	r.Run("xdotool", "search", "--name", "Stavefall", "windowunmap", "--sync")
	r.Await("the window to go", func() bool { return !showing(r, "play") })
	rest()
	r.Run("xdotool", "search", "--name", "Stavefall", "windowmap")
	awaitScreen(r, "play")
}
