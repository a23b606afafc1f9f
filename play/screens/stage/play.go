package stage

import (
	"time"

	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/play/screens/results"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/skin/scene"
)

// longRest is the real time without notes that the player may skip.
const longRest = 6 * time.Second

// playing is the screen on which a session is played once through, and which ends in the results.
type playing struct {
	*stage
	ending   ending
	rival    []judge.Hit // of the personal best that is raced; nil if there is none
	rivalErr error       // why the personal best cannot be raced, until the player has been told
	saved    bool        // the play has been stored
}

// ending is what the opener of a play wants at its end. A retry keeps it. Any field may be zero.
type ending struct {
	finished    func(session.Result)
	next        *results.Next
	overResults bool // it is a replay that was opened from its results, and goes back to them
}

// Play opens the screen that plays a session, after a short lead-in.
// If finished is not nil, it is given the result each time that the song is played to its end.
func Play(g *play.Game, s session.Session, finished func(session.Result)) {
	playInPlaceOf(g, nil, s, ending{finished: finished})
}

// PlayBefore is Play for a song whose results offer the next one, unless that is nil.
// The screen takes the place of old, unless that is nil.
func PlayBefore(g *play.Game, old play.State, s session.Session, next *results.Next) {
	playInPlaceOf(g, old, s, ending{next: next})
}

// playFrom pushes that screen at once, at a time in the song. Autoplay and replays are already under
// way there. A player gets a lead-in, and plays only the rest of the song.
func playFrom(g *play.Game, s session.Session, from time.Duration) {
	p := newBuilder(g).playing(s, ending{})
	p.startAt(from)
	g.Push(p)
}

func playInPlaceOf(g *play.Game, old play.State, s session.Session, end ending) {
	b := newBuilder(g)
	play.Open(g, old, func() (play.State, error) { return b.playing(s, end), nil })
}

func (b builder) playing(s session.Session, end ending) *playing {
	p := &playing{stage: b.stage(s), ending: end}
	p.rival, p.rivalErr = p.findRival(b.player)
	p.performer.Race(p.rival)
	return p
}

// findRival reads the hits of the player's best, if the play is one that could beat it.
func (p *playing) findRival(player session.Player) ([]judge.Hit, error) {
	if s := p.session; s.Auto || s.Wait || !s.Whole() {
		return nil, nil
	}
	best := player.Best(p.history.Song, p.session)
	if best == nil {
		return nil, nil
	}
	replay, err := player.Store.Replay(*best)
	if err != nil {
		return nil, err
	}
	return p.session.HitsOf(replay), nil
}

// startAt moves a play that has not yet been shown to a time in the song.
// A player's pass then covers only part of the song, so it does not count as a personal best.
func (p *playing) startAt(from time.Duration) {
	rest := p.session
	switch {
	case rest.Auto:
		p.conductor.Seek(from)
	case from > rest.Span.From && from < rest.Span.To:
		rest.Span.From = from
		p.conductor.Seek(from - rest.SongTime(leadIn))
		p.performer.Begin(rest)
	}
}

// Shown starts the song, or counts in to where it was paused.
func (p *playing) Shown() {
	if p.rivalErr != nil {
		p.game.Fail("notice.replay", p.rivalErr)
		p.rivalErr = nil
	}
	p.load()
	p.conductor.Play()
	p.updateView()
}

func (p *playing) Describe(v *scene.View) {
	v.Scene, _ = p.layout.scenes()
	p.describe(v)
	pause := menu.Hint("escape", "hint.pause")
	scroll := menu.Hint("up down", "hint.scroll")
	retry := menu.Hint(string(retryKey), "hint.retry")
	usual := []scene.Hint{pause, scroll, retry}
	brief := []scene.Hint{pause, retry} // a terminal has room for no more beside the lanes
	resting := []scene.Hint{pause, scroll, menu.Hint("enter", "hint.skip")}
	typing := []scene.Hint{pause, scroll, menu.Hint("space", "piano.pedal-hint")}
	watching := []scene.Hint{pause, menu.Hint("left right", "hint.bar"), menu.Hint("- =", "hint.speed")}
	reviewing := append([]scene.Hint{menu.BackHint}, watching[1:]...)
	v.Hints(func() []scene.Hint {
		switch {
		case p.inLongRest():
			return resting
		case p.ending.overResults:
			return reviewing
		case p.session.Auto:
			return watching
		case p.session.Piano.Typed() && !p.session.Rules.AutoHolds:
			return typing
		case p.game.InTerminal():
			return brief
		}
		return usual
	})
}

