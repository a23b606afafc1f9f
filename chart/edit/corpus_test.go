package edit_test

import (
	"math/rand/v2"
	"path/filepath"
	"testing"

	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/corpus"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

func TestJoinsPassTheCheckInRealSongs(t *testing.T) {
	paths := must.Get(filepath.Glob(corpus.Path(t, "songs/*/*.mid")))(t)
	if len(paths) == 0 {
		t.Fatal("the corpus has no songs")
	}
	random := rand.New(rand.NewPCG(3, 4))
	for _, path := range paths {
		checkJoins(t, must.Get(library.Open(path, ""))(t), random, 3)
	}
}
