package stage

import (
	"time"

	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/session"
)

// changedSession returns the session to carry on with, if the song has been saved
// or the player's piano keyboard, hands or drum kit have changed.
func (s *stage) changedSession() (_ session.Session, changed bool) {
	if s.watcher.fresh == nil {
		return s.session, !PlayerOf(s.game).StillFits(s.history.Song, s.session)
	}
	fresh := *s.watcher.fresh
	fresh.Speed = s.session.Speed
	fresh.Auto = s.session.Auto
	fresh.Wait = s.session.Wait
	reportReload(s.game, s.session.Song, fresh.Song)
	return fresh, true
}

// announceDrums tells the player why a drum part is being arranged again, if it is.
func (s *stage) announceDrums() {
	switch player := PlayerOf(s.game); {
	case player.FitsDrums(s.session):
	case player.Drumming:
		s.game.Notify("notice.drums-for-kit", "")
	default:
		s.game.Notify("notice.drums-for-fingers", "")
	}
}

// reloadAs replaces the play with one of a changed session, from the line of the bar with the same number.
func (p *playing) reloadAs(fresh session.Session) {
	p.replaceWith(fresh, p.session.BarAt(p.reached()), false)
}

// resumeCorrected replaces the play with a paused one of a corrected session, in the bar that now holds the same moment.
func (p *playing) resumeCorrected(fresh session.Session) {
	p.replaceWith(fresh, fresh.BarAt(p.reached()), true)
}

// restartOnOtherDrums starts again when the first press shows that the chart was arranged for the wrong instrument.
// It goes back to the start, so that the play can still be a personal best.
func (p *playing) restartOnOtherDrums() {
	p.saved = true // one press on the wrong chart is no play
	p.announceDrums()
	p.replaceWith(p.session, p.session.BarAt(p.session.Span.From), false)
}

// replaceWith builds the play of a fresh session, from the line of one of its bars.
func (p *playing) replaceWith(fresh session.Session, bar int, paused bool) {
	rebuild(p, paused, func(b builder) songScreen {
		next := b.playing(fresh, p.ending)
		next.startAt(next.withinSession(fresh.Song.Grid.BarTime(min(bar, fresh.BarCount()))))
		return next
	})
}

// reloadAs replaces the practice with one of a changed session, whose loop and bar have the same numbers.
func (p *practice) reloadAs(fresh session.Session) {
	last := fresh.BarCount()
	sameNumbers := func(bars coach.Bars) coach.Bars {
		return coach.Bars{First: min(bars.First, last), Last: min(bars.Last, last)}
	}
	p.replaceWith(fresh, sameNumbers, p.currentBar(), false)
}

// resumeCorrected replaces the practice with a paused one of a corrected session. Its loop is the new bars
// that are nearest to the same music.
func (p *practice) resumeCorrected(fresh session.Session) {
	sameMusic := func(bars coach.Bars) coach.Bars { return fresh.BarsOf(p.session.LoopOf(bars)) }
	p.replaceWith(fresh, sameMusic, fresh.NearestBarLine(p.reached()), true)
}

// replaceWith builds the practice of a fresh session. Moved gives its bars for some of this one's.
func (p *practice) replaceWith(fresh session.Session, moved func(coach.Bars) coach.Bars, bar int, paused bool) {
	p.storePass() // before the next coach reads the history
	rebuild(p, paused, func(b builder) songScreen {
		next := b.practice(fresh)
		next.setLoop(moved(p.loop))
		next.carryCoachFrom(p, moved, b.player.Date)
		next.startBar = min(max(bar, next.loop.First), next.loop.Last)
		next.otherHand = p.otherHand
		if len(next.mix) == len(p.mix) {
			for part := range next.mix {
				next.mix[part].state = p.mix[part].state
			}
		}
		return next
	})
}

// carryCoachFrom puts the coach in charge of a practice that replaces an old one, if it was in charge of that.
// Moved gives the new bars for some of the old.
func (p *practice) carryCoachFrom(old *practice, moved func(coach.Bars) coach.Bars, now time.Time) {
	if old.assignment != nil {
		assignment := *old.assignment
		assignment.Bars = moved(assignment.Bars)
		p.assignment = &assignment
		p.timePlayed = old.timePlayed
	}
	if old.drill == nil {
		return
	}
	if learnt := p.handsFor(old.lesson.part); learnt != nil { // the drill may have had one hand play alone
		p.takeUp(learnt)
		p.timeline.paint(p.coach, now)
	}
	p.followDrill(p.briefedCoach().Resume(moved(old.drill.Given), p.loop, now))
}

// rebuild replaces a screen with one that is built in the background. The player can still save the old one's takes.
func rebuild(old songScreen, paused bool, build func(builder) songScreen) {
	g := old.shared().game
	b := newBuilder(g)
	play.PrepareUncancellable(g, func() (songScreen, error) { return build(b), nil }, func(next songScreen, err error) {
		replaceOrClose(g, old, next, err)
		if err != nil {
			return
		}
		next.shared().performer.KeepTakesOf(old.shared().performer)
		if paused {
			g.Push(next.pauseMenu())
		}
	})
}

// replaceOrClose puts next in the place of old. If next could not be built, it says why and closes old.
func replaceOrClose(g *play.Game, old, next play.State, err error) {
	if err != nil {
		g.Fail("notice.unopened", err)
		g.Close(old)
		return
	}
	g.Replace(old, next)
}
