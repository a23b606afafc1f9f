package stage

import (
	"path/filepath"
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/watch"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/session"
)

// songWatcher reads a song again each time that its author saves it.
type songWatcher struct {
	off   bool // the chart is not the file's
	stops []func()
	saves int              // how many have been noticed; only the latest is used
	fresh *session.Session // has been read, and is waiting for the stage to take it
}

// start watches a session's files. It leaves a replay alone, which belongs to its chart,
// and a game with no display, which renders the song as it was.
func (w *songWatcher) start(g *play.Game, s *session.Session) {
	if w.off || g.Display == nil || s.Script != nil {
		return
	}
	for _, path := range s.Song.Origin.Watch {
		stop, err := watch.Start(path, func() {
			g.Post(func() { w.readAgain(g, *s) })
		})
		if err != nil {
			g.Fail("notice.unwatched", err)
			continue
		}
		w.stops = append(w.stops, stop)
	}
	if library.Stale(s.Song) { // it was saved while another screen had it
		w.readAgain(g, *s)
	}
}

func (w *songWatcher) readAgain(g *play.Game, s session.Session) {
	w.saves++
	save := w.saves
	encoding := g.SongEncoding()
	store := g.Store
	reopen := func() (session.Session, error) { return s.Reopen(encoding, store) }
	play.Background(g, reopen, func(fresh session.Session, err error) {
		switch {
		case save != w.saves:
		case err != nil:
			g.Fail("notice.unreloaded", err)
		default:
			w.fresh = &fresh
		}
	})
}

func (w *songWatcher) stop() {
	for _, stop := range w.stops {
		stop()
	}
}

// reportReload tells the player that a song has been read again, and what is wrong with it.
// A fault that the save has added comes before one that was there already.
func reportReload(g *play.Game, old, fresh *chart.Song) {
	if len(fresh.Problems) == 0 {
		g.Notify("notice.reloaded", fresh.Origin.Path)
		return
	}
	added := slices.IndexFunc(fresh.Problems, func(p chart.Problem) bool { return !slices.Contains(old.Problems, p) })
	ReportProblem(g, "notice.reloaded-faulty", fresh.Problems[max(added, 0)])
}

// ReportProblem tells the player of a fault in a song, under the message with the given key.
func ReportProblem(g *play.Game, key string, p chart.Problem) {
	p.File = filepath.Base(p.File) // a whole path would leave no room for the fault
	g.Notify(key, p.Error())
}
