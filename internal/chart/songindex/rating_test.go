package songindex

import (
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stavefall/stavefall/assets"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/corpus"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

// rate lists and rates a folder through an index, and returns the names of the songs that it rated, in order.
func rate(x *Index, dir string, lanes int, urgent ...string) (rated []string) {
	x.Scan(Scan{Folders: []string{dir}})
	awaiting := slices.DeleteFunc(x.Entries([]string{dir}), func(e library.Entry) bool { return !e.AwaitsRatings(lanes) })
	note := func(int, int) {
		for _, e := range awaiting {
			now := x.entries[e.Path]
			if name := filepath.Base(e.Path); !now.AwaitsRatings(lanes) && !slices.Contains(rated, name) {
				rated = append(rated, name)
			}
		}
	}
	x.Rate(Scan{Folders: []string{dir}, Urgent: func() []string { return urgent }, Progress: note}, lanes)
	return rated
}

func TestUrgentSongsAreRatedFirstAndNoneIsRatedAgainUnlessItOrTheArrangerChanges(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(t.TempDir(), "index")
	write := func(name, song string) {
		must.Do(t, os.WriteFile(filepath.Join(dir, name), must.Get(fs.ReadFile(assets.Songs, song+".mid"))(t), 0o600))
	}
	for _, name := range []string{"a.mid", "b.mid", "c.mid"} {
		write(name, "arirang")
	}
	all := []string{"c.mid", "a.mid", "b.mid"}
	for _, step := range []struct {
		name   string
		change func(*Index) // of the index that is left for this step
		lanes  int
		want   []string
	}{
		{"at first", func(*Index) {}, 4, all},
		{"again", func(*Index) {}, 4, nil},
		{"on other lanes", func(*Index) {}, 7, all},
		{"on the first lanes", func(*Index) {}, 4, nil},
		{"after an edit", func(*Index) { write("b.mid", "greensleeves") }, 4, []string{"b.mid"}},
		{"after another release", func(x *Index) { x.settings.Release += "-older" }, 4, nil},
		{"after another arranger", func(x *Index) { x.settings.Ratings++ }, 4, all},
		{"after another version of the index", func(x *Index) { x.settings.Version-- }, 4, all},
	} {
		left := LoadIndex(path, "")
		step.change(left)
		left.edits++
		must.Do(t, left.Save())

		x := LoadIndex(path, "")
		if got := rate(x, dir, step.lanes, "gone.mid", filepath.Join(dir, "c.mid")); !slices.Equal(got, step.want) {
			t.Errorf("%s it rated %q, want %q", step.name, got, step.want)
		}
		must.Do(t, x.Save())
	}
}

var ratedSongs = flag.Int("songs", 200, "how many songs BenchmarkRateLibrary rates")

// BenchmarkRateLibrary runs an Indexer as the game does, from an empty index until every song is rated. The songs are
// the corpus's pop arrangements of 5,000 to 6,500 notes, over and over. Give -songs 10000 for a whole library.
func BenchmarkRateLibrary(b *testing.B) {
	var files [][]byte
	for _, path := range must.Get(filepath.Glob(filepath.Join(corpus.Path(b, "bands"), "*", "*.mid")))(b) {
		if song, err := library.Read(path, ""); err == nil && song.NoteCount() >= 5000 && song.NoteCount() <= 6500 {
			files = append(files, must.Get(os.ReadFile(path))(b))
		}
	}
	dir := b.TempDir()
	for i := range *ratedSongs {
		must.Do(b, os.WriteFile(filepath.Join(dir, fmt.Sprint(i, ".mid")), files[i%len(files)], 0o600))
	}
	for _, lanes := range []int{4, 7} {
		b.Run(fmt.Sprint("lanes=", lanes), func(b *testing.B) {
			for b.Loop() {
				rateInBackground(b, dir, lanes)
			}
			b.ReportMetric(b.Elapsed().Minutes()*10_000/float64(b.N**ratedSongs), "min/10000-songs")
		})
	}
}

func rateInBackground(b *testing.B, dir string, lanes int) {
	rated := make(chan struct{})
	finish := sync.OnceFunc(func() { close(rated) })
	unrated := func(e library.Entry) bool { return e.RatingsOn(lanes) == nil }
	indexer := StartIndexer(filepath.Join(b.TempDir(), "index"), nil, Roots{Folders: []string{dir}}, func(p Progress) {
		if p.Catalog != nil && len(p.Catalog.Entries) == *ratedSongs && !slices.ContainsFunc(p.Catalog.Entries, unrated) {
			finish()
		}
	})
	defer indexer.Stop()
	indexer.RateFor(lanes)
	select {
	case <-rated:
	case <-time.After(time.Duration(*ratedSongs) * time.Second):
		b.Fatal("some songs were never rated")
	}
}
