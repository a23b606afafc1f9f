package gametest

import (
	"time"

	"gitlab.com/gomidi/midi/v2"

	"github.com/stavefall/stavefall/internal/input/ports"
	"github.com/stavefall/stavefall/internal/testkit/loopback"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/input"
)

// Instrument is a MIDI instrument that is plugged into a game, both ways, through the real ports' code.
// Messages travel only during its own methods, so use its RunFor in place of the game's.
type Instrument struct {
	*loopback.Instrument
	game    *Game
	watcher ports.Watcher
	events  []input.Event // on their way to the game
}

// PlugInstrument plugs an instrument in, and chooses it as the MIDI output. It turns nothing on.
func (g *Game) PlugInstrument() *Instrument {
	in := &Instrument{Instrument: loopback.New(g.Now), game: g}
	g.MIDI = ports.NewOutput(g.Transport.MIDI(), g.Now)
	g.Settings.MIDIOutput = loopback.Name
	in.watcher = ports.Watcher{
		List:        in.Ins,
		Push:        func(e input.Event) { in.events = append(in.events, e) },
		Output:      g.MIDI,
		ListOutputs: in.Outs,
	}
	in.Scan()
	return in
}

// Scan lets the game notice that the instrument has been plugged in or pulled out.
func (in *Instrument) Scan() {
	must.Do(in.game.t, in.watcher.Scan())
	in.RunFor(time.Millisecond)
}

// Play plays messages on the instrument, and lets the game handle them.
func (in *Instrument) Play(messages ...midi.Message) {
	in.Instrument.Play(messages...)
	in.deliver()
}

// RunFor moves the game on by d, a millisecond at a time.
func (in *Instrument) RunFor(d time.Duration) {
	g := in.game
	for end := g.Now() + d; g.Now() < end; {
		g.Update(min(g.Now()+time.Millisecond, end))
		g.MIDI.Step(g.Clock)
		in.deliver()
	}
}

func (in *Instrument) deliver() {
	for _, e := range in.events {
		e.At = in.game.Now()
		in.game.Handle(e)
	}
	in.events = nil
}
