package play

import (
	"time"

	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin/scene"
)

func init() {
	registerScreen(&pause{}, func(g *Game, s Session) {
		g.samplePlay(s)
		g.Handle(input.Event{At: g.now, Kind: input.Press, Key: input.Escape})
	})
}

// pause lies over a song that has stopped.
type pause struct {
	game    *Game
	session Session
	menu    menu
}

func newPause(p *playing) *pause {
	g := p.game
	return &pause{game: g, session: p.session, menu: newMenu(
		item{label: "pause.resume", act: g.Pop},
		item{label: "pause.restart", act: func() { g.Replace(p, newPlaying(g, p.session)) }},
		item{label: "pause.quit", act: func() { g.Close(p) }},
	)}
}

func (p *pause) Describe(v *scene.View) {
	v.Scene = "pause"
	p.session.describe(v)
	p.menu.describe(v)
	v.Hints(hints(hint("up down", "hint.choose"), hint("enter", "hint.select"), hint("escape", "hint.resume")))
}

func (p *pause) Handle(e input.Event) {
	if !p.menu.handle(p.game, e) {
		p.game.back(p, e)
	}
}

func (p *pause) Update(time.Duration) {}
