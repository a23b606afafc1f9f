package play

import (
	"context"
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
	launch, end := context.WithCancel(context.Background())
	defer end()
	transport := audio.NewTransport()
	instrument := ports.NewOutput(transport.MIDI(), mono.Now)

	// Opening a window takes longest, so all that needs no display is done meanwhile.
	var output *audio.Output
	prepared := sync.OnceValues(func() (*Game, error) {
		config, err := configure()
		if err != nil {
			return nil, err
		}
		if err := launch.Err(); err != nil { // there is no display, so the sound device is left alone
			return nil, err
		}
		output = audio.OpenChosenOutput(transport, config.Folders.Cache, SoundChoice(config.Settings))
		context.AfterFunc(launch, output.Close) // in case the display still fails to open
		config.Transport = transport
		config.Clock = output
		config.SoundErr = output.Err
		config.Output = output
		config.MIDI = instrument
		return New(config), nil
	})
	go prepared() //nolint:errcheck // it is called again below, for its result

	queue := input.NewQueue()
	return display.Run(options, queue, func(d display.Display) error {
		stopPorts := ports.Watch(queue, instrument)
		defer stopPorts()
		g, err := prepared()
		if err != nil {
			return err
		}
		defer output.Close()
		silenceInstrument := instrument.Start(output)
		defer silenceInstrument()

		g.Display = d
		g.Update(mono.Now())
		g.tasks.inBackground = true // the player can close the window while the first state is prepared
		start(g)
		stopWatching := g.WatchSkin()
		defer stopWatching()
		return g.Run(queue)
	})
}
