package library_test

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stavefall/stavefall/assets"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/chart/songindex"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

// put copies an embedded song to a path in dir.
func put(t testing.TB, dir, name, song string) string {
	path := filepath.Join(dir, filepath.FromSlash(name))
	must.Do(t, os.MkdirAll(filepath.Dir(path), 0o700))
	must.Do(t, os.WriteFile(path, must.Get(fs.ReadFile(assets.Songs, song+".mid"))(t), 0o600))
	return path
}

// scan lists folders through the index at indexPath, and returns how many songs it had to read.
func scan(t testing.TB, indexPath string, folders ...string) (catalog *songindex.Catalog, read int) {
	index := songindex.LoadIndex(indexPath, "")
	index.Scan(songindex.Scan{Folders: folders, Workers: runtime.GOMAXPROCS(0), Progress: func(done, _ int) { read = done }})
	must.Do(t, index.Save())
	return songindex.NewCatalog(index.Entries(folders)), read
}

// describe lists a catalog as "folder: title", with an exclamation mark for a song that cannot be read.
func describe(c *songindex.Catalog) string {
	var lines []string
	for _, e := range c.Entries {
		line := e.Folder + ": " + e.Title
		if e.Fault != "" {
			line += "!"
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, ", ")
}

func TestAScanListsEachSongOnceAndSaysWhatItCannotRead(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "music")
	elsewhere := filepath.Dir(put(t, t.TempDir(), "ode.mid", "ode-to-joy"))
	put(t, dir, "a/COMET.MID", "comet")
	put(t, dir, "a/b/copy.mid", "comet")
	put(t, dir, "pack/band/notes.mid", "korobeiniki")
	put(t, dir, "._comet.mid", "comet")
	put(t, dir, "readme.txt", "comet")
	must.Do(t, os.WriteFile(filepath.Join(dir, "broken.mid"), []byte("<html>"), 0o600))
	for link, target := range map[string]string{
		"a/loop":     dir,
		"0 shortcut": filepath.Join(dir, "a"),
		"linked":     elsewhere,
		"lost.mid":   "nowhere",
	} {
		if err := os.Symlink(target, filepath.Join(dir, link)); err != nil {
			t.Skip(err)
		}
	}
	catalog, _ := scan(t, "", filepath.Join(dir, "a", "b"), dir, dir+"-unplugged")
	const want = "music/a: Comet, music/a/b: Comet, music/pack: Korobeiniki, music/linked: Ode to Joy, " +
		"music: broken.mid!, music: lost.mid!, music-unplugged: music-unplugged!"
	if got := describe(catalog); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	if fault := catalog.Entries[4].Fault; !strings.Contains(fault, "MIDI") || strings.Contains(fault, dir) {
		t.Errorf("the reason is %q", fault)
	}
}

func TestOnlyNewAndChangedSongsAreReadAgain(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "s")
	other := t.TempDir()
	index := filepath.Join(t.TempDir(), "cache", "index")
	put(t, other, "other.mid", "comet")
	for _, step := range []struct {
		change func()
		read   int
		want   string
	}{
		{func() {
			put(t, dir, "a.mid", "comet")
			put(t, dir, "b/notes.mid", "greensleeves")
		}, 2, "s: Comet, s: Greensleeves"},
		{func() { scan(t, index, other) }, 0, "s: Comet, s: Greensleeves"},
		{func() { put(t, dir, "b/notes.mid", "korobeiniki") }, 1, "s: Comet, s: Korobeiniki"},
		{func() { must.Do(t, os.Remove(filepath.Join(dir, "a.mid"))) }, 0, "s: Korobeiniki"},
		{func() { must.Do(t, os.Rename(dir, dir+"-away")) }, 0, "s: s!"},
		{func() { must.Do(t, os.Rename(dir+"-away", dir)) }, 1, "s: Korobeiniki"},
		{func() { must.Do(t, os.Truncate(index, 200)) }, 1, "s: Korobeiniki"},
	} {
		step.change()
		if catalog, read := scan(t, index, dir); read != step.read || describe(catalog) != step.want {
			t.Fatalf("read %d for %q, want %d for %q", read, describe(catalog), step.read, step.want)
		}
	}
}

func TestListingALargeMIDIFileStoresNoNotes(t *testing.T) {
	const notes = 600_000
	events := "\x00\x90\x3c\x00" + strings.Repeat("\x00\x3c\x40\x01\x3c\x00", notes)
	file := binary.BigEndian.AppendUint32([]byte("MThd\x00\x00\x00\x06\x00\x00\x00\x01\x00\x60MTrk"), uint32(len(events)))
	dir := save(t, "big.mid", string(file)+events)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	index := songindex.LoadIndex("", "")
	index.Scan(songindex.Scan{Folders: []string{dir}})
	index.Rate(songindex.Scan{Folders: []string{dir}}, library.DefaultLanes)
	runtime.ReadMemStats(&after)
	if allocated := after.TotalAlloc - before.TotalAlloc; allocated > 2*uint64(len(events)) {
		t.Errorf("listing and rating a file of %d bytes took %d", len(events), allocated)
	}
	song := must.Get(library.Open(filepath.Join(dir, "big.mid"), ""))(t)
	if e := index.Entries([]string{dir})[0]; e.ID != song.ID() || e.Length != song.Length || e.Title != song.Title {
		t.Errorf("it is listed as %+v", e)
	}
}

