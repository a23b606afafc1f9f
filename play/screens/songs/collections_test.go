package songs

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/internal/word"
)

func TestCollectionsAreMadeKeptRenamedAndDeleted(t *testing.T) {
	home := t.TempDir()
	g := gametest.At(t, home)
	l := showEntries(g, embeddedEntries()...)
	l.fillRows("tailwind")
	g.Tap(moreKeys[0], input.Enter, input.Enter)
	g.Type("Warm up ")
	g.Tap(input.Enter, input.Home)
	g.Tap(moreKeys[0], input.Enter, input.Enter)
	g.Tap(moreKeys.Button(), "gamepad-a", "gamepad-down", "gamepad-a", "gamepad-a") // a new one, with no name
	must.Do(t, g.Store.Flush())

	g = gametest.At(t, home)
	g.Settings.SongView = word.CollectionsView
	showEntries(g, embeddedEntries()...)
	expectRows(t, g, "[#1 1]*, Comet, [Warm up 2], Tailwind, Comet")
	g.Tap(input.End, "f2")
	expectRows(t, g, "[#1 1], Comet, [Warm up 2], Tailwind, Comet*")
	g.Tap(input.Up, moreKeys[0], input.Enter)
	g.Click("✓ Warm up")
	expectRows(t, g, "[#1 1], Comet, [Warm up 1], Comet*")

	g.Tap(moreKeys[0])
	g.Click("Rename the collection")
	g.Type("s")
	g.Tap(input.Enter, input.Home, moreKeys[0])
	g.Click("Delete the collection")
	g.Tap(input.Enter) // cancels
	g.Click("Delete the collection")
	g.Tap(input.Down, input.Enter)
	expectRows(t, g, "[Warm ups 1]*, Comet")
}

// shortSongs writes a song of one note for each title, and returns their entries.
func shortSongs(t *testing.T, titles ...string) (entries []library.Entry) {
	dir := t.TempDir()
	for i, title := range titles {
		steps := fmt.Sprintf("#TITLE:%s;#BPMS:0=%d;#NOTES:dance-single::Easy:1::0000\n1000;", title, 240+i)
		path := filepath.Join(dir, title+".sm")
		must.Do(t, os.WriteFile(path, []byte(steps), 0o600))
		entries = append(entries, library.Entry{Path: path}.Read("", nil)...)
	}
	return entries
}

// finishPlaying checks which song is being played, and runs it to its results.
func finishPlaying(t *testing.T, g *gametest.Game, title string) {
	t.Helper()
	g.ExpectScene("play")
	if got := g.Value("title").Text(); got != title {
		t.Errorf("%s is playing, want %s", got, title)
	}
	g.RunFor(6 * time.Second)
	g.ExpectScene("results")
}

func TestACollectionIsPlayedThroughInItsOrderPastASongThatHasGone(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	g.Settings.SongView = word.CollectionsView
	songs := shortSongs(t, "A", "B", "C", "Gone")
	must.Do(t, os.Remove(songs[3].Path))
	g.Store.AddToCollection("Set", songs[2].ID, songs[3].ID, songs[0].ID)
	g.Store.AddToCollection("Then", songs[1].ID)
	showEntries(g, songs...)
	g.Tap(input.Home)
	g.Click("Play through")
	finishPlaying(t, g, "C")
	g.Tap("n")
	if notice := g.LatestNotice(); notice.Key != "notice.unopened" {
		t.Errorf("the player is told %+v", notice)
	}
	finishPlaying(t, g, "A")
	g.Tap("n") // the collection is over
	g.ExpectScene("results")
	g.Pop()
	expectRows(t, g, "[Set 3], C, Gone, A*, [Then 1], B")
}

func TestTheNextSongOfTheListReplacesTheSetUpOfTheLast(t *testing.T) {
	g := gametest.New(t)
	showEntries(g, shortSongs(t, "A", "B")...)
	g.Tap(input.Home, input.Enter, input.Enter)
	finishPlaying(t, g, "A")
	g.Tap("n")
	finishPlaying(t, g, "B")
	g.Tap(input.Escape)
	expectRows(t, g, "A, B*")
}

func TestTheSongAfterTheListsLastIsItsFirst(t *testing.T) {
	g := gametest.New(t)
	showEntries(g, shortSongs(t, "A", "B")...)
	g.Tap(input.End, input.Enter, input.Enter)
	finishPlaying(t, g, "B")
	g.Tap("n")
	finishPlaying(t, g, "A")
}
