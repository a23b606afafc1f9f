package screens

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

func TestADroppedScoreIsPractisedByItsPrintedBars(t *testing.T) {
	g := autoplaying(t)
	path := filepath.Join(t.TempDir(), "crossing.xml")
	must.Do(t, os.WriteFile(path, []byte(sketch.Score), 0o600))
	g.DropFile(path)
	g.ExpectScene("setup")
	g.Click("Practise")
	g.ExpectScene("practice")
	g.RunTo(5500 * time.Millisecond) // in the fourth bar that is played
	g.ExpectWords("Bar 1 of 2")
}
