package play

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/assets"
	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/skin/draw"
)

// gameAt returns a game that keeps its scores and replays in home.
func gameAt(t *testing.T, home string) *Game {
	g := newGame(t)
	g.Folders.Config = home
	g.Store = profile.Open(g.Folders.Database())
	t.Cleanup(func() {
		g.Quit()
		must.Do(t, g.Store.Close())
	})
	return g
}

// await runs the game until the work of other goroutines has made done true.
func (g *Game) await(t *testing.T, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(2 * ms) {
		if g.RunFor(20 * ms); time.Now().After(deadline) {
			t.Fatalf("gave up waiting at %q", g.words())
		}
	}
}

func (g *Game) awaitWords(t *testing.T, words string) {
	t.Helper()
	g.await(t, func() bool { return slices.Contains(g.words(), words) })
}

func (g *Game) write(text string) {
	for _, r := range text {
		g.Handle(input.Event{At: g.now, Kind: input.Type, Text: string(r)})
	}
}

// checkRows waits for the song list to settle, and compares its rows with want; the selected one has a *.
func (g *Game) checkRows(t *testing.T, want string) {
	t.Helper()
	s := g.top().State.(*songList)
	g.await(t, func() bool { return s.ordered > 0 && !s.ordering })
	rows := make([]string, len(s.rows))
	for i, row := range s.rows {
		if rows[i] = s.entryAt(i).Title; row.entry == heading {
			rows[i] = fmt.Sprintf("[%s %d]", s.folderAt(i), row.count)
		}
		if i == s.list.Selected {
			rows[i] += "*"
		}
	}
	if got := strings.Join(rows, ", "); got != want {
		t.Fatalf("the rows are %s\nwant %s", got, want)
	}
}

func copyComet(t *testing.T, path string) {
	must.Do(t, os.MkdirAll(filepath.Dir(path), 0o700))
	must.Do(t, os.WriteFile(path, must.Get(fs.ReadFile(assets.Songs, "comet.mid"))(t), 0o600))
}

func TestTypingSearchesAndEscapeClearsBeforeItQuits(t *testing.T) {
	g := gameAt(t, t.TempDir())
	g.OpenSongList()
	g.write("FOLK rusz")
	g.checkRows(t, "")
	g.tap(input.Enter, "f2", input.Down, input.Backspace)
	g.checkRows(t, "Korobeiniki*")
	g.tap(input.Escape)
	g.checkRows(t, "Comet, Greensleeves, Korobeiniki*, Ode to Joy, 아리랑")
	if g.tap(input.Escape); !g.Done() {
		t.Error("the game did not quit")
	}
}

func TestSortsAndFavouritesComeFromThePlayersPast(t *testing.T) {
	home := t.TempDir()
	g := gameAt(t, home)
	for _, name := range []string{"korobeiniki", "greensleeves"} {
		session := must.Get(NewSession(must.Get(library.Open(name, ""))(t), library.Choice{}))(t)
		if name == "korobeiniki" {
			g.record(session.Autoplay()) // as a perfect player would
		} else {
			g.record(sampleResult(session))
		}
	}
	g.OpenSongList()
	g.checkRows(t, "Comet, Greensleeves*, Korobeiniki, Ode to Joy, 아리랑")
	s := g.top().State.(*songList)
	for _, key := range []func(*library.Entry) float64{
		func(e *library.Entry) float64 { return e.Length.Seconds() },
		func(e *library.Entry) float64 { return e.Rating },
	} {
		g.tap(input.Right)
		g.await(t, func() bool { return !s.ordering })
		for row := range len(s.rows) - 1 {
			if key(s.entryAt(row)) > key(s.entryAt(row+1)) {
				t.Errorf("by %s, %s comes before %s", g.Settings.SongSort, s.entryAt(row).Title, s.entryAt(row+1).Title)
			}
		}
	}
	g.tap(input.Right)
	g.checkRows(t, "Greensleeves*, Korobeiniki, Comet, Ode to Joy, 아리랑")
	g.tap(input.Right)
	g.checkRows(t, "Korobeiniki, Greensleeves*, Comet, Ode to Joy, 아리랑")
	g.tap(input.Up)
	g.awaitWords(t, "100.00% SS")
	g.tap("f2")
	must.Do(t, g.Store.Flush())

	g = gameAt(t, home)
	g.OpenSongList()
	g.tap(input.Tab, input.Tab)
	g.checkRows(t, "Korobeiniki*")
}

func TestADroppedFolderIsSavedListedGroupedAndWatched(t *testing.T) {
	g, dir := gameAt(t, t.TempDir()), filepath.Join(t.TempDir(), "mine")
	var saved []string
	g.SaveSettings = func(s profile.Settings) error { saved = s.SongFolders; return nil }
	copyComet(t, filepath.Join(dir, "a.mid"))
	g.OpenSongList()
	g.Handle(input.Event{Kind: input.Drop, Text: dir})
	if g.awaitWords(t, "6 listed"); !slices.Equal(saved, []string{dir}) {
		t.Errorf("saved %q", saved)
	}
	must.Do(t, os.WriteFile(filepath.Join(dir, "bad.mid"), []byte("<html>"), 0o600))
	g.awaitWords(t, "7 listed")
	g.tap(input.Tab)
	g.checkRows(t, "[ 5], Comet, Greensleeves, Korobeiniki, Ode to Joy*, 아리랑, [mine 2]")
	g.tap(input.Home, input.Enter, input.Down, input.Enter, input.End)
	g.checkRows(t, "[ 5], [mine 2], Comet, bad.mid*")
	g.awaitWords(t, "This cannot be read")
}

