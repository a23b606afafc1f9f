package results

import (
	"time"

	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/screens/internal/sample"
	"github.com/stavefall/stavefall/play/session"
)

// Screen is this package's row in the table of screens.
var Screen = sample.Screen{Blank: &results{}, Show: sampleResults}

// sampleResults shows a new best that has raised the skill. It has every button, and none of them leads anywhere.
func sampleResults(g *play.Game, s session.Session) {
	stay := func(play.State) {}
	actions := Actions{
		Retry: stay, Faster: stay, Harder: stay,
		Drill:    func(play.State, *coach.Passage) {},
		Watch:    func(time.Duration) {},
		SaveTake: func() {},
		Next:     &Next{Title: "Night Tram", Start: stay},
	}
	g.Push(New(g, sample.Result(s), Player{Earlier: sample.Plays(s), SkillBefore: 5.61, Skill: 5.74}, actions))
}
