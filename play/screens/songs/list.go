// Package songs has the screens on which a song is chosen: the song list, a song's set-up and its scores.
// It knows nothing of how a song is played or judged.
package songs

import (
	"cmp"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/chart/songindex"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/screens/results"
	"github.com/stavefall/stavefall/skin/scene"
)

// list is the first screen. It opens with the embedded songs alone, and takes in the index, the scan
// and the player's scores as each arrives.
type list struct {
	game     *play.Game
	indexer  *songindex.Indexer
	folders  []string           // that the indexer was last given
	progress songindex.Progress // the latest, with the latest catalog

	listing *listing
	sorted  bool // the listing has the player's scores in it
	sorting bool // a new listing is being made
	stale   bool // and something has changed since it was begun

	query     string
	filter    filter
	opened    map[groupID]bool // the groups that the player has opened or closed
	matches   []bool           // for each entry of the listing, whether the query and the filter let it through
	rows      []row
	found     int // how many songs are listed, in closed groups too
	selection scene.List
	touched   bool // the player has moved or typed, so the selection is theirs

	prioritised int                      // the row whose neighbours the indexer was last told to take first, or -1
	started     map[chart.Hash]time.Time // when each song was last started without set-up

	highlight highlight
}

// OpenList pushes the song list. It returns the first song of For you, for the results of a song that is played over the list.
func OpenList(g *play.Game) *results.Next {
	l := newList(g, library.EmbeddedEntries())
	l.indexer = songindex.StartIndexer(g.Folders.Index(), l.listing.Entries, l.roots(), func(progress songindex.Progress) {
		g.Post(func() { l.setProgress(progress) })
	})
	g.Push(l)
	return &results.Next{Start: l.playForYou}
}

func newList(g *play.Game, entries []library.Entry) *list {
	l := &list{game: g, opened: map[groupID]bool{}, started: map[chart.Hash]time.Time{}, highlight: highlight{game: g}}
	l.progress.Catalog = songindex.NewCatalog(entries)
	first := l.request()
	first.store = nil // the first frame does not wait for the profile
	l.listing = newListing(first)
	rating := func(e library.Entry) float64 { return l.listing.offering.level(&e).Rating }
	easiest := slices.MinFunc(entries, func(a, b library.Entry) int { return cmp.Compare(rating(a), rating(b)) })
	l.fillRows(easiest.Path) // where a newcomer should start
	return l
}

func (l *list) roots() songindex.Roots {
	return songindex.Roots{Folders: l.game.Folders.Library(l.game.Settings), Encoding: l.game.SongEncoding()}
}

// Shown takes up the folders and scores, which another screen may have changed.
func (l *list) Shown() {
	l.highlight.forget()
	l.folders = l.game.Settings.SongFolders
	l.indexer.Resume(l.roots())
	if l.sorted {
		l.sort()
	}
}

// Hidden stops the preview, and leaves the processor to the screen on top.
func (l *list) Hidden() {
	l.highlight.forget()
	l.indexer.Pause()
}

func (l *list) Left() {
	l.highlight.forget()
	l.indexer.Stop()
}

// Typing implements play.TextField: whatever is typed searches.
func (*list) Typing() bool { return true }

func (l *list) Handle(e input.Event) {
	g := l.game
	if e.Kind == input.Press || e.Kind == input.Type || e.Kind == input.Scroll {
		l.touched = true
	}
	query := menu.Edit(l.query, e)
	sortSteps := menu.Steps(e, input.Left, input.Right)
	switch {
	case menu.DismissesNotice(g, e):
	case query != l.query:
		l.search(query)
	case e.Is(input.Escape) && l.escapeClearsFilter():
		g.Sound("back")
		l.clearFilter()
	case menu.Navigate(g, &l.selection, e), menu.Back(g, l, e):
	case e.Is(input.Enter) && len(l.rows) > 0:
		g.Sound("accept")
		l.openSelected()
	case sortSteps != 0 && l.listing.sortable():
		l.stepOrder(g.Settings.Sort(), sortSteps)
	case e.Is(viewKeys...):
		l.stepOrder(g.Settings.View(), 1)
	case e.Kind == input.Press:
		l.runCommand(e)
	}
}

func (l *list) Update(now time.Duration) {
	if !slices.Equal(l.folders, l.game.Settings.SongFolders) { // a folder has been dropped on the window
		l.game.FlushSettings()
		l.Shown()
	}
	l.highlight.follow(l.selected(), l.listing.offering, now)
	l.prioritiseNearRows()
}

// openSelected goes to the selected song's set-up, or opens or closes the selected folder or collection.
func (l *list) openSelected() {
	if song := l.selected(); song.Path != "" {
		l.highlight.follow(song, l.listing.offering, l.game.Now())
		openSetup(l.game, l.highlight.songReader(), l.highlight.giveUp, l.queueFromSelection().rest().next())
		return
	}
	id := l.groupAt(l.selection.Selected)
	l.opened[id] = !l.isOpen(id)
	l.fillRows("")
}

// search selects the first song that a query finds. Clearing the query keeps the selected song.
func (l *list) search(query string) {
	l.query = query
	if query == "" {
		l.fillRows(l.selected().Path)
		return
	}
	l.fillRows("")
	l.selection.Selected = max(0, slices.IndexFunc(l.rows, func(r row) bool { return r.entry != heading }))
}

func (l *list) stepOrder(option profile.Option, steps int) {
	l.game.Sound("move")
	option.Nudge(steps)
	l.sort()
}

func (l *list) toggleFavourite() {
	song := l.selected()
	if song.Path == "" || song.Fault != "" {
		return
	}
	l.game.Store.Prefer(song.ID, func(p *profile.Preferences) { p.Favourite = !p.Favourite })
	l.sort()
}
