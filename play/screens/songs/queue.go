package songs

import (
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/screens/results"
	"github.com/stavefall/stavefall/play/screens/stage"
	"github.com/stavefall/stavefall/play/session"
)

// queue is the songs that follow one in the list, as the list stood when that one was chosen.
type queue struct {
	list  *list
	songs []*library.Entry
}

// queueAfter returns the songs that can be played below a row.
func (l *list) queueAfter(index int) queue {
	q := queue{list: l}
	for i := index + 1; i < len(l.rows); i++ {
		if song := l.entryAt(i); song.Path != "" && song.Fault == "" {
			q.songs = append(q.songs, song)
		}
	}
	return q
}

// next returns the first song as the results offer it, or nil if the queue is empty.
func (q queue) next() *results.Next {
	if len(q.songs) == 0 {
		return nil
	}
	return &results.Next{Title: q.songs[0].Title, Start: q.start}
}

// start plays the first song in place of a screen, and selects it in the list.
func (q queue) start(from play.State) {
	g := q.list.game
	song := q.songs[0]
	rest := queue{list: q.list, songs: q.songs[1:]}
	reader := newSongReader(g, song.Path, library.Choice{})
	player := stage.PlayerOf(g)
	arrange := func() (session.Session, error) {
		d, err := reader.read()
		if err != nil {
			return session.Session{}, err
		}
		return fitChosen(d.id, d.chooser, player).session, nil
	}
	play.Prepare(g, arrange, func(s session.Session, err error) {
		if err != nil {
			reader.cancel()
			g.Fail("notice.unopened", err)
			return
		}
		q.list.fillRows(song.Path)
		stage.PlayBefore(g, from, s, rest.next())
	})
}

// startingInPlaceOf returns next, changed so that it also closes a screen that lies under the results.
func startingInPlaceOf(screen play.State, next *results.Next) *results.Next {
	if next == nil {
		return nil
	}
	return &results.Next{Title: next.Title, Start: func(play.State) { next.Start(screen) }}
}