func (p *playing) Handle(e input.Event) {
	e = p.asAction(e)
	switch {
	case p.handleRetry(e), p.handleControls(e), p.handleScroll(e):
	case p.ending.overResults && e.Is(input.Escape):
		p.game.Close(p)
	case p.pauses(e):
		p.game.Push(p.pauseMenu())
	case p.session.Auto && barSteps(e) != 0:
		bar := p.session.BarAt(p.conductor.Time()) + barSteps(e)
		p.jumpTo(p.withinSession(p.session.Song.Grid.BarTime(bar)))
	case p.session.Auto && speedSteps(e) != 0:
		p.stepSpeed(speedSteps(e))
	case e.Is(input.Enter) && p.inLongRest():
		p.jumpTo(p.nextNote() - p.session.SongTime(leadIn))
	}
}

func (p *playing) Update(now time.Duration) {
	if !PlayerOf(p.game).FitsDrums(p.session) {
		p.restartOnOtherDrums()
		return
	}
	if p.retry.completes(now) {
		p.restart()
		return
	}
	if !p.playedOut() {
		if fresh, changed := p.changedSession(); changed {
			p.reloadAs(fresh)
			return
		}
	}
	p.conductor.Update(now)
	p.updateView()
	if p.performer.Finished() {
		p.finish()
	}
}

// Left stores a play whose last note has been judged, even if the player does not wait for the results.
func (p *playing) Left() {
	if p.playedOut() && !p.saved {
		p.datedResult().Save(p.game.Store)
	}
	p.stage.Left()
}

// playedOut reports whether the player has played to the last note, so that only the lead-out remains.
func (p *playing) playedOut() bool {
	j := p.performer.Judge()
	return !p.session.Auto && j.Pressed() && j.Tally().Done()
}

func (p *playing) jumpTo(songTime time.Duration) {
	p.conductor.Seek(songTime)
	p.conductor.Play()
}

// withinSession returns the nearest song time that lies between the lead-in and the end.
func (p *playing) withinSession(t time.Duration) time.Duration {
	return min(max(t, p.opening()), p.session.Span.To)
}

// inLongRest reports whether to offer a skip: the lanes are empty, and will be for some time.
func (p *playing) inLongRest() bool {
	empty := len(p.performance.Field.Notes) == 0 && !p.conductor.CountingIn()
	return empty && p.nextNote()-p.conductor.Time() > p.session.SongTime(longRest)
}

// nextNote returns the time of the next note, or a lead-in past the song's end if there is none.
func (p *playing) nextNote() time.Duration {
	judged := p.performer.Judge().Chart()
	if next := judged.FirstAt(p.conductor.Time()); next < len(judged.Notes) {
		return judged.Notes[next].Time
	}
	return p.session.Span.To + p.session.SongTime(leadIn)
}

// reached returns how far the song has been played. A lead-in counts as the bar that it leads into.
func (p *playing) reached() time.Duration {
	return max(p.conductor.Reached(), p.performer.Session().Span.From)
}

// drillWeakest leaves the play for a drill on the passage that has gone worst so far.
func (p *playing) drillWeakest() {
	result := p.performer.Result()
	var passage *coach.Passage
	if weakest := result.WeakSpots(1); len(weakest) > 0 {
		passage = &weakest[0].Passage
	}
	p.game.Sound("accept")
	openDrill(p.game, p, result.Session, passage, p.performer.Attempts(p.game.Date()))
}

// datedResult returns the play as it stands, dated by the game's calendar.
func (p *playing) datedResult() session.Result {
	result := p.performer.Result()
	result.Played = p.game.Date()
	return result
}
