package stage

import (
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/profile"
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

// coachOf returns the coach of a session's chart, who has heard the stored hits unless the lanes are shuffled.
func (b builder) coachOf(song chart.Hash, s session.Session) *coach.Coach {
	c := b.player.Coach(song, s)
	if s.Modifiers().Shuffle == 0 {
		c.Hear(b.player.Store.Passes(s.HistoryKey(song))...)
	}
	return c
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

// resumeCoach puts the coach back in charge, if it was when the song was left and the practice has opened as it was then.
func (b builder) resumeCoach(p *practice) {
	left := b.player.Store.Preferences(p.history.Song)
	asLeft := p.session.AsLeft(left.Desk)
	sameChart := left.Part == p.session.Part.ID && left.Lanes == p.session.Chart.Lanes && left.Level == p.session.Chart.Level &&
		left.Transposition == p.session.Song.Transposition
	sameDesk := p.loop == p.barsOrAll(left.Desk.Loop) && p.session.Speed == asLeft.Speed && p.session.Wait == asLeft.Wait
	if left.Desk.Coached && sameChart && sameDesk {
		p.followDrill(p.briefedCoach().Resume(p.barsOrAll(left.Desk.Given), p.loop, b.player.Date))
	}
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

// barsOrAll returns the bars of a stored loop. The zero loop is the whole song.
func (p *practice) barsOrAll(loop profile.Loop) coach.Bars {
	if loop == (profile.Loop{}) {
		return p.allBars()
	}
	return p.session.BarsOf(loop)
}

// rememberCoach adds the coach's work to how the practice stands. The hand and the wait mode of a drill are
// not stored as the player's own choice: the coach works them out again from the history.
func (p *practice) rememberCoach(left *leftAs) {
	if p.drill == nil {
		return
	}
	left.part = p.lesson.part
	left.desk.Wait = false
	left.desk.Coached = true
	if p.drill.Given != p.allBars() {
		left.desk.Given = p.session.LoopOf(p.drill.Given)
	}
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

// learnFromPass gives the coach what there is of a pass that is being left unfinished.
func (p *practice) learnFromPass() {
	if attempts := p.storeAndHear(); len(attempts) > 0 {
		p.coach.Record(attempts...)
		p.timeline.paint(p.coach, p.game.Date())
	}
}

// storeAndHear is storeAttempts, and also gives the coach the hits of the pass.
func (p *practice) storeAndHear() []coach.Attempt {
	attempts := p.storeAttempts()
	if len(attempts) > 0 {
		p.coach.Hear(coach.PassOf(p.performer.Judge(), attempts[0].Wait, attempts[0].At))
		p.remark.stale = true
	}
	return attempts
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
