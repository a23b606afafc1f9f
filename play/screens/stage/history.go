package stage

import (
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/session"
)

// keepsHits reports whether a session's history has the hits of its passes, besides their attempts.
// Those of shuffled lanes are left out, because the coach would take them for the chart's own.
func keepsHits(s session.Session) bool { return s.Modifiers().Shuffle == 0 }

// coachOf returns the coach of a session's chart, who knows its stored history.
func (b builder) coachOf(song chart.Hash, s session.Session) *coach.Coach {
	c := b.player.Coach(song, s)
	if keepsHits(s) {
		c.Hear(b.player.Store.Passes(s.HistoryKey(song))...)
	}
	c.UpdateForecast()
	return c
}

// storePass adds the current pass to the practice history, once, and returns what it added.
func (s *stage) storePass() ([]coach.Attempt, coach.Pass) {
	now := s.game.Date()
	attempts := s.performer.TakeAttempts(now)
	if len(attempts) == 0 {
		return nil, coach.Pass{}
	}
	for i, a := range attempts {
		attempts[i].Hand = s.alone
		s.timePlayed += a.Spent
	}
	hits := coach.PassOf(s.performer.Judge(), s.performer.Session().Wait, now)
	if keepsHits(s.session) {
		s.game.Store.AddPass(s.history, hits, attempts...)
	} else {
		s.game.Store.AddAttempts(s.history, attempts...)
	}
	s.session.RememberSong(s.game.Store, s.history.Song)
	return attempts, hits
}

// storeAndHear is storePass, and also gives the coach the hits of the pass.
func (p *practice) storeAndHear() []coach.Attempt {
	attempts, hits := p.storePass()
	if len(attempts) > 0 {
		p.coach.Hear(hits)
		p.remark.stale = true
	}
	return attempts
}

// learnFromPass gives the coach what there is of a pass that is being left unfinished.
func (p *practice) learnFromPass() {
	if attempts := p.storeAndHear(); len(attempts) > 0 {
		p.coach.Record(attempts...)
		p.timeline.paint(p.coach, p.game.Date())
	}
}
