package songs

import (
	"cmp"
	"maps"

	"github.com/stavefall/stavefall/internal/chart/songindex"
	"github.com/stavefall/stavefall/play"
)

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
	request := l.request()
	first := !l.sorted
	build := func() (*listing, error) {
		if first { // the profile may only now have loaded
			request.filter = filterOf(request.store.ListFilter())
		}
		return newListing(request), nil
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

// request returns what a listing of the library would be made from now.
func (l *list) request() listingRequest {
	g := l.game
	return listingRequest{
		catalog: l.progress.Catalog, store: g.Store, order: g.Settings.SongSort, view: g.Settings.SongView,
		filter: l.filter, started: maps.Clone(l.started), date: g.Date(),
	}
}

// setListing changes the listing and keeps the selected song. The first one brings the stored filter, and selects the song that was played last.
// For you selects its next song instead, unless the player is browsing it and the selected one is yet to have its turn.
func (l *list) setListing(made *listing) {
	selected := l.selected()
	path := selected.Path
	browsing := l.touched && l.listing.offering.forYou() && made.lastTurn(selected.ID).Equal(l.listing.lastTurn(selected.ID))
	switch {
	case made.offering.forYou() && !browsing:
		path = ""
		l.selection.Selected = 0
	case !l.sorted && !l.touched:
		path = cmp.Or(made.lastPlayed(), path)
	}
	if !l.sorted && l.filter == (filter{}) {
		l.filter = made.offering.filter
	}
	l.listing = made
	l.sorted = true
	l.fillRows(path)
	l.indexer.RateFor(made.offering.lanes())
}
