package stage

import (
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/session"
)

// handParts is the part that has each hand's notes alone.
var handParts = map[chart.Hand]string{chart.RightHand: arrange.Right, chart.LeftHand: arrange.Left}

// lesson is what practice keeps of the latest drill. It outlasts the drill, so that the coach can take it up again.
type lesson struct {
	part  string     // that is being learnt, even while the drill has one hand play alone
	given coach.Bars // the passage that the coach was given
	asked coach.Bars // the bars that it asked for last
}

// openDrill opens practice in the place of a state, with the coach in charge of the session's bars.
// The coach starts on a passage or, if that is nil, wherever it sees fit.
// Unstored are the attempts that the old state will add to the history when it leaves.
func openDrill(g *play.Game, old play.State, s session.Session, passage *coach.Passage, unstored []coach.Attempt) {
	b := newBuilder(g)
	play.Open(g, old, func() (play.State, error) {
		p := b.practice(s)
		p.coach.Record(unstored...)
		p.timeline.paint(p.coach, b.player.Date)
		if passage != nil {
			p.followDrill(p.briefedCoach().DrillOn(p.loop, *passage))
		} else {
			p.followDrill(p.briefedCoach().Drill(p.loop, b.player.Date))
		}
		return p, nil
	})
}

// briefedCoach returns the coach, once it has been told what the player has done with each hand alone.
func (p *practice) briefedCoach() *coach.Coach {
	for hand, part := range handParts {
		if alone := p.handsFor(part); alone != nil && alone.coach != p.coach {
			p.coach.TrustHand(hand, alone.coach)
		}
	}
	return p.coach
}

// coachPass stores a pass that has reached the end of the loop, and lets the coach set the next one.
// It reports whether the coach has started the music again for that.
func (p *practice) coachPass(wholeLoop bool) (restarted bool) {
	attempts := p.storeAndHear()
	p.report.add(p.performer.Judge(), attempts, p.game.Now())
	if p.drill == nil || !wholeLoop || len(attempts) == 0 {
		p.coach.Record(attempts...)
		p.timeline.paint(p.coach, p.game.Date())
		return false
	}
	p.report.setVerdict(p.drill.Passed(p.game.Date(), attempts...))
	p.timeline.paint(p.coach, p.game.Date())
	if p.drill.Bars == p.loop && p.drill.Hand() == p.alone && p.drill.Wait() == p.session.Wait {
		p.setSpeed(p.drill.Speed) // and the music goes round without a break
		return false
	}
	p.followDrill(p.drill)
	p.restartPass()
	return true
}

// followDrill lets a drill choose the bars, the speed, the hands and wait mode. The caller restarts the pass.
func (p *practice) followDrill(drill *coach.Drill) {
	if p.drill == nil {
		p.lesson.part = p.session.Part.ID
	}
	p.drill = drill
	p.lesson.given = drill.Given
	p.loop = coach.Bars{First: p.timeline.clamp(drill.First), Last: p.timeline.clamp(drill.Last)}
	p.lesson.asked = p.loop
	p.startBar = p.loop.First
	p.session.Speed = drill.Speed
	p.session.Wait = drill.Wait()
	p.playAlone(drill.Hand())
}

// playAlone has one hand play its share of the lesson's part, or with NoHand has all of that part played.
// The history, the coach and the timeline stay the lesson's, because the hand is a step towards it.
func (p *practice) playAlone(hand chart.Hand) {
	learnt := p.handsFor(p.lesson.part)
	played := p.handsFor(handParts[hand])
	if hand == chart.NoHand || played == nil {
		played = learnt
	}
	timeline := p.timeline
	p.takeUp(played)
	p.history = learnt.history
	p.coach = learnt.coach
	p.timeline = timeline
	p.alone = hand
}

// dismissCoach hands the practice back to the player, with the hands that they chose and out of the coach's wait mode.
func (p *practice) dismissCoach() {
	if p.drill == nil {
		return
	}
	p.learnFromPass()
	p.drill = nil
	p.session.Wait = false
	p.playAlone(chart.NoHand)
}

// toggleCoach dismisses the coach, or gives it the loop to work on.
func (p *practice) toggleCoach() {
	p.report = passReport{}
	if p.drill != nil {
		p.dismissCoach()
		return
	}
	p.learnFromPass()
	if p.loop == p.lesson.asked { // the coach chose this loop, and the player has not given it another since
		p.followDrill(p.briefedCoach().Resume(p.lesson.given, p.loop, p.game.Date()))
	} else {
		p.followDrill(p.briefedCoach().Drill(p.loop, p.game.Date()))
	}
}
