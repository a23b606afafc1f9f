package play

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/internal/picture"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/display/raster"
	"github.com/stavefall/stavefall/skin"
	"github.com/stavefall/stavefall/skin/draw"
)

func TestTheDefaultSkinHasNoProblems(t *testing.T) {
	for _, p := range must.Get(skin.Open(skin.Default, skin.Options{Views: Views()}))(t).Problems {
		t.Error(p)
	}
}

// With STAVEFALL_SHOTS set to a folder, this also leaves a picture of each screen there to look at.
func TestEveryScreenKeepsItsWordsOnScreen(t *testing.T) {
	for _, name := range Screens() {
		t.Run(name, func(t *testing.T) {
			g := newGame(t)
			must.Do(t, g.ShowSample(name))
			defer g.Quit()
			g.RunFor(1260 * time.Millisecond)
			var frame draw.Frame
			for _, size := range [][2]int{{1024, 768}, {2560, 1080}, {1280, 720}} {
				frame.Reset(size[0], size[1])
				g.Draw(&frame)
				if len(frame.Runs) == 0 {
					t.Errorf("no text at %v", size)
				}
				for _, run := range frame.Runs {
					if text := frame.Text(run); run.Box.Intersect(frame.Bounds()) != run.Box || strings.Contains(text, "{") {
						t.Errorf("at %v, %q lies at %v", size, text, run.Box)
					}
				}
			}
			if dir := os.Getenv("STAVEFALL_SHOTS"); dir != "" {
				must.Do(t, os.WriteFile(filepath.Join(dir, name+".png"), must.Get(picture.PNG(raster.Image(&frame)))(t), 0o600))
			}
		})
	}
	if !slices.Contains(Screens(), "play") {
		t.Errorf("the screens are %v", Screens())
	}
}
