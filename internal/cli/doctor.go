package cli

import (
	"bufio"
	"cmp"
	"fmt"
	"strings"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/internal/display/window"
	"github.com/stavefall/stavefall/internal/input/ports"
	"github.com/stavefall/stavefall/internal/text"
)

type doctorCommand struct{ bankFlag }

func (c *doctorCommand) Run() error {
	player := loadProfile()
	return printing(func(out *bufio.Writer) {
		row := func(topic, finding string, err error) {
			if err != nil {
				finding = err.Error()
			}
			fmt.Fprintf(out, "%-12s %s\n", topic, text.Line(finding))
		}
		row("version", version(), nil)

		screen, noWindow := window.Probe()
		row("display", screen, noWindow)

		sound := audio.OpenOutput(audio.NewTransport(), player.folders.Cache)
		defer sound.Close()
		row("sound", fmt.Sprintf("%d Hz, latency %d ms", audio.Rate, sound.Latency().Milliseconds()), sound.Err())

		midiPorts, err := ports.Names()
		row("midi", deviceList(midiPorts), err)

		if noWindow != nil {
			row("gamepads", "none can be used with no window", nil)
		} else {
			gamepads, err := window.Gamepads()
			row("gamepads", deviceList(gamepads), err)
		}

		instruments, err := c.bank()
		row("instruments", fmt.Sprint(instruments), err)
		row("settings", player.folders.Settings(), player.err)
		row("cache", player.folders.Cache, player.err)
	})
}

func deviceList(names []string) string {
	return cmp.Or(strings.Join(names, ", "), "none plugged in")
}