func TestAnotherEncodingHasTheSongsReadAgain(t *testing.T) {
	dir := save(t, "a.sm", steps("\x82\xa4\x82\xbd", "1000"))
	path := filepath.Join(t.TempDir(), "index")
	scan(t, path, dir)
	index := songindex.LoadIndex(path, "shift_jis")
	index.Scan(songindex.Scan{Folders: []string{dir}})
	if title := index.Entries([]string{dir})[0].Title; title != "うた" {
		t.Errorf("the title is %q", title)
	}
}

func TestASongIsFoundByItsIDAfterAMove(t *testing.T) {
	dir := save(t, "moved.sm", steps("Moved", "1000"))
	index := filepath.Join(t.TempDir(), "index")
	catalog, _ := scan(t, index, dir)
	id := catalog.Entries[0].ID
	likely := []string{"", "gone.mid", put(t, t.TempDir(), "another.mid", "comet")}
	if song := songindex.Find(id, likely, index, ""); song == nil || song.Origin.Path != dir {
		t.Errorf("found %+v", song)
	}
	if song := songindex.Find(id+1, likely, index, ""); song != nil {
		t.Errorf("by another id it found %q", song.Title)
	}
}

func TestAnIndexerFollowsItsFoldersAndPauses(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "s")
	reports := make(chan songindex.Progress, 1000)
	put(t, dir, "a.mid", "comet")
	roots := songindex.Roots{Folders: []string{dir}}
	index := filepath.Join(t.TempDir(), "index")
	indexer := songindex.StartIndexer(index, nil, roots, func(n songindex.Progress) { reports <- n })
	defer indexer.Stop()
	lanes := 4
	indexer.RateFor(lanes)
	await := func(want string) {
		t.Helper()
		for catalog := songindex.NewCatalog(nil); ; {
			select {
			case n := <-reports:
				if n.Catalog != nil {
					catalog = n.Catalog
				}
				allRated := !slices.ContainsFunc(catalog.Entries, func(e library.Entry) bool { return e.AwaitsRatings(lanes) })
				if n.Stage == songindex.Idle && describe(catalog) == want && allRated {
					return
				}
			case <-time.After(time.Minute):
				t.Fatalf("the catalog is %q, want %q, rated", describe(catalog), want)
			}
		}
	}
	await("s: Comet")
	indexer.Pause()
	put(t, dir, "new/b.mid", "greensleeves")
	time.Sleep(500 * time.Millisecond)
	if len(reports) > 0 {
		t.Errorf("while paused it reported %+v", <-reports)
	}
	indexer.Resume(roots)
	await("s: Comet, s/new: Greensleeves")
	lanes = 7
	indexer.RateFor(lanes)
	await("s: Comet, s/new: Greensleeves")
	indexer.Resume(songindex.Roots{})
	await("")
	indexer.Stop()
	if _, read := scan(t, index, dir); read > 0 {
		t.Errorf("the index that it left lacks %d songs", read)
	}
}

// BenchmarkIndex lists 10,000 songs in 100 folders: five embedded ones over and over, of 10 kB on average.
// Project OutFox's users report about 2,500 cached songs a second.
func BenchmarkIndex(b *testing.B) {
	const songs = 10_000
	dir := b.TempDir()
	index := filepath.Join(b.TempDir(), "index")
	names := []string{"arirang", "comet", "greensleeves", "korobeiniki", "ode-to-joy"}
	for i := range songs {
		put(b, dir, fmt.Sprintf("%d/%d.mid", i%100, i), names[i%len(names)])
	}
	for _, run := range []struct {
		name string
		read int
	}{{"first", songs}, {"again", 0}} {
		b.Run(run.name, func(b *testing.B) {
			for b.Loop() {
				if run.read > 0 {
					os.Remove(index)
				}
				if catalog, read := scan(b, index, dir); len(catalog.Entries) != songs || read != run.read {
					b.Fatalf("listed %d and read %d", len(catalog.Entries), read)
				}
			}
			b.ReportMetric(float64(b.N*songs)/b.Elapsed().Seconds(), "songs/s")
		})
	}
}

func TestAFaultOfTheSystemIsTriedAgainAtTheNextScan(t *testing.T) {
	reads := 0
	dir := library.AddFormat(t, func(chart.File, chart.Folder, string) (*chart.Song, error) {
		reads++
		if reads == 1 {
			return nil, syscall.EIO
		}
		return nil, errors.New("not a chart")
	})
	index := songindex.LoadIndex("", "")
	for range 3 {
		index.Scan(songindex.Scan{Folders: []string{dir}})
	}
	if reads != 2 {
		t.Errorf("it was read %d times, want once after the disk's fault and never after its own", reads)
	}
}
