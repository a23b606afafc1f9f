package stage

import (
	"errors"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/screens/results"
	"github.com/stavefall/stavefall/play/session"
)

// finish stores the play, and replaces this screen with its results.
func (p *playing) finish() {
	g := p.game
	if p.ending.overResults {
		g.Close(p)
		return
	}
	p.saved = true
	store := g.Store
	song := p.history.Song
	result := p.datedResult()
	mirror := p.performance.Motion.Mirror
	finished := p.ending.finished
	actions := p.actionsAfter(result)
	save := func() (play.State, error) {
		player := results.Player{Earlier: store.Plays(song), SkillBefore: store.Skill(result.Chart.Lanes), Mirror: mirror}
		result.Save(store)
		player.Skill = store.Skill(result.Chart.Lanes)
		return results.New(g, result, player, actions), nil
	}
	play.PrepareUncancellable(g, save, func(next play.State, err error) {
		replaceOrClose(g, p, next, err)
		if finished != nil {
			finished(result)
		}
	})
}

// actionsAfter returns the ways on from a result. They keep nothing of the stage, whose sound may be large.
func (p *playing) actionsAfter(result session.Result) results.Actions {
	g := p.game
	again := encore{game: g, song: p.history.Song, session: p.session, ending: p.ending}
	actions := results.Actions{
		Retry:    again.retry,
		Next:     p.ending.next,
		SaveTake: p.takeSaver(),
		Drill:    func(from play.State, passage *coach.Passage) { openDrill(g, from, result.Session, passage, nil) },
	}
	if !result.Auto || result.Script != nil {
		actions.Watch = func(at time.Duration) { watchFrom(g, result.Replayed(), at) }
	}
	if !result.Auto {
		actions.Harder = again.harder
	}
	if !result.Auto && p.session.Speed < session.MaxSpeed {
		actions.Faster = again.faster
	}
	return actions
}

// encore plays a session once more, in place of its results. A step up becomes the song's choice in set-up too.
type encore struct {
	game    *play.Game
	song    chart.Hash
	session session.Session
	ending  ending
}

func (e encore) retry(from play.State) { playInPlaceOf(e.game, from, e.session, e.ending) }

func (e encore) faster(from play.State) {
	e.session.Speed = session.StepSpeed(e.session.Speed, 1)
	e.game.Store.Prefer(e.song, func(p *profile.Preferences) { p.Speed = e.session.Speed })
	e.retry(from)
}

func (e encore) harder(from play.State) {
	g := e.game
	play.Prepare(g, e.session.Harder, func(harder session.Session, err error) {
		switch {
		case errors.Is(err, session.ErrNoHarder):
			g.Notify("notice.no-harder", "")
		case err != nil:
			g.Fail("notice.unopened", err)
		default:
			g.Store.Prefer(e.song, func(p *profile.Preferences) {
				p.Part = harder.Part.ID
				p.Lanes = harder.Chart.Lanes
				p.Level = harder.Chart.Level
			})
			playInPlaceOf(g, from, harder, e.ending)
		}
	})
}
