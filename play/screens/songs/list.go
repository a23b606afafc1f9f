// Package songs has the screens on which a song is chosen: the song list, a song's set-up and its scores.
// It knows nothing of how a song is played or judged.
package songs

import (
	"cmp"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/chart/songindex"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/screens/diary"
	"github.com/stavefall/stavefall/play/screens/settings"
	"github.com/stavefall/stavefall/play/screens/stage"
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

	query       string
	openFolders map[string]bool
	rows        []row
	found       int // how many songs match the query
	selection   scene.List
	touched     bool // the player has moved or typed, so the selection is theirs

	highlight highlight
}

// OpenList pushes the song list.
func OpenList(g *play.Game) {
	l := newList(g, library.EmbeddedEntries())
	l.indexer = songindex.StartIndexer(g.Folders.Index(), l.listing.Entries, l.roots(), func(progress songindex.Progress) {
		g.Post(func() { l.setProgress(progress) })
	})
	g.Push(l)
}

func newList(g *play.Game, entries []library.Entry) *list {
	l := &list{game: g, openFolders: map[string]bool{"": true}, highlight: highlight{game: g}}
	l.progress.Catalog = songindex.NewCatalog(entries)
	l.listing = newListing(l.progress.Catalog, nil, g.Settings.SongSort, g.Settings.SongView)
	easiest := slices.MinFunc(entries, func(a, b library.Entry) int { return cmp.Compare(a.Rating, b.Rating) })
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
	case menu.Navigate(g, &l.selection, e), menu.Back(g, l, e):
	case e.Is(input.Enter) && len(l.rows) > 0:
		g.Sound("accept")
		l.openSelected()
	case sortSteps != 0:
		l.stepOrder(g.Settings.Sort(), sortSteps)
	case e.Is(input.Tab):
		l.stepOrder(g.Settings.View(), 1)
	case e.Is("f2"):
		l.toggleFavourite()
	case e.Is("f3"):
		g.Sound("accept")
		settings.OpenFolders(g)
	case e.Is("f4"):
		g.Sound("accept")
		settings.Open(g)
	case e.Is("f5"):
		l.indexer.Rescan()
	case e.Is("f6", "gamepad-y"):
		g.Sound("accept")
		diary.Open(g)
	case e.Is("f7", "gamepad-x"):
		g.Sound("accept")
		stage.FreePlay(g)
	}
}

func (l *list) Update(now time.Duration) {
	if !slices.Equal(l.folders, l.game.Settings.SongFolders) { // a folder has been dropped on the window
		l.game.FlushSettings()
		l.Shown()
	}
	l.highlight.follow(l.selected(), now)
}

// openSelected goes to the selected song's set-up, or opens or closes the selected folder.
func (l *list) openSelected() {
	if song := l.selected(); song.Path != "" {
		l.highlight.follow(song, l.game.Now())
		openSetup(l.game, l.highlight.songReader(), l.highlight.giveUp, l.queueAfter(l.selection.Selected).next())
		return
	}
	folder := l.folderAt(l.selection.Selected)
	l.openFolders[folder] = !l.openFolders[folder]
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
	l.game.Sound("move")
	l.game.Store.Prefer(song.ID, func(p *profile.Preferences) { p.Favourite = !p.Favourite })
	l.sort()
}

func (l *list) setProgress(progress songindex.Progress) {
	if progress.Err != nil {
		l.game.Fail("notice.index", progress.Err)
	}
	if progress.Catalog == nil { // it has not changed
		progress.Catalog = l.progress.Catalog
		l.progress = progress
		return
	}
	l.progress = progress
	l.sort()
}

// sort has a new listing made in the background. If one is being made already, another follows it.
func (l *list) sort() {
	l.stale = l.sorting
	if l.sorting {
		return
	}
	l.sorting = true
	catalog := l.progress.Catalog
	store := l.game.Store
	order := l.game.Settings.SongSort
	shown := l.game.Settings.SongView
	build := func() (*listing, error) {
		store.LinkSongs(catalog.Entries)
		return newListing(catalog, store.Summaries(), order, shown), nil
	}
	play.Background(l.game, build, func(made *listing, err error) {
		l.sorting = false
		if err != nil {
			l.game.Fail("notice.index", err)
			return
		}
		l.setListing(made)
		if l.stale {
			l.sort()
		}
	})
}

// setListing changes the listing and keeps the selected song. The first one selects the song that was played last.
func (l *list) setListing(made *listing) {
	selected := l.selected().Path
	if !l.sorted && !l.touched {
		selected = cmp.Or(made.lastPlayed(), selected)
	}
	l.listing = made
	l.sorted = true
	l.fillRows(selected)
}

// fillRows makes the rows again. It selects the song at path, if that is among them, and opens its folder.
func (l *list) fillRows(path string) {
	entry := -1
	if path != "" {
		entry = l.listing.IndexOf(path)
	}
	if entry >= 0 && l.listing.hasHeadings {
		l.openFolders[l.listing.Entries[entry].Folder] = true
	}
	l.rows, l.found = l.listing.appendRows(l.rows[:0], l.query, l.openFolders)
	l.selection.Count = len(l.rows)
	l.selection.Selected = max(0, min(l.selection.Selected, len(l.rows)-1))
	if entry < 0 {
		return
	}
	if index := slices.IndexFunc(l.rows, func(r row) bool { return int(r.entry) == entry }); index >= 0 {
		l.selection.Selected = index
	}
}

// noEntry stands for the song of a heading, or of an empty list.
var noEntry library.Entry

func (l *list) selected() *library.Entry { return l.entryAt(l.selection.Selected) }

func (l *list) entryAt(index int) *library.Entry {
	if index >= len(l.rows) || l.rows[index].entry == heading {
		return &noEntry
	}
	return &l.listing.Entries[l.rows[index].entry]
}

func (l *list) folderAt(index int) string {
	if index < len(l.rows) && l.rows[index].entry == heading {
		return l.listing.groups[l.rows[index].group].folder
	}
	return l.entryAt(index).Folder
}
