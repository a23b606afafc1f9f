package songs

import (
	"testing"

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
	g.Tap(moreKey, input.Enter, input.Enter)
	g.Type("Warm up ")
	g.Tap(input.Enter, input.Home)
	g.Tap(moreKey, input.Enter, input.Enter)
	g.Tap(moreButton, "gamepad-a", "gamepad-down", "gamepad-a", "gamepad-a") // a new one, with no name
	must.Do(t, g.Store.Flush())

	g = gametest.At(t, home)
	g.Settings.SongView = word.CollectionsView
	showEntries(g, embeddedEntries()...)
	expectRows(t, g, "[#1 1]*, Comet, [Warm up 2], Tailwind, Comet")
	g.Tap(input.End, "f2")
	expectRows(t, g, "[#1 1], Comet, [Warm up 2], Tailwind, Comet*")
	g.Tap(input.Up, moreKey, input.Enter)
	g.Click("✓ Warm up")
	expectRows(t, g, "[#1 1], Comet, [Warm up 1], Comet*")

	g.Tap(moreKey)
	g.Click("Rename the collection")
	g.Type("s")
	g.Tap(input.Enter, input.Home, moreKey)
	g.Click("Delete the collection")
	g.Tap(input.Enter) // cancels
	g.Click("Delete the collection")
	g.Tap(input.Down, input.Enter)
	expectRows(t, g, "[Warm ups 1]*, Comet")
}

func TestACollectionIsPlayedThroughInItsOrderPastASongThatHasGone(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	g.Settings.SongView = word.CollectionsView
	songs := embeddedEntries()
	gone := ratedEntry("gone.mid", 2)
	g.Store.AddToCollection("Set", songs[2].ID, gone.ID, songs[0].ID)
	g.Store.AddToCollection("Then", songs[1].ID)
	l := showEntries(g, gone, songs[0], songs[1], songs[2])
	g.Tap(input.Home)
	queue := l.queueFromSelection()
	g.Click("Play through")
	if got := g.Value("title").Text(); got != songs[2].Title {
		t.Errorf("it starts with %s", got)
	}
	queue.rest().next().Start(g.Top())
	if got := g.Value("title").Text(); got != songs[0].Title || g.LatestNotice().Key != "notice.unopened" {
		t.Errorf("it goes on with %s, and says %+v", got, g.LatestNotice())
	}
	if next := queue.rest().rest().rest().next(); next != nil {
		t.Errorf("%s follows the last song", next.Title)
	}
	g.Pop()
	expectRows(t, g, "[Set 3], Greensleeves, gone.mid, 아리랑*, [Then 1], Comet")
}
