//go:build cgo && linux

package cli_test

import (
	"strings"
	"testing"

	"github.com/stavefall/stavefall/internal/testkit/rig"
)

func TestDoctorListsTheSoundDevicesWithTheirOffsets(t *testing.T) {
	t.Parallel()
	r := rig.New(t)
	r.StartSound()
	r.PlugSink("Headphones")
	r.Write("home/settings.toml", "sound_device = 'Headphones'\nsound_offset_ms = 7\ndevice_offsets = ['120 -4 @ Headphones']\n")
	var report string
	r.Await("a device to play", func() bool { // on a loaded machine, one may not start in time
		report = r.Run("stavefall", "doctor")
		return strings.Contains(report, "Headphones (in use")
	})
	for _, line := range []string{
		"sound        PulseAudio, 48000 Hz, buffer ",
		"sound device Null Output (sound offset +7 ms, picture offset +0 ms)\n",
		"sound device Headphones (in use; sound offset +120 ms, picture offset -4 ms)\n",
	} {
		if !strings.Contains(report, line) {
			t.Errorf("%q is not in\n%s", line, report)
		}
	}
}

func TestUnpluggingARealSinkPausesTheSongUntilThePlayerGoesOn(t *testing.T) {
	t.Parallel()
	r := rig.New(t)
	r.StartDisplay(320, 180)
	r.StartSound()
	unplug := r.PlugSink("Headphones")
	r.Write("home/settings.toml", "sound_device = 'Headphones'\n")
	r.Start(r.Command("stavefall", "comet", "--auto", "--speed", "0.25", "--size", "320x180", "--skin", markerSkin(r)))
	r.Await("the song", func() bool { return showing(r, "play") || showing(r, "pause") })
	unplug()
	awaitScreen(r, "pause")
	r.Await("the song to go on", func() bool {
		if showing(r, "pause") {
			r.Keys("Return")
		}
		return showing(r, "play")
	})
}
