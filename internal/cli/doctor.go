package cli

import (
	"bufio"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/internal/display/window"
	"github.com/stavefall/stavefall/internal/input/ports"
	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/profile"
)

type doctorCommand struct{ bankFlag }

func (c *doctorCommand) Run() error {
	player := loadProfile()
	sound := audio.OpenChosenOutput(audio.NewTransport(), player.folders.Cache, play.SoundChoice(player.settings))
	defer sound.Close()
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

		sound.Settle()
		status := sound.Status()
		row("sound", fmt.Sprintf("%s, %d Hz, buffer %d frames, latency %d ms",
			status.Driver, audio.Rate, status.Buffer, sound.Latency().Milliseconds()), sound.Err())
		for _, device := range soundDevices(status, player.settings) {
			row("sound device", device, nil)
		}

		midiPorts, err := ports.Names()
		row("midi", deviceList(midiPorts), err)
		midiOutputs, err := ports.OutputNames()
		row("midi output", midiOutputList(midiOutputs, player.settings.MIDIOutput), err)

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

// soundDevices describes each device that is plugged in, playing or chosen.
func soundDevices(status audio.Status, settings profile.Settings) []string {
	names := slices.Clone(status.Devices)
	for _, name := range []string{status.Device, settings.SoundDevice} {
		if name != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	var lines []string
	for _, name := range names {
		state := ""
		switch {
		case name == status.Device:
			state = "in use; "
		case !slices.Contains(status.Devices, name):
			state = "chosen, but not plugged in; "
		case name == settings.SoundDevice:
			state = "chosen, but does not play; "
		}
		settings.UseSoundDevice(name)
		lines = append(lines, fmt.Sprintf("%s (%ssound offset %+d ms, picture offset %+d ms)", name, state, settings.SoundOffsetMS, settings.PictureOffsetMS))
	}
	return lines
}

// midiOutputList names the outputs that are plugged in, and marks the chosen one.
func midiOutputList(names []string, chosen string) string {
	names = slices.Clone(names)
	if index := slices.Index(names, chosen); index >= 0 {
		names[index] += " (chosen)"
	} else if chosen != "" {
		names = append(names, chosen+" (chosen, but not plugged in)")
	}
	return deviceList(names)
}

func deviceList(names []string) string {
	return cmp.Or(strings.Join(names, ", "), "none plugged in")
}
