package editing

import (
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/corpus"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

func TestEditsOfRealFilesReadBackAndUndo(t *testing.T) {
	var paths []string
	for _, folder := range []string{"midi", "bands", "piano", "songs"} {
		must.Do(t, filepath.WalkDir(corpus.Path(t, folder), func(path string, _ fs.DirEntry, err error) error {
			if hasMIDIExt(path) {
				paths = append(paths, path)
			}
			return err
		}))
	}
	const sampled = 60
	for i := 0; i < len(paths); i += 1 + len(paths)/sampled {
		t.Run(filepath.Base(paths[i]), func(t *testing.T) {
			d := newDesk(t, must.Get(os.ReadFile(paths[i]))(t))
			d.Journals = ""
			if song, err := library.Read(d.song, ""); err != nil || song.NoteCount() < 100 || song.NoteCount() > 20_000 {
				t.Skip("it is too slight or too slow for this test")
			}
			draft := d.open()
			must.Do(t, draft.Save(false))
			d.song = draft.Path()
			checkRoundTrip(t, d, rand.New(rand.NewPCG(uint64(i), 1)), 40)
		})
	}
}
