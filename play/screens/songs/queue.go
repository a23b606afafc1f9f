package songs

import (
	"errors"
	"slices"

	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/internal/word"
	"github.com/stavefall/stavefall/play/screens/results"
	"github.com/stavefall/stavefall/play/screens/stage"
	"github.com/stavefall/stavefall/play/session"
)

// mostSkipped is how many songs in a row a queue passes over because they will not open. More suggest a missing drive.
const mostSkipped = 3

// queue is songs to be played one after another without set-up, as the list stood when the first was chosen.
type queue struct {
	list    *list
	view    string
	filter  filter
	songs   []*library.Entry
	skipped int // how many songs just before these would not open
}

// queueFromSelection returns the selected song, those below it, and then those above it. A collection ends with
// its last song instead, and its heading stands for its first.
func (l *list) queueFromSelection() queue {
	songs := l.listing.playable(l.groupsInTurn(), l.matches)
	first := max(0, slices.Index(songs, l.selected()))
	inTurn := songs[first:]
	if !l.listing.showsCollections() {
		inTurn = slices.Concat(inTurn, songs[:first])
	}
	return queue{list: l, view: l.listing.offering.view, filter: l.filter, songs: inTurn}
}

// playNext plays the selected collection through or, in any other view, starts on For you.
func (l *list) playNext() {
	if l.listing.showsCollections() {
		l.queueFromSelection().start(nil)
		return
	}
	l.playForYou(nil)
}

// playForYou plays the first song of For you, in place of a screen unless that is nil.
func (l *list) playForYou(from play.State) {
	g := l.game
	request := l.request()
	request.view = word.ForYouView
	query := l.query
	lineUp := func() ([]*library.Entry, error) {
		forYou := newListing(request)
		return forYou.playable(forYou.groups, forYou.matches(query, request.filter)), nil
	}
	play.Prepare(g, lineUp, func(songs []*library.Entry, err error) {
		switch {
		case err != nil:
			g.Fail("notice.index", err)
		case len(songs) == 0:
			g.Notify("notice.nothing-for-you", "")
		default:
			queue{list: l, view: request.view, filter: request.filter, songs: songs}.start(from)
		}
	})
}

// rest returns the queue without its first song.
func (q queue) rest() queue {
	q.songs = q.songs[min(1, len(q.songs)):]
	q.skipped = 0
	return q
}

// next returns the first song as the results offer it, or nil if the queue is empty.
func (q queue) next() *results.Next {
	if len(q.songs) == 0 {
		return nil
	}
	return &results.Next{Title: q.songs[0].Title, Start: q.start}
}

// start plays the first song, in place of a screen unless that is nil. Its chart is chosen only now,
// so For you follows the player's skill from song to song.
func (q queue) start(from play.State) {
	if len(q.songs) == 0 {
		return
	}
	g := q.list.game
	song := q.songs[0]
	reader := newSongReader(g, song.Path, newOffering(g.Store, q.view, q.filter).choice(song))
	player := stage.PlayerOf(g)
	arrange := func() (session.Session, error) {
		d, err := reader.read()
		if err != nil {
			return session.Session{}, err
		}
		return fitChosen(d.id, d.chooser, player).session, nil
	}
	play.Prepare(g, arrange, func(s session.Session, err error) {
		q.list.started[song.ID] = g.Date()
		rest := q.rest()
		if err == nil {
			q.list.fillRows(song.Path)
			stage.PlayBefore(g, from, s, rest.next())
			return
		}
		reader.cancel()
		g.Fail("notice.unopened", err)
		rest.skipped = q.skipped + 1
		if !errors.Is(err, play.ErrCancelled) && rest.skipped <= mostSkipped {
			rest.start(from)
		}
	})
}

// startingInPlaceOf returns next, changed so that it also closes a screen that lies under the results.
func startingInPlaceOf(screen play.State, next *results.Next) *results.Next {
	if next == nil {
		return nil
	}
	return &results.Next{Title: next.Title, Start: func(play.State) { next.Start(screen) }}
}