func TestAFolderIsAddedInTheBrowserAndRemovedAgain(t *testing.T) {
	g, home := gameAt(t, t.TempDir()), t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	copyComet(t, filepath.Join(home, "Müsik", "a.mid"))
	copyComet(t, filepath.Join(home, "Desktop", "b.mid"))
	g.OpenSongList()
	g.tap("f3", input.Enter)
	g.click(t, "Desktop")
	g.tap(input.Left)
	g.write("mus")
	g.tap(input.Enter, input.Enter, input.Escape)
	if g.awaitWords(t, "6 listed"); !slices.Equal(g.Settings.SongFolders, []string{filepath.Join(home, "Müsik")}) {
		t.Errorf("the folders are %q", g.Settings.SongFolders)
	}
	g.tap("f3", input.Down, input.Enter, input.Escape)
	g.awaitWords(t, "5 listed")
}

func TestTheHighlightedSongIsHeardUntilAnotherScreenOpens(t *testing.T) {
	g, loudest := gameAt(t, t.TempDir()), 0.0
	g.Bank, g.Settings.EffectsVolume = &bank.Generated{}, 0
	g.Clock.(*audio.Offline).Record = func(frames [][2]float64) {
		for _, frame := range frames {
			loudest = max(loudest, frame[0])
		}
	}
	g.OpenSongList()
	g.await(t, func() bool { return loudest > 0.05 })
	g.tap("f4")
	g.RunFor(time.Second)
	loudest, g.Settings.Preview = 0, false
	g.tap(input.Escape)
	g.awaitWords(t, "Expert")
	if g.RunFor(time.Second); loudest > 0.001 {
		t.Errorf("with previews off the sound reaches %v", loudest)
	}
}

func TestTheLastChoicesFollowASongThatIsMoved(t *testing.T) {
	home, moved := t.TempDir(), filepath.Join(t.TempDir(), "renamed.mid")
	g := gameAt(t, home)
	g.openSong(g.detailsAt("comet"))
	g.tap(input.Down, input.Down, input.Right, input.Down, input.Right, input.Right, input.Down, input.Left)
	want := g.top().State.(*setup).session.Chart
	must.Do(t, g.Store.Flush())

	copyComet(t, moved)
	g = gameAt(t, home)
	g.openSong(g.detailsAt(moved))
	if got := g.top().State.(*setup).session.Chart; got.Part != want.Part || got.Part == "lead" || got.Lanes != 6 || got.Level != "easy" {
		t.Errorf("set-up starts on %s, %d lanes, %s", got.Part, got.Lanes, got.Level)
	}
}

// BenchmarkOpenSongList is what the first frame waits for.
func BenchmarkOpenSongList(b *testing.B) {
	g := newGame(b)
	for b.Loop() {
		g.OpenSongList()
		g.Quit()
	}
}

// hugeList returns a song list of 100,000 songs whose names are made of random syllables.
func hugeList(b *testing.B) (*Game, *songList) {
	random := rand.New(rand.NewPCG(1, 1))
	syllables := strings.Fields("the a lo ve ni ght so na ta ri on mar é in de star el bl ue 사 랑 ka mi")
	name := func(words int) (name string) {
		for i := range 3 * words {
			if name += syllables[random.IntN(len(syllables))]; i%3 == 2 {
				name += " "
			}
		}
		return name
	}
	entries := make([]library.Entry, 100_000)
	for i := range entries {
		e := library.Entry{Title: name(3), Artist: name(2), Folder: fmt.Sprint("songs/pack ", i/100), Rating: 1 + 9*random.Float64()}
		e.Path = "/" + e.Folder + "/" + e.Artist + "- " + e.Title + ".mid"
		entries[i] = e
	}
	g := newGame(b)
	g.Settings.SongSort = profile.ByRating // so that the rows jump about in memory
	s := newSongList(g, entries)
	g.Push(s)
	return g, s
}

// BenchmarkSongList has 100,000 songs. A keystroke is timed until its rows are ready.
func BenchmarkSongList(b *testing.B) {
	g, s := hugeList(b)
	for _, query := range []string{"e", "love", "the star so", "사랑", "zq"} {
		b.Run("keystroke/"+query, func(b *testing.B) {
			for b.Loop() {
				s.search(query)
			}
			b.ReportMetric(float64(s.found), "found")
		})
	}
	b.Run("keystroke/folding each song", func(b *testing.B) { // the baseline
		for b.Loop() {
			for _, e := range s.listing.Entries {
				_ = strings.Contains(strings.ToLower(e.Title+e.Artist+e.Path), "love")
			}
		}
	})
	s.search("")
	b.Run("scrolled frame", func(b *testing.B) {
		var frame draw.Frame
		for b.Loop() {
			g.tap(input.Down)
			g.Update(g.now + time.Second/240)
			frame.Reset(1920, 1080)
			g.Draw(&frame)
		}
	})
	b.Run("new order", func(b *testing.B) { // the part that the game's goroutine does
		for b.Loop() {
			s.show(s.listing)
		}
	})
}
