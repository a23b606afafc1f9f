package songs

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/chart/songindex"
	"github.com/stavefall/stavefall/internal/picture"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/display/raster"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/internal/word"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/screens/internal/sample"
	"github.com/stavefall/stavefall/play/screens/settings"
	"github.com/stavefall/stavefall/play/screens/stage"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/skin/draw"
)

// settled waits for the song list's order, and returns the list.
func settled(g *gametest.Game) *list {
	l := g.Top().(*list)
	g.Await(func() bool { return l.sorted && !l.sorting })
	return l
}

// expectRows compares the song list's rows with want, in which the selected one has a star.
func expectRows(t *testing.T, g *gametest.Game, want string) {
	t.Helper()
	l := settled(g)
	rows := make([]string, len(l.rows))
	for i, row := range l.rows {
		rows[i] = l.entryAt(i).Title
		if row.entry == heading {
			rows[i] = fmt.Sprintf("[%s %d]", l.folderAt(i), row.songs)
		}
		if i == l.selection.Selected {
			rows[i] += "*"
		}
	}
	if got := strings.Join(rows, ", "); got != want {
		t.Fatalf("the rows are %s\nwant %s", got, want)
	}
}

func TestTypingSearchesAndEscapeClearsBeforeItQuits(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	OpenList(g.Game)
	g.Type("FOLK rusz")
	expectRows(t, g, "")
	g.Tap(input.Enter, "f2", input.Down, input.Backspace)
	expectRows(t, g, "Korobeiniki*")
	g.Tap(input.Escape)
	expectRows(t, g, "Comet, Greensleeves, Korobeiniki*, Night Tram, Ode to Joy, Tailwind, 아리랑")
	g.Tap(input.Escape)
	if !g.Done() {
		t.Error("the game did not quit")
	}
}

func TestASavedTakeJoinsTheListAndOpensAsASong(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	g.Date = func() time.Time { return time.Date(2026, time.May, 4, 18, 30, 0, 0, time.Local) }
	OpenList(g.Game)
	for takes := 1; takes <= 2; takes++ { // the first makes the folder, and the second is found in it
		g.Click("More")
		g.Click("Free play")
		for _, key := range []input.Key{"q", "w", "e", "r", "t"} {
			g.Send(input.Press, key)
			g.RunFor(500 * time.Millisecond)
			g.Send(input.Release, key)
		}
		g.Tap(input.Enter, input.Escape)
		l := settled(g)
		g.Await(func() bool { return len(l.listing.Entries) == len(library.EmbeddedEntries())+takes })
	}
	g.Type("free")
	expectRows(t, g, "Free play, 2026-05-04 18:30:00*, Free play, 2026-05-04 18:30:00")
	g.Tap(input.Enter)
	g.ExpectScene("setup")
}

func TestEscapeOnAMessageOnlyPutsItAway(t *testing.T) {
	g := gametest.New(t)
	OpenList(g.Game)
	for _, screen := range []struct {
		scene string
		open  func()
	}{
		{"songs", func() {}},
		{"songs", func() { g.Type("comet") }},
		{"setup", func() { g.Tap(input.Enter) }},
		{"pause", func() { g.Tap(input.Enter, input.Escape) }},
	} {
		screen.open()
		g.Notify("notice.replay-saved", "a detail")
		g.ExpectWords("a detail")
		g.Tap(input.Escape)
		g.ExpectScene(screen.scene)
		if g.Shows("a detail") {
			t.Errorf("the message is still on the %s screen", screen.scene)
		}
	}
	g.ExpectWords("Comet") // the search was not cleared
}

func TestSortsAndFavouritesComeFromThePlayersPast(t *testing.T) {
	home := t.TempDir()
	g := gametest.At(t, home)
	must.Get(session.Open("korobeiniki", library.Choice{}))(t).Autoplay().Save(g.Store) // as a perfect player would
	sample.Result(must.Get(session.Open("greensleeves", library.Choice{}))(t)).Save(g.Store)
	OpenList(g.Game)
	expectRows(t, g, "Comet, Greensleeves*, Korobeiniki, Night Tram, Ode to Joy, Tailwind, 아리랑")

	for _, key := range []func(*library.Entry) float64{
		func(e *library.Entry) float64 { return e.Length.Seconds() },
		func(e *library.Entry) float64 { return e.RatingsOn(4).Nearest(chart.Normal).Rating },
	} {
		g.Tap(input.Right)
		l := settled(g)
		for row := range len(l.rows) - 1 {
			if key(l.entryAt(row)) > key(l.entryAt(row+1)) {
				t.Errorf("by %s, %s comes before %s", g.Settings.SongSort, l.entryAt(row).Title, l.entryAt(row+1).Title)
			}
		}
	}
	g.Tap(input.Right)
	expectRows(t, g, "Greensleeves*, Korobeiniki, Comet, Night Tram, Ode to Joy, Tailwind, 아리랑")
	g.Tap(input.Right)
	expectRows(t, g, "Korobeiniki, Greensleeves*, Comet, Night Tram, Ode to Joy, Tailwind, 아리랑")
	g.Tap(input.Up)
	g.AwaitWords("100.00% SS")
	g.Tap("f2")
	must.Do(t, g.Store.Flush())

	g = gametest.At(t, home)
	OpenList(g.Game)
	g.Tap(input.Tab, input.Tab)
	expectRows(t, g, "Korobeiniki*")
}

