package play

import (
	"time"

	"github.com/stavefall/stavefall/internal/input/ports"
	"github.com/stavefall/stavefall/play/profile"
)

// instrumentOutput looks after the MIDI output: it follows the settings, and tells the player when the port is lost or back.
type instrumentOutput struct {
	choice ports.Choice // as the output was last told
	lights ports.Lights
	state  ports.State // as the player was last told
}

// MIDIOutputs returns the name of each MIDI output that is plugged in. The caller must not change the list.
func (g *Game) MIDIOutputs() []string {
	if g.MIDI == nil {
		return nil
	}
	return g.MIDI.Status().Ports
}

// LightKeys lights the keys of some pitches on the player's instrument, if they have turned its guide lights on.
// It puts out all others.
func (g *Game) LightKeys(pitches ...int) {
	var lights ports.Lights
	for _, pitch := range pitches {
		if pitch >= 0 && pitch < len(lights) {
			lights[pitch] = true
		}
	}
	if g.MIDI != nil && lights != g.instrument.lights {
		g.instrument.lights = lights
		g.MIDI.Light(lights)
	}
}

func midiChoice(settings *profile.Settings) ports.Choice {
	return ports.Choice{
		Port:          settings.MIDIOutput,
		Accompaniment: settings.MIDIAccompaniment,
		Metronome:     settings.MIDIMetronome,
		Lights:        settings.MIDILights,
		LightsChannel: uint8(settings.MIDILightsChannel-1) & 15,
		SoundOffset:   time.Duration(settings.SoundOffsetMS) * time.Millisecond,
	}
}

func (i *instrumentOutput) update(g *Game) {
	if g.MIDI == nil {
		return
	}
	if choice := midiChoice(&g.Settings); choice != i.choice {
		i.choice = choice
		g.MIDI.Choose(choice)
	}
	state := g.MIDI.Status().State
	switch {
	case state == i.state:
	case state == ports.Unplugged:
		g.Notify("notice.midi-unplugged", i.choice.Port)
	case state == ports.Failed:
		g.Notify("notice.midi-failed", i.choice.Port)
	case state == ports.Sending && i.state != ports.Unused:
		g.Notify("notice.midi-back", i.choice.Port)
	}
	i.state = state
}
