package songs

import (
	"path/filepath"
	"testing"

	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/play/input"
)

func TestSetUpOpensTheEditorAndThenShowsWhatWasSaved(t *testing.T) {
	path := filepath.Join(t.TempDir(), "tune.mid")
	gametest.CopySong(t, "greensleeves", path)
	g := gametest.At(t, t.TempDir())
	OpenSetup(g.Game, path)
	notes := g.Value("notes").Number()
	for range 2 {
		g.Click("More…")
		g.Click("Edit the chart")
		g.ExpectScene("editor")
		g.Tap(input.Right, "1", input.Escape, input.Enter)
		g.ExpectScene("setup")
		if got := g.Value("notes").Number(); got == notes {
			t.Fatalf("set-up still has %v notes", got)
		}
		notes = g.Value("notes").Number()
	}
}
