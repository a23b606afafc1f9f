package play

import (
	"cmp"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/skin/scene"
)

func init() { registerScreen(&songList{}, (*Game).sampleSongList) }

// songList is the first screen: the embedded songs and the player's own. It opens with the embedded
// ones alone, and takes in the index, the scan and the player's scores as each arrives.
type songList struct {
	game   *Game
	keeper *library.Keeper
	news   library.News // the latest, with the latest catalog

	listing           *listing
	listings, ordered int // how many have been asked for, and which of those is shown
	ordering          bool

	query   string
	open    map[string]bool // folders
	rows    []songRow
	found   int
	list    scene.List
	touched bool // the player has moved or typed, so the selection is theirs

	highlight highlight
}

// OpenSongList pushes the song list.
func (g *Game) OpenSongList() {
	s := newSongList(g, library.EmbeddedEntries())
	s.keeper = library.Keep(g.Folders.Index(), s.listing.Entries, s.shelves(), func(news library.News) { g.Post(func() { s.hear(news) }) })
	g.Push(s)
}

func newSongList(g *Game, entries []library.Entry) *songList {
	s := &songList{game: g, open: map[string]bool{"": true}, highlight: highlight{game: g}}
	s.news.Catalog = library.NewCatalog(entries)
	s.listing = newListing(s.news.Catalog, nil, g.Settings.SongSort, g.Settings.SongView)
	s.filter(slices.MinFunc(entries, func(a, b library.Entry) int { return cmp.Compare(a.Rating, b.Rating) }).Path) // a newcomer starts on the gentlest
	return s
}

func (s *songList) shelves() library.Shelves {
	return library.Shelves{Folders: s.game.Settings.SongFolders, Encoding: s.game.encoding()}
}

// Shown takes up whatever another screen has changed.
func (s *songList) Shown() {
	s.highlight.forget()
	s.keeper.Resume(s.shelves())
	if s.ordered > 0 {
		s.reorder()
	}
}

func (s *songList) Hidden() {
	s.highlight.forget()
	s.keeper.Rest()
}

func (s *songList) Left() {
	s.highlight.forget()
	s.keeper.Stop()
}

func (s *songList) Handle(e input.Event) {
	g := s.game
	s.touched = s.touched || e.Kind == input.Press || e.Kind == input.Type || e.Kind == input.Scroll
	switch query := typed(s.query, e); {
	case query != s.query:
		s.search(query)
	case g.navigate(&s.list, e), g.back(s, e):
	case e.Is(input.Enter) && len(s.rows) > 0:
		g.Sound("accept")
		s.enter()
	case steps(e, input.Left, input.Right) != 0:
		s.change(g.Settings.Sort(), steps(e, input.Left, input.Right))
	case e.Is(input.Tab):
		s.change(g.Settings.View(), 1)
	case e.Is("f2"):
		s.toggleFavourite()
	case e.Is("f3"):
		g.Sound("accept")
		g.OpenFolders()
	case e.Is("f4"):
		g.Sound("accept")
		g.OpenSettings()
	case e.Is("f5"):
		s.keeper.Rescan()
	}
}

func (s *songList) Update(now time.Duration) { s.highlight.follow(s.entryAt(s.list.Selected), now) }

func (s *songList) enter() {
	if e := s.entryAt(s.list.Selected); e.Path != "" {
		s.highlight.follow(e, s.game.now)
		s.game.openSong(s.highlight.reader())
		return
	}
	folder := s.folderAt(s.list.Selected)
	s.open[folder] = !s.open[folder]
	s.filter("")
}

// search selects the first song that a query finds; clearing it keeps the song that was found.
func (s *songList) search(query string) {
	if s.query = query; query == "" {
		s.filter(s.entryAt(s.list.Selected).Path)
		return
	}
	s.filter("")
	s.list.Selected = max(0, slices.IndexFunc(s.rows, func(row songRow) bool { return row.entry != heading }))
}

func (s *songList) change(option profile.Option, steps int) {
	s.game.Sound("move")
	option.Nudge(steps)
	s.reorder()
}

func (s *songList) toggleFavourite() {
	if e := s.entryAt(s.list.Selected); e.Path != "" && e.Fault == "" {
		s.game.Sound("move")
		s.game.Store.Prefer(e.ID, func(p *profile.Preferences) { p.Favourite = !p.Favourite })
		s.reorder()
	}
}

func (s *songList) hear(news library.News) {
	if news.Err != nil {
		s.game.Fail("notice.index", news.Err)
	}
	fresh := news.Catalog != nil
	if !fresh {
		news.Catalog = s.news.Catalog
	}
	if s.news = news; fresh {
		s.reorder()
	}
}

// reorder has a new listing made. One is made at a time, from how things stand when it is begun.
func (s *songList) reorder() {
	if s.listings++; s.ordering {
		return
	}
	s.ordering = true
	g, number := s.game, s.listings
	catalog, store, sort, view := s.news.Catalog, g.Store, g.Settings.SongSort, g.Settings.SongView
	go func() {
		for i := range catalog.Entries {
			store.Link(catalog.Entries[i].ID, catalog.Entries[i].FormerID)
		}
		made := newListing(catalog, store.Summaries(), sort, view)
		g.Post(func() {
			s.show(made)
			if s.ordering, s.ordered = false, number; s.listings > number {
				s.reorder()
			}
		})
	}()
}

// show changes the listing under the selection. The first starts on the song last played.
func (s *songList) show(made *listing) {
	selected := s.entryAt(s.list.Selected).Path
	if s.ordered == 0 && !s.touched {
		selected = cmp.Or(made.lastPlayed(), selected)
	}
	s.listing = made
	s.filter(selected)
}

// filter makes the rows again, and selects the song at path if it is among them, opening its folder.
func (s *songList) filter(path string) {
	entry := -1
	if path != "" {
		entry = s.listing.IndexOf(path)
	}
	if entry >= 0 && s.listing.headed {
		s.open[s.listing.Entries[entry].Folder] = true
	}
	s.rows, s.found = s.listing.rows(s.rows[:0], s.query, s.open)
	s.list.Count, s.list.Selected = len(s.rows), max(0, min(s.list.Selected, len(s.rows)-1))
	if row := slices.IndexFunc(s.rows, func(row songRow) bool { return int(row.entry) == entry }); entry >= 0 && row >= 0 {
		s.list.Selected = row
	}
}

var noEntry library.Entry

// entryAt returns a row's song, which is zero for a heading or an empty list.
func (s *songList) entryAt(row int) *library.Entry {
	if row >= len(s.rows) || s.rows[row].entry == heading {
		return &noEntry
	}
	return &s.listing.Entries[s.rows[row].entry]
}

func (s *songList) folderAt(row int) string {
	if row < len(s.rows) && s.rows[row].entry == heading {
		return s.listing.groups[s.rows[row].group].folder
	}
	return s.entryAt(row).Folder
}
