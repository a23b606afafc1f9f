package stage

import (
	"time"

	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/session"
)

// Watch plays a replay that was read from path. It is heard through its song if that can be found,
// and otherwise through the notes of its chart.
func Watch(g *play.Game, replay judge.Replay, path string) {
	store := g.Store
	folders := g.Folders
	encoding := g.SongEncoding()
	found := false
	find := func() (session.Session, error) {
		song := session.FindSong(replay, path, store, folders, encoding)
		found = song != nil
		return session.OfReplay(replay, song), nil
	}
	play.Prepare(g, find, func(s session.Session, err error) {
		if err != nil {
			g.Fail("notice.replay", err)
			return
		}
		if !found {
			g.Notify("notice.replay-alone", replay.Title)
		}
		Play(g, s, nil)
	})
}

// watchFrom plays a replay over its results, from a lead-in before a time in the song.
func watchFrom(g *play.Game, replayed session.Session, at time.Duration) {
	b := newBuilder(g)
	play.Open(g, nil, func() (play.State, error) {
		p := b.playing(replayed, ending{overResults: true})
		p.startAt(p.withinSession(at - replayed.SongTime(leadIn)))
		return p, nil
	})
}
