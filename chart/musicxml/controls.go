package musicxml

import (
	"cmp"
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/gm"
)

// channels hands out MIDI channels. Drums share theirs, and every other part has its own.
type channels struct{ taken int }

func (c *channels) take(drums bool) (port, channel uint8) {
	const pitchedOnPort = 15
	if drums {
		return 0, gm.DrumChannel
	}
	port = uint8(c.taken / pitchedOnPort)
	channel = uint8(c.taken % pitchedOnPort)
	if channel >= gm.DrumChannel {
		channel++
	}
	c.taken++
	return port, channel
}

// pedal is whether the damper pedal is down.
type pedal struct{ damper bool }

// The MIDI controllers that a score needs.
const (
	volumeControl = 7
	panControl    = 10
	damperControl = 64
)

// controls returns the messages that set up a part's instrument and work its pedal.
func (p *part) controls(played chart.Part, grid chart.Grid, bars []bar) (controls []chart.Control) {
	send := func(tick int64, status, first, second byte) {
		message := [3]byte{status | played.Channel, first, second}
		controls = append(controls, chart.Control{Time: grid.Time(tick), Port: played.Port, Message: message})
	}
	main := p.main()
	send(0, gm.ProgramChange, played.Program, 0)
	if main.hasVolume {
		send(0, gm.ControlChange, volumeControl, main.volume)
	}
	if main.hasPan {
		send(0, gm.ControlChange, panControl, main.pan)
	}
	program := played.Program
	for tick, next := range p.programs.played(bars, played.Program) {
		if next != program {
			send(tick, gm.ProgramChange, next, 0)
		}
		program = next
	}
	p.workPedal(bars, func(tick int64, depth byte) { send(tick, gm.ControlChange, damperControl, depth) })
	return controls
}

// pedalLag is how long after its note the pedal goes down again, so that it does not catch the notes before.
const pedalLag = resolution / 16

// workPedal calls press for each move of the pedal. A mark to press it while it is down lifts it first.
func (p *part) workPedal(bars []bar, press func(tick int64, depth byte)) {
	// Where one pedal mark ends as the next begins, a file may have them in either order.
	slices.SortStableFunc(p.pedals, func(a, b change[pedal]) int {
		if order := a.compare(b.place); order != 0 || a.value == b.value {
			return order
		}
		if a.value.damper {
			return 1
		}
		return -1
	})
	isDown := false
	var pressed int64
	for tick, next := range p.pedals.played(bars, pedal{}) {
		if isDown {
			press(max(tick, pressed), 0)
		}
		if next.damper {
			pressed = tick + pedalLag
			press(pressed, 127)
		}
		isDown = next.damper
	}
	if isDown {
		press(max(endOf(bars), pressed), 0)
	}
}

func sortControls(controls []chart.Control) {
	slices.SortStableFunc(controls, func(a, b chart.Control) int { return cmp.Compare(a.Time, b.Time) })
}
