package play

import (
	"math"
	"time"

	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/judge"
)

// The speeds that can be chosen while a song plays.
const (
	slowest, fastest = 0.25, 2
	speedStep        = 0.05
)

// barSteps returns how many bars an event asks to move by.
func barSteps(e input.Event) int { return steps(e, input.Left, input.Right) }

// speedSteps returns how many steps faster an event asks for.
func speedSteps(e input.Event) int { return steps(e, "-", "=") }

func steps(e input.Event, less, more input.Key) int {
	switch {
	case e.Steps(less):
		return -1
	case e.Steps(more):
		return 1
	}
	return 0
}

// handleWatching reports whether an event seeks or speeds autoplay or a replay, and does so.
func (p *playing) handleWatching(e input.Event) bool {
	switch grid := p.session.Song.Grid; {
	case !p.session.Auto:
		return false
	case barSteps(e) != 0:
		p.seek(grid.BarTime(barAt(grid, p.time) + barSteps(e)))
		p.game.Transport.Play(p.time)
	case speedSteps(e) != 0:
		p.nudgeSpeed(speedSteps(e))
	default:
		return false
	}
	return true
}

// seek puts the pass at a time in the song, with all before it played by the script.
// The time is clamped here alone: sound, picture and judging all go on from p.time.
func (p *playing) seek(to time.Duration) {
	to = min(max(to, p.opening()), p.span.To)
	if p.counting || to < p.time {
		p.rewind()
		p.field.follow(p.judge)
	}
	p.counting = false
	p.skipTo(to)
}

// skipTo runs the script on to a later time, unseen and unheard.
func (p *playing) skipTo(to time.Duration) {
	p.runScript(to, func(in judge.Input) { p.field.key(in, p.game.now) })
	p.judge.Advance(to)
	p.news()
	p.mistakes()
	p.time = to
	p.field.settle()
}

func (p *playing) nudgeSpeed(steps int) {
	p.setSpeed((math.Round(p.session.Speed/speedStep) + float64(steps)) * speedStep)
}

// setSpeed changes the speed at once. The judge is told when the change is heard.
func (p *playing) setSpeed(speed float64) {
	p.session.Speed = min(max(math.Round(speed*100)/100, slowest), fastest)
	p.game.Transport.SetSpeed(p.session.Speed)
}
