package stage

import (
	"slices"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/skin/scene"
)

// handsOrder is the order in which the player steps through the hands. Any other part comes before them.
var handsOrder = []string{arrange.Both, arrange.Right, arrange.Left}

// hands is one choice of what to play in practice, such as the left hand. All the choices are
// made ready when practice opens, so that changing between them never holds up the song.
type hands struct {
	session  session.Session // only its part, its chart and its piano fit count
	history  profile.Key
	coach    *coach.Coach
	timeline timeline
	keys     scene.Keys // of the keyboard on screen
	player   int        // its index among the players of the song's sound
}

// hands returns a choice for each of some fitted sessions, which are in the order of the sound's players.
func (b builder) hands(s *stage, sessions []session.Session) []hands {
	choices := make([]hands, len(sessions))
	for i, fitted := range sessions {
		choices[i] = hands{
			session:  fitted,
			history:  fitted.HistoryKey(s.history.Song),
			coach:    b.coachOf(s.history.Song, fitted),
			timeline: newTimeline(fitted),
			player:   i,
		}
		if fitted.Chart.Piano() {
			choices[i].keys = keyboardField(fitted, b.inTerminal).Keys
		}
	}
	rank := func(h hands) int { return slices.Index(handsOrder, h.session.Part.ID) }
	slices.SortFunc(choices, func(a, b hands) int { return rank(a) - rank(b) })
	return choices
}

// handsFor returns the choice that plays a part, such as arrange.Left. It is nil if practice has no such choice:
// ordinary lanes have only their own part, and a song may have notes for one hand alone.
func (p *practice) handsFor(part string) *hands {
	i := slices.IndexFunc(p.hands, func(h hands) bool { return h.session.Part.ID == part })
	if i < 0 {
		return nil
	}
	return &p.hands[i]
}

// setHands has the player play a part, such as arrange.Left, from the next pass on, and reports whether they can.
// The loop, the bar, the speed and the mix stay as they are. The coach and the history become that part's.
// The caller begins the next pass, with restartPass or, at the end of a lap, with beginPass.
func (p *practice) setHands(part string) bool {
	chosen := p.handsFor(part)
	if chosen == nil {
		return false
	}
	p.learnFromPass() // while the history is still that of the hands that played it
	p.takeUp(chosen)
	p.timeline.paint(p.coach, p.game.Date())
	p.layout.connect()
	p.conductor.Cue(p.handsCue())
	return true
}

// takeUp makes a choice of hands the one that is shown, judged and coached.
func (p *practice) takeUp(chosen *hands) {
	p.session.Part = chosen.session.Part
	p.session.Chart = chosen.session.Chart
	p.session.Piano = chosen.session.Piano
	p.history = chosen.history
	p.alone = chart.NoHand
	p.coach = chosen.coach
	p.timeline = chosen.timeline
	p.performance.Field.Keys = chosen.keys
}

// handsCue returns the cue that tells the song's sound which notes are the player's.
func (p *practice) handsCue() audio.Cue {
	return audio.Cue{Kind: audio.ChangePlayer, Player: p.handsFor(p.session.Part.ID).player}
}

// stepHands is the player's own change of hands, so it dismisses the coach.
func (p *practice) stepHands(steps int) {
	current := slices.IndexFunc(p.hands, func(h hands) bool { return h.session.Part.ID == p.session.Part.ID })
	next := p.hands[menu.Wrap(current+steps, len(p.hands))]
	p.dismissCoach()
	p.setHands(next.session.Part.ID)
}

// hasHands reports whether there is more than one choice of hands.
func (p *practice) hasHands() bool { return len(p.hands) > 1 }

// handsWord returns the key of the message that names the hands that are played, or "" for any other part.
func (p *practice) handsWord() string {
	if !p.session.Chart.Piano() || !slices.Contains(handsOrder, p.session.Part.ID) {
		return ""
	}
	return "piano.hand." + p.session.Part.ID
}

// handsItem returns the pause menu's row for the hands. A change shows at once on the lanes behind the menu.
func (p *practice) handsItem() menu.Item {
	return menu.Item{
		Label: "pause.hands",
		Value: func() menu.Value {
			if word := p.handsWord(); word != "" {
				return menu.Value{Word: word}
			}
			return menu.Text(p.session.Part.Name)
		},
		Adjust: func(steps int) {
			p.stepHands(steps)
			p.beginPass()
			p.updateView()
		},
	}
}
