package editing

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/stavefall/stavefall/chart/edit"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

// FuzzJournal recovers from a damaged journal. Whatever it applies must be possible to undo.
func FuzzJournal(f *testing.F) {
	d := charted(f, comet(f))
	for seed := range uint64(8) {
		s := d.open()
		editAtRandom(f, s, rand.New(rand.NewPCG(seed, 0)), 3)
		s.Close()
	}
	for _, path := range d.journals() {
		f.Add(must.Get(os.ReadFile(path))(f))
	}
	s := d.open()
	path := filepath.Join(f.TempDir(), "damaged"+journalExt)

	f.Fuzz(func(t *testing.T, data []byte) {
		must.Do(t, os.WriteFile(path, data, 0o600))
		left := readLeftover(path)
		if left == nil {
			return
		}
		history := edit.NewHistory(s.saved)
		left.replay(history, s.target.version)
		for history.CanUndo() {
			history.Undo()
		}
		if !history.Document().Equal(s.saved) {
			t.Error("undoing what was recovered gives another document")
		}
	})
}
