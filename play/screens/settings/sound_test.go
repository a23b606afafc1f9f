package settings

import (
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/profile"
)

// goTo moves down the settings until a row is selected.
func goTo(t *testing.T, g *gametest.Game, key string) {
	t.Helper()
	for range 100 {
		if g.Value("menu.label").Text() == "setting."+key {
			return
		}
		g.Tap(input.Down)
	}
	t.Fatalf("there is no row for %s", key)
}

func TestThePlayerChoosesADeviceAndABufferAndEachDeviceKeepsItsOffsets(t *testing.T) {
	output := &gametest.Output{Devices: []string{"Speakers", "Headphones"}}
	saved := profile.Defaults()
	saved.SoundOffsetMS = 20
	g := gametest.With(t, play.Config{Output: output, Settings: saved, SaveSettings: func(s profile.Settings) error {
		saved = s
		return nil
	}})
	Open(g.Game)
	goTo(t, g, "sound_device")
	g.Tap(input.Enter)
	g.ExpectWords("The system's default", "Chosen", "Speakers", "Playing", "Headphones")
	g.Tap(input.Down, input.Down, input.Enter)
	g.ExpectWords("Chosen and playing", "The sound now plays on this device")
	g.Close(g.Top())

	goTo(t, g, "sound_buffer")
	g.ExpectWords("Automatic (7 ms)")
	g.TapTimes(input.Right, 4)
	g.ExpectWords("1024 frames (21 ms)")
	if output.Choice != (audio.Choice{Device: "Headphones", Buffer: 1024}) {
		t.Errorf("the output was told %+v", output.Choice)
	}

	goTo(t, g, "sound_offset_ms")
	g.TapTimes(input.Right, 3)
	g.ExpectWords("+23 ms")
	output.Devices = []string{"Speakers"}
	g.ExpectWords("+20 ms")
	output.Devices = []string{"Speakers", "Headphones"}
	g.ExpectWords("+23 ms")
	g.Quit()
	if saved.SoundOffsetMS != 20 || !slices.Equal(saved.DeviceOffsets, []string{"23 0 @ Headphones"}) || saved.SoundDevice != "Headphones" {
		t.Errorf("saved %+v", saved)
	}
}

func TestTheListOfDevicesKeepsItsSelectionAsTheyComeAndGo(t *testing.T) {
	output := &gametest.Output{Devices: []string{"Speakers", "Screen"}}
	g := gametest.With(t, play.Config{Output: output, Settings: profile.Settings{SoundDevice: "Headphones"}})
	g.Push(newSoundDevices(g.Game, g.SoundStatus))
	g.ExpectWords("Headphones", "Chosen, but unplugged")
	output.Devices = []string{"Speakers"}
	g.RunFor(10 * ms)
	if selected := g.Value("menu.text").Text(); selected != "Headphones" || g.Shows("Screen") {
		t.Errorf("%q is selected among %q", selected, g.Words())
	}
}

func TestTheMIDIOutputIsChosenFromThosePluggedIn(t *testing.T) {
	g := gametest.New(t)
	Open(g.Game)
	piano := g.PlugInstrument()
	g.Settings.MIDIOutput = ""
	g.Click("Instrument")
	g.ExpectWords("MIDI output", "None")
	g.Tap(input.Down, input.Right)
	g.ExpectWords(gametest.Piano)

	g.Tap(input.Down, input.Right)
	piano.RunFor(time.Millisecond)
	piano.Unplug()
	piano.Scan()
	g.ExpectWords("Unplugged: " + gametest.Piano)
	if g.Settings.MIDIOutput != gametest.Piano || !g.Settings.MIDIAccompaniment {
		t.Errorf("the settings are %+v", g.Settings)
	}
}
