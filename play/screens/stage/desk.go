package stage

import (
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/profile"
)

// leftAs is all that a song's preferences keep of its practice, so that it reopens as it was left.
type leftAs struct {
	part string
	desk profile.Desk
}

// remember stores how the practice stands, if that has changed. It is cheap enough to call after every event.
// An assignment is not the player's own choice, so nothing is stored until they take over from its coach.
func (p *practice) remember() {
	if p.drillsAssignment() {
		return
	}
	now := leftAs{
		part: p.session.Part.ID,
		desk: profile.Desk{Speed: p.session.Speed, Wait: p.session.Wait, OtherHand: otherHandLevels[p.otherHand].stored},
	}
	if !p.loopsWholeSong() {
		now.desk.Loop = p.session.LoopOf(p.loop)
	}
	p.rememberCoach(&now)
	if now == p.remembered {
		return
	}
	p.remembered = now
	p.game.Store.Prefer(p.history.Song, func(preferences *profile.Preferences) {
		preferences.Part = now.part
		preferences.Lanes = p.session.Chart.Lanes
		preferences.Level = p.session.Chart.Level
		preferences.Transposition = p.session.Song.Transposition
		preferences.Desk = now.desk
	})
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

// barsOrAll returns the bars of a stored loop. The zero loop is the whole song.
func (p *practice) barsOrAll(loop profile.Loop) coach.Bars {
	if loop == (profile.Loop{}) {
		return p.allBars()
	}
	return p.session.BarsOf(loop)
}