func TestASongsRowShowsTheRatingOfTheChartThatEarnedItsGrade(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	expert := must.Get(session.Open("comet", library.Choice{Level: chart.Expert}))(t)
	expert.Autoplay().Save(g.Store)
	OpenList(g.Game)
	expectRows(t, g, "Comet*, Greensleeves, Korobeiniki, Night Tram, Ode to Joy, Tailwind, 아리랑")
	if got := g.Value("songs.rating").Number(); got != arrange.Rating(expert.Chart) {
		t.Errorf("the row is rated %v", got)
	}
}

func TestAnAddedFolderIsSavedListedGroupedAndWatched(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	var saved []string
	g.SaveSettings = func(s profile.Settings) error {
		saved = s.SongFolders
		return nil
	}
	folder := filepath.Join(t.TempDir(), "mine")
	gametest.CopySong(t, "comet", filepath.Join(folder, "a.mid"))
	OpenList(g.Game)
	settings.AddSongFolder(g.Game, folder)
	g.AwaitWords("8 listed")
	if !slices.Equal(saved, []string{folder}) {
		t.Errorf("saved %q", saved)
	}

	must.Do(t, os.WriteFile(filepath.Join(folder, "bad.mid"), []byte("<html>"), 0o600))
	g.AwaitWords("9 listed")
	g.Tap(input.Tab)
	expectRows(t, g, "[ 7], Comet, Greensleeves, Korobeiniki, Night Tram, Ode to Joy, Tailwind, 아리랑*, [mine 2]")
	g.Tap(input.Home, input.Enter, input.Down, input.Enter, input.End)
	expectRows(t, g, "[ 7], [mine 2], Comet, bad.mid*")
	g.AwaitWords("This song cannot be read")

	g.Tap("f3", input.Down, input.Enter) // removes the folder
	g.Tap(input.Escape, input.Escape)    // past the message that says so
	g.AwaitWords("7 listed")
}

func TestTheHighlightedSongIsHeardUntilAnotherScreenOpens(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	g.Bank = bank.Generated{}
	g.Settings.EffectsVolume = 0
	peak := g.ListenForPeak()
	OpenList(g.Game)
	g.Await(func() bool { return peak() > 0.05 })
	g.Tap("f4")
	g.RunFor(time.Second)
	peak()

	g.Settings.Preview = false
	g.Tap(input.Escape)
	g.AwaitWords("Expert")
	g.RunFor(time.Second)
	if heard := peak(); heard > 0.001 {
		t.Errorf("with previews off, the sound reaches %v", heard)
	}
}

func TestTheSongsAroundTheSelectionAreRatedFirst(t *testing.T) {
	g := gametest.New(t)
	l := showEntries(g, ratedEntry("a", 1), ratedEntry("b", 2), ratedEntry("c", 2), ratedEntry("d", 2))
	g.Tap(input.Down, input.Down)
	if got := strings.Join(l.nearPaths(), ""); got != "cdba" {
		t.Errorf("the order is %s", got)
	}
}

func TestASongWithoutACoverShowsItsBanner(t *testing.T) {
	g := gametest.New(t)
	green := &image.NRGBA{Pix: bytes.Repeat([]byte{0, 255, 0, 255}, 80*25), Stride: 4 * 80, Rect: image.Rect(0, 0, 80, 25)}
	song := tune(60)
	song.Banner = chart.FileOf("banner.png", must.Get(picture.PNG(green))(t))
	l := showEntries(g, ratedEntry("a", 1))
	showsBanner := func() bool {
		l.highlight.show(must.Get(detailsOf(t.Context(), song, stage.PlayerOf(g.Game), library.Choice{}))(t))
		return raster.Image(g.Picture()).RGBAAt(1050, 260) == color.RGBA{G: 255, A: 255}
	}
	if !showsBanner() {
		t.Error("there is no banner")
	}
	song.Banner.Path = "banner.png"
	song.Background = chart.File{Name: "back.png", Path: "back.png", Read: song.Banner.Read}
	for _, song.Cover = range []chart.File{song.Banner, song.Background} { // as the readers fill in a missing cover
		if !showsBanner() {
			t.Errorf("%s has taken the banner's place", song.Cover.Name)
		}
	}
	song.Cover.Path = "jacket.png"
	if showsBanner() {
		t.Error("the banner has taken the cover's place")
	}
}

func TestAHugeSongIsOpenedOnlyWhenItIsChosen(t *testing.T) {
	g := gametest.New(t)
	entries := library.EmbeddedEntries()[:1]
	entries[0].Huge = true
	l := newList(g.Game, entries)
	l.indexer = songindex.StartIndexer("", entries, l.roots(), func(songindex.Progress) {})
	g.Push(l)
	g.RunFor(time.Second)
	if words := strings.Join(g.Words(), " "); !strings.Contains(words, "This song is very large") {
		t.Errorf("nothing says why the song has no preview: %s", words)
	}
	if l.highlight.reader != nil {
		t.Error("resting on the song opened it")
	}
	g.Tap(input.Enter)
	g.ExpectScene("setup")
}

