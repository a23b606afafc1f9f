package play

import (
	"sync"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/internal/input/ports"
	"github.com/stavefall/stavefall/internal/mono"
	"github.com/stavefall/stavefall/play/display"
	"github.com/stavefall/stavefall/play/input"
)

// Launch opens a display, the sound device and the MIDI ports, and runs a game on them until its
// stack is empty. Call it from the main goroutine, at most once.
//
// The configure function runs on another goroutine while the display opens, so it is the place to
// load the skin. The start function pushes the first state.
func Launch(options display.Options, configure func() (Config, error), start func(*Game)) error {
	configured := sync.OnceValues(configure)
	go configured() //nolint:errcheck // it is called again below, for its result

	queue := input.NewQueue()
	return display.Run(options, queue, func(d display.Display) error {
		transport := audio.NewTransport()
		instrument := ports.NewOutput(transport.MIDI(), mono.Now)
		stopPorts := ports.Watch(queue, instrument)
		defer stopPorts()
		config, err := configured()
		if err != nil {
			return err
		}
		config.Display = d
		config.Transport = transport
		output := audio.OpenChosenOutput(config.Transport, config.Folders.Cache, SoundChoice(config.Settings))
		defer output.Close()
		config.Clock = output
		config.SoundErr = output.Err
		config.Output = output
		silenceInstrument := instrument.Start(output)
		defer silenceInstrument()
		config.MIDI = instrument

		g := New(config)
		g.Update(mono.Now())
		g.tasks.inBackground = true // the player can close the window while the first state is prepared
		start(g)
		stopWatching := g.WatchSkin()
		defer stopWatching()
		return g.Run(queue)
	})
}
