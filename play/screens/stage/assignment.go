package stage

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/session"
)

// Assignment is a passage to practise, after which practice closes by itself.
type Assignment struct {
	coach.Bars
	Limit time.Duration // of playing, after which it ends even if some bars are still due
	Done  func()        // is called when practice has closed, unless the player left it first

	part string
}

// Assign opens practice with the coach on an assignment.
func Assign(g *play.Game, s session.Session, assignment Assignment) {
	b := newBuilder(g)
	play.Open(g, nil, func() (play.State, error) {
		p := b.practice(s)
		assignment.part = p.session.Part.ID
		p.assignment = &assignment
		p.followDrill(p.briefedCoach().Drill(assignment.Bars, b.player.Date))
		return p, nil
	})
}

// Coach opens practice with the coach in charge, who starts wherever it sees fit.
func Coach(g *play.Game, s session.Session) { openDrill(g, nil, s, nil, nil) }

// closeIfAssignmentDone is called between passes, and reports whether it has closed the practice.
func (p *practice) closeIfAssignmentDone() bool {
	a := p.assignment
	if a == nil || p.timePlayed == 0 {
		return false
	}
	if p.timePlayed < a.Limit && p.hasWorkIn(a) {
		return false
	}
	p.game.Sound("accept")
	p.game.Close(p)
	a.Done()
	return true
}

// drillsAssignment reports whether the coach is in charge of an assignment's bars.
func (p *practice) drillsAssignment() bool {
	return p.assignment != nil && p.drill != nil && p.drill.Given == p.assignment.Bars
}

// hasWorkIn reports whether any of an assignment's bars are due, or the coach has more to do with them.
func (p *practice) hasWorkIn(a *Assignment) bool {
	if p.drillsAssignment() && p.drill.Stage != coach.Perform {
		return true
	}
	assigned := p.handsFor(a.part)
	return assigned != nil && slices.ContainsFunc(assigned.coach.BarsDue(p.game.Date()), a.Has)
}