func TestAPanicWhileTheHighlightedSongIsReadIsAMessage(t *testing.T) {
	g := gametest.New(t)
	l := newList(g.Game, library.EmbeddedEntries())
	g.Push(l)
	g.Update(0)
	l.highlight.songReader().read = func() (details, error) { panic("torn page") }
	g.AwaitWords("internal error: torn page")
	g.Tap(input.Down)
	g.AwaitWords("Expert") // of the next song
}

func TestThePlayerIsToldOfADamagedDatabaseAndPlaysOn(t *testing.T) {
	path := filepath.Join(t.TempDir(), "profile.db")
	must.Do(t, os.WriteFile(path, []byte("not a database"), 0o600))
	store := profile.Open(path)
	g := gametest.With(t, play.Config{Store: store})
	OpenList(g.Game)
	g.Await(func() bool { return g.LatestNotice().Key == "notice.store" })
	g.Tap(input.Enter, input.Enter)
	g.RunFor(2 * time.Minute)
	g.ExpectWords("Your first score")
	g.Quit()
	if store.Close() == nil {
		t.Error("closing gave no error")
	}
}

// BenchmarkOpenSongList is what the first frame waits for.
func BenchmarkOpenSongList(b *testing.B) {
	g := gametest.New(b)
	for b.Loop() {
		OpenList(g.Game)
		g.Quit()
	}
}

// manyEntries returns 100,000 songs whose names are made of random syllables.
func manyEntries() []library.Entry {
	random := rand.New(rand.NewPCG(1, 1))
	syllables := strings.Fields("the a lo ve ni ght so na ta ri on mar é in de star el bl ue 사 랑 ka mi")
	name := func(words int) string {
		var name strings.Builder
		for range words {
			for range 3 {
				name.WriteString(syllables[random.IntN(len(syllables))])
			}
			name.WriteString(" ")
		}
		return name.String()
	}
	entries := make([]library.Entry, 100_000)
	for i := range entries {
		e := ratedEntry(name(3), 1+2*random.Float64(), 3+2*random.Float64(), 5+2*random.Float64(), 7+3*random.Float64())
		e.ID = chart.Hash(random.Uint64())
		e.Artist = name(2)
		e.Folder = fmt.Sprint("songs/pack ", i/100)
		e.Length = time.Duration(60+random.IntN(300)) * time.Second
		e.Source = [...]string{"MIDI", "osu!mania", "StepMania"}[i%3]
		e.Path = "/" + e.Folder + "/" + e.Artist + "- " + e.Title + ".mid"
		entries[i] = e
	}
	return entries
}

// BenchmarkSongList has 100,000 songs. A keystroke or a step of the filter is timed until its rows are ready.
func BenchmarkSongList(b *testing.B) {
	g := gametest.New(b)
	g.Settings.SongSort = word.ByRating // so that the rows jump about in memory
	l := newList(g.Game, manyEntries())
	g.Push(l)
	for _, query := range []string{"e", "love", "the star so", "사랑", "zq"} {
		b.Run("keystroke/"+query, func(b *testing.B) {
			for b.Loop() {
				l.search(query)
			}
			b.ReportMetric(float64(l.found), "found")
		})
	}
	b.Run("keystroke/folding each song", func(b *testing.B) { // the baseline
		for b.Loop() {
			for _, e := range l.listing.Entries {
				_ = strings.Contains(strings.ToLower(e.Title+e.Artist+e.Path), "love")
			}
		}
	})
	l.search("")
	rated := songindex.Bounds{Least: 6, Most: 6.5}
	for _, run := range []struct {
		name   string
		filter filter
	}{
		{"rating", filter{Filter: songindex.Filter{Rating: rated}}},
		{"not cleared", filter{cleared: no}},
		{"everything", filter{songindex.Filter{Rating: rated, Minutes: songindex.Bounds{Most: 4}, Lanes: 4, Source: "MIDI"}, no, no}},
	} {
		b.Run("filter/"+run.name, func(b *testing.B) {
			l.filter = run.filter
			for b.Loop() {
				l.fillRows(l.selected().Path)
			}
			b.ReportMetric(float64(l.found), "found")
		})
	}
	l.filter = filter{}
	l.search("")
	b.Run("for you", func(b *testing.B) { // in the background
		request := l.request()
		request.view = word.ForYouView
		for b.Loop() {
			newListing(request)
		}
	})
	b.Run("scrolled frame", func(b *testing.B) {
		var frame draw.Frame
		for b.Loop() {
			g.Tap(input.Down)
			g.Update(g.Now() + time.Second/240)
			frame.Reset(1920, 1080)
			g.Draw(&frame)
		}
	})
	b.Run("new order", func(b *testing.B) { // the part that the game's goroutine does
		for b.Loop() {
			l.setListing(l.listing)
		}
	})
}
