package stage

import (
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/session"
)

// storeAttempts adds the pass to the practice history, once, and returns what it added.
func (s *stage) storeAttempts() []coach.Attempt {
	now := s.game.Date()
	attempts := s.performer.TakeAttempts(now)
	for i := range attempts {
		attempts[i].Hand = s.alone
	}
	if len(attempts) > 0 {
		s.storePass(attempts, now)
		s.session.RememberSong(s.game.Store, s.history.Song)
	}
	for _, a := range attempts {
		s.timePlayed += a.Spent
	}
	return attempts
}

// storePass stores a pass's attempts with its hits. Those of shuffled lanes are left out, because the coach would take them for the chart's own.
func (s *stage) storePass(attempts []coach.Attempt, now time.Time) {
	if s.session.Modifiers().Shuffle != 0 {
		s.game.Store.AddAttempts(s.history, attempts...)
		return
	}
	s.game.Store.AddPass(s.history, coach.PassOf(s.performer.Judge(), s.performer.Session().Wait, now), attempts...)
}

// coachOf returns the coach of a session's chart, who has heard the stored hits unless the lanes are shuffled.
func (b builder) coachOf(song chart.Hash, s session.Session) *coach.Coach {
	c := b.player.Coach(song, s)
	if s.Modifiers().Shuffle == 0 {
		c.Hear(b.player.Store.Passes(s.HistoryKey(song))...)
	}
	return c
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
