package play

import (
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/coach"
)

func barAt(grid chart.Grid, t time.Duration) int { return coach.BarAt(grid, t) }

// record stores the pass in the practice history, once, and returns what it stored. A pass says
// nothing of the player if the game played or waited, or if they only listened.
func (p *playing) record() []coach.Attempt {
	if p.recorded || p.session.Auto || p.session.Wait || !p.judge.Pressed() {
		return nil
	}
	p.recorded = true
	attempts := coach.AttemptsOf(p.session.Song.Grid, p.judge, time.Now())
	p.game.Store.AddAttempts(p.history, attempts...)
	return attempts
}

// masteryOf returns how well a session's chart is known, from 0 to 1.
func masteryOf(s Session, history []coach.Attempt) float64 {
	return coach.New(s.Song, s.Chart, history).Overall(time.Now())
}
