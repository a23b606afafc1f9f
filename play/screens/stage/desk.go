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

// allBars returns every bar of the song.
func (p *practice) allBars() coach.Bars { return coach.Bars{First: 1, Last: p.timeline.bars} }

func (p *practice) loopsWholeSong() bool { return p.loop == p.allBars() }
