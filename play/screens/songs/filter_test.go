package songs

import (
	"hash/crc32"
	"sync"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/internal/word"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/screens/internal/sample"
	"github.com/stavefall/stavefall/play/session"
)

// embeddedEntries is read once, since that takes a while.
var embeddedEntries = sync.OnceValue(library.EmbeddedEntries)

// ratedEntry returns the entry of a song of two minutes, which has levels with some ratings on four lanes.
func ratedEntry(title string, ratings ...float64) library.Entry {
	rated := library.Ratings{Asked: 4, Lanes: 4}
	for i, rating := range ratings {
		rated.Levels = append(rated.Levels, library.LevelRating{Level: chart.Levels[i], Rating: rating})
	}
	return library.Entry{
		Path: title, Title: title, ID: chart.Hash(crc32.ChecksumIEEE([]byte(title))), Length: 2 * time.Minute,
		Source: "MIDI", Lanes: embeddedEntries()[0].Lanes, Ratings: []library.Ratings{rated},
	}
}

// showEntries pushes a list of some entries, with the player's scores and no indexer.
func showEntries(g *gametest.Game, entries ...library.Entry) *list {
	l := newList(g.Game, entries)
	g.Push(l)
	l.sort()
	return settled(g)
}

// stepFilter opens the filter, steps one of its rows to the right some times, and closes it.
func stepFilter(g *gametest.Game, row, steps int) {
	g.Tap(filterKeys[0])
	g.TapTimes(input.Down, row)
	g.TapTimes(input.Right, steps)
	g.Tap(input.Escape)
}

// The rows of the filter.
const (
	ratingFromRow = iota
	ratingToRow
	lengthFromRow
	lengthToRow
	lanesRow
	sourceRow
	playedRow
	clearedRow
)

func TestEachConditionOfTheFilterNarrowsTheList(t *testing.T) {
	g := gametest.New(t)
	long := ratedEntry("Long", 2, 7)
	long.Length = 6 * time.Minute
	steps := ratedEntry("Steps", 3, 4.5)
	steps.Source = "StepMania"
	steps.Lanes = 0
	unrated := ratedEntry("Unrated")
	unrated.Ratings = nil
	showEntries(g, long, steps, unrated, library.Entry{Path: "bad.mid", Title: "bad.mid", Fault: "torn"})
	for _, c := range []struct {
		row, steps int
		want       string
	}{
		{ratingFromRow, 9, "Long*, Steps"},
		{ratingFromRow, 10, "Long*"},
		{ratingToRow, 1, "Long*, Steps"},
		{lengthFromRow, 5, "Long*"},
		{lengthToRow, 1, "Steps*, Unrated"},
		{lanesRow, 7, "Long*, Unrated"},
		{sourceRow, 2, "Steps*"},
	} {
		g.Tap(input.Home)
		stepFilter(g, c.row, c.steps)
		expectRows(t, g, c.want)
		if !g.Shows("Filter: 1 on") {
			t.Errorf("nothing says that the list is filtered: %q", g.Words())
		}
		g.Tap(filterKeys[0], input.End, input.Enter, input.Escape, input.Home) // clears it
		expectRows(t, g, "Long*, Steps, Unrated, bad.mid")
	}
}

func TestTheFilterIsKeptForTheNextRunAndEscapeClearsItOnlyIfNothingIsListed(t *testing.T) {
	home := t.TempDir()
	entries := []library.Entry{ratedEntry("Easy", 2), ratedEntry("Hard", 9)}
	entries[1].Huge = true // so that the list does not try to open it
	g := gametest.At(t, home)
	showEntries(g, entries...)
	stepFilter(g, ratingFromRow, 10)
	stepFilter(g, playedRow, 2)
	g.Tap(input.Escape)
	if !g.Done() {
		t.Fatal("Escape does not quit")
	}
	must.Do(t, g.Store.Flush())

	g = gametest.At(t, home)
	showEntries(g, entries...)
	expectRows(t, g, "Hard*")
	g.ExpectWords("Filter: 2 on")
	stepFilter(g, clearedRow, 1)
	g.Tap(input.Escape)
	expectRows(t, g, "Easy*, Hard")
}

func TestRowsHaveLampsAndAreFilteredByPlayedAndCleared(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	open := func(name string) session.Session { return must.Get(session.Open(name, library.Choice{}))(t) }
	open("arirang").Autoplay().Save(g.Store)
	sample.Result(open("comet")).Save(g.Store)
	missed := session.Result{Session: open("greensleeves")}
	missed.Judge = missed.NewJudge(0)
	missed.Judge.Finish()
	missed.Save(g.Store)
	l := showEntries(g, embeddedEntries()...)
	for song, want := range map[string]profile.Lamp{"arirang": profile.AllPerfect, "greensleeves": profile.NoLamp} {
		l.fillRows(song)
		if got := profile.Lamp(g.Value("songs.lamp").Number()); got != want {
			t.Errorf("%s has the lamp %s, want %s", song, got, want)
		}
	}
	g.ExpectWords("AP")

	l.fillRows("greensleeves")
	stepFilter(g, playedRow, 1)
	expectRows(t, g, "Comet, Greensleeves*, 아리랑")
	stepFilter(g, clearedRow, 2)
	expectRows(t, g, "Greensleeves*")
	stepFilter(g, playedRow, 1)
	expectRows(t, g, "Korobeiniki*, Night Tram, Ode to Joy, Tailwind")
}

func TestAFilteredSongOpensOnTheLanesAndTheLevelThatMatched(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	l := showEntries(g, embeddedEntries()...)
	l.fillRows("comet")
	comet := l.selected()
	g.Store.Prefer(comet.ID, func(p *profile.Preferences) {
		p.Part = "lead"
		p.Speed = 1.5
	})
	expert := comet.RatingsOn(7).Nearest(chart.Expert).Rating
	stepFilter(g, lanesRow, 7)
	stepFilter(g, ratingFromRow, int(expert/ratingScale.step))
	settled(g)
	if got := g.Value("songs.rating").Number(); got != expert {
		t.Errorf("the row is rated %v, want %v", got, expert)
	}
	g.Tap(input.Enter)
	expectChosen(t, g.Top().(*setup), 7, chart.Expert)
	if got := g.Value("rating").Number(); got != expert {
		t.Errorf("set-up is rated %v, want %v", got, expert)
	}
}

func TestPickingAtRandomKeepsToWhatIsListedAndOpensFolders(t *testing.T) {
	g := gametest.New(t)
	g.Settings.SongView = word.FolderView
	entries := []library.Entry{ratedEntry("Reel 1", 2), ratedEntry("Reel 2", 2), ratedEntry("Reel 3", 9), ratedEntry("Waltz", 2)}
	for i := range entries {
		entries[i].Folder = entries[i].Title
	}
	l := showEntries(g, entries...)
	stepFilter(g, ratingToRow, 1)
	g.Tap("f10")
	if l.selected().Path == "" {
		t.Fatal("no song is selected")
	}
	g.Type("reel")
	for _, want := range []string{"Reel 2", "Reel 1", "Reel 2"} { // it never picks the same one
		g.Tap(moreKeys.Button())
		g.Click("Pick at random")
		if got := settled(g).selected().Title; got != want {
			t.Errorf("it picked %q, want %q", got, want)
		}
	}
}
