package cli

import (
	"bufio"
	"cmp"
	"fmt"
	"strings"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/play/display/window"
	"github.com/stavefall/stavefall/play/input/ports"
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
		listed := func(devices []string) string { return cmp.Or(strings.Join(devices, ", "), "none plugged in") }
		row("version", version(), nil)
		screen, noWindow := window.Probe()
		row("display", screen, noWindow)
		output := audio.OpenOutput(audio.NewTransport(), player.folders.Cache)
		defer output.Close()
		row("sound", fmt.Sprintf("%d Hz, latency %d ms", audio.Rate, output.Latency().Milliseconds()), output.Err())
		names, err := ports.Names()
		row("midi", listed(names), err)
		if noWindow != nil {
			row("gamepads", "none can be used with no window", nil)
		} else {
			names, err = window.Gamepads()
			row("gamepads", listed(names), err)
		}
		_, instruments, err := c.bank()
		row("instruments", instruments, err)
		row("settings", player.folders.Settings(), player.err)
		row("cache", player.folders.Cache, player.err)
	})
}
