package main

import (
	"image"
	"time"

	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin/scene"
)

var steps = map[input.Key]image.Point{"w": {Y: -1}, "a": {X: -1}, "s": {Y: 1}, "d": {X: 1}}

// puzzle is the play.State. It knows nothing of how it looks.
type puzzle struct {
	game    *play.Game
	history []stage // the start, and the position after each move
	moved   scene.Event
}

func (p *puzzle) stage() stage { return p.history[len(p.history)-1] }

func (p *puzzle) Describe(v *scene.View) {
	v.Scene = "crates"
	v.Text("stage", "the position, as it is typed", func() string { return string(p.stage()) })
	v.Int("moves", "how many have been made", func() int { return len(p.history) - 1 })
	v.Flag("cleared", "whether every crate is on a goal", func() bool { return p.stage().cleared() })
	v.Event("moved", "the player has moved", &p.moved)
	hints := []scene.Hint{{Key: "w a s d", Word: "crates.move"}, {Key: "u", Word: "crates.undo"}, {Key: "escape", Word: "hint.quit"}}
	v.Hints(func() []scene.Hint { return hints })
}

func (p *puzzle) Handle(e input.Event) {
	switch {
	case e.Is(input.Escape):
		p.game.Pop()
	case e.Steps("u") && len(p.history) > 1:
		p.history = p.history[:len(p.history)-1]
	case e.Steps("w", "a", "s", "d") && !p.stage().cleared():
		step := steps[e.Key]
		if next := p.stage().moved(step.X, step.Y); next != p.stage() {
			p.history = append(p.history, next)
			p.moved.Fire(e.At)
		}
	}
}

func (p *puzzle) Update(time.Duration) {}
