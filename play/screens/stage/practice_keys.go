package stage

import (
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/menu"
)

// timelineKey is the key of the skin's button over the timeline. No keyboard has it.
const timelineKey input.Key = "timeline"

func (p *practice) Handle(e input.Event) {
	e = p.asAction(e)
	switch {
	case p.handleControls(e), p.handleScroll(e):
	case e.Key == timelineKey:
		p.handleTimeline(e)
	case e.Key == sheetKey:
		p.handleSheet(e)
	case p.pauses(e):
		p.game.Push(p.pauseMenu())
	case speedSteps(e) != 0:
		p.stepSpeed(speedSteps(e))
		p.sendLoop() // the lead-in depends on the speed
	case e.Is(metronomeKey):
		p.game.Settings.Metronome = !p.game.Settings.Metronome
		p.sendLoop()
	case e.Is(otherHandKey) && p.canSoftenOtherHand():
		p.otherHand.step(1)
		p.conductor.Cue(p.otherHand.cue())
	case p.handleNewPass(e):
		p.restartPass()
	}
}

// handleNewPass reports whether an event calls for a new pass, and sets where that starts.
func (p *practice) handleNewPass(e input.Event) bool {
	bar := p.currentBar()
	sectionSteps := menu.Steps(e, input.PageUp, input.PageDown)
	switch {
	case barSteps(e) != 0:
		p.seekBar(bar + barSteps(e))
	case sectionSteps != 0:
		p.setLoop(p.timeline.stepSection(p.loop, bar, sectionSteps))
	case e.Is("["):
		p.setLoop(coach.Bars{First: bar, Last: p.loop.Last})
	case e.Is("]"):
		p.setLoop(coach.Bars{First: p.loop.First, Last: bar})
	case e.Is(input.Backspace):
		p.setLoop(p.allBars())
		p.startBar = bar
	case e.Is(input.Home):
		p.startBar = p.loop.First
	case e.Is(waitKey):
		p.toggleWait()
		p.startBar = bar
	case e.Is(keptLoopKey) && len(p.keptLoops) > 0:
		p.setLoop(p.nextKeptLoop())
	case e.Is(listenKey):
		p.toggleListening()
	case e.Is(handsKey) && p.hasHands():
		p.stepHands(1)
		p.startBar = bar
	case e.Is(drillKey):
		p.startBar = bar
		p.toggleCoach()
	default:
		return false
	}
	return true
}

// handleTimeline follows the pointer on the timeline. A click goes to a bar, and a drag loops the bars that it covers.
func (p *practice) handleTimeline(e input.Event) {
	dragged := p.timeline.dragged
	switch {
	case e.Kind == input.Press:
		p.timeline.dragged = coach.Bars{}
	case e.Kind == input.Drag:
		p.timeline.dragTo(float64(e.X))
	case e.Kind == input.Release && dragged.First > 0:
		p.timeline.dragged = coach.Bars{}
		if dragged.First == dragged.Last {
			p.seekBar(dragged.First)
		} else {
			p.setLoop(dragged)
		}
		p.restartPass()
	}
}
