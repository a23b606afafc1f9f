package stage

import (
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/session"
)

// openDrill opens practice in the place of a state, with the coach in charge.
// The coach starts on a passage or, if that is nil, wherever it sees fit.
// Unstored are the attempts that the old state will add to the history when it leaves.
func openDrill(g *play.Game, old play.State, s session.Session, passage *coach.Passage, unstored []coach.Attempt) {
	b := newBuilder(g)
	play.Open(g, old, func() (play.State, error) {
		p := b.practice(s)
		p.coach.Record(unstored...)
		p.timeline.paint(p.coach, b.player.Date)
		if passage != nil {
			p.followDrill(p.coach.DrillOn(*passage))
		} else {
			p.followDrill(p.coach.Drill(b.player.Date))
		}
		return p, nil
	})
}

// coachPass stores a pass that has reached the end of the loop, and lets the coach set the next one.
// It reports whether the coach has started the music again for that.
func (p *practice) coachPass(wholeLoop bool) (restarted bool) {
	attempts := p.storeAttempts()
	p.report.add(p.performer.Judge(), p.game.Now())
	if p.drill != nil && wholeLoop && len(attempts) > 0 {
		p.report.setVerdict(p.drill.Passed(p.game.Date(), attempts...))
		p.setSpeed(p.drill.Speed)
	} else {
		p.coach.Record(attempts...)
	}
	p.timeline.paint(p.coach, p.game.Date())

	if p.drill == nil || p.drill.Bars == p.loop {
		return false
	}
	p.followDrill(p.drill)
	p.restartPass()
	return true
}

// learnFromPass gives the coach what there is of a pass that is being left unfinished.
func (p *practice) learnFromPass() {
	if attempts := p.storeAttempts(); len(attempts) > 0 {
		p.coach.Record(attempts...)
		p.timeline.paint(p.coach, p.game.Date())
	}
}

// followDrill lets a drill choose the bars and the speed, from the next pass on.
func (p *practice) followDrill(drill *coach.Drill) {
	p.setLoop(drill.Bars)
	p.drill = drill
	p.session.Speed = drill.Speed
	p.session.Wait = false
}

func (p *practice) toggleCoach() {
	p.report = passReport{}
	if p.drill != nil {
		p.drill = nil
		return
	}
	p.learnFromPass()
	p.followDrill(p.coach.Drill(p.game.Date()))
}
