package play

import (
	"time"

	"github.com/gopxl/beep/v2"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/internal/audio/decode"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/profile"
)

// longestEffect is the most that is decoded of one of a skin's sounds.
const longestEffect = 5 * time.Second

// Sound plays one of the skin's sounds, if the skin has it.
func (g *Game) Sound(name string) {
	if effect := g.speaker.effects[name]; effect != nil {
		g.Transport.PlayEffect(effect.Streamer(0, effect.Len()))
	}
}

// songSounds reports whether the transport is playing a song, a preview or a metronome.
func (g *Game) songSounds() bool {
	return g.Transport.Position(g.Clock.Heard(g.now)).Playing //nolint:forbidigo // it only asks, and of whichever conductor's song
}

// SoundOutput is what a game needs of an *audio.Output to offer a choice of devices.
type SoundOutput interface {
	Choose(audio.Choice)
	Status() audio.Status
	Latency() time.Duration
}

// SoundChoice returns the device and the buffer that some settings choose.
func SoundChoice(settings profile.Settings) audio.Choice {
	return audio.Choice{Device: settings.SoundDevice, Buffer: settings.SoundBuffer}
}

// SoundStatus returns what the sound is playing on. It is zero in a game that has no Output.
func (g *Game) SoundStatus() audio.Status {
	if g.Output == nil {
		return audio.Status{}
	}
	return g.Output.Status()
}

// speaker looks after the sound that belongs to no song: the skin's effects, the volumes and the device.
type speaker struct {
	effects       map[string]*beep.Buffer // by name
	musicVolume   int                     // percent, as the transport was last told
	effectsVolume int
	choice        audio.Choice // as the output was last told
	device        string       // the latest one that played, whose offsets are in use
	dormant       bool         // nobody is at the game, and nothing sounds in it
	silent        bool         // the player has been told that there is no sound
}

func newSpeaker(settings profile.Settings) speaker {
	return speaker{musicVolume: 100, effectsVolume: 100, choice: SoundChoice(settings)}
}

// loadEffects decodes the sounds of the game's skin.
func (s *speaker) loadEffects(g *Game) {
	s.effects = map[string]*beep.Buffer{}
	for name, file := range g.Skin.Sounds() {
		err := catchPanic(func() (err error) {
			s.effects[name], err = decode.Short("sounds/"+name, file, longestEffect)
			return err
		})
		if err != nil && !decode.IsEmpty(file) { // an empty file is the usual way to silence a sound
			g.Fail("notice.skin", err)
		}
	}
}

// update follows the sound settings, and tells the player when the sound device changes or fails.
func (s *speaker) update(g *Game) {
	if s.musicVolume != g.Settings.MusicVolume {
		s.musicVolume = g.Settings.MusicVolume
		g.Transport.SetVolume(gain(s.musicVolume))
	}
	if s.effectsVolume != g.Settings.EffectsVolume {
		s.effectsVolume = g.Settings.EffectsVolume
		g.Transport.SetEffectsVolume(gain(s.effectsVolume))
	}
	choice := SoundChoice(g.Settings)
	choice.Idle = s.dormant
	if choice != s.choice && g.Output != nil {
		s.choice = choice
		g.Output.Choose(choice)
	}
	s.followDevice(g)
}

// followDevice pauses a song if the sound is lost or has moved, and takes up the offsets of the device that is playing.
func (s *speaker) followDevice(g *Game) {
	err := g.SoundErr()
	device := g.SoundStatus().Device
	switch {
	case err != nil && !s.silent:
		if s.device != "" {
			s.interrupt(g, input.Blur) // as for any other device that is lost
		}
		g.Fail("notice.silent", err)
	case err == nil && device != "" && (device != s.device || s.silent):
		if device != s.device {
			s.interrupt(g, input.Reroute) // first, so that a song stops by the offsets that it was played with
		}
		if s.device != "" || s.silent {
			g.Notify("notice.sound-device", device)
		}
		s.device = device
		g.Settings.UseSoundDevice(device)
	}
	s.silent = err != nil
}

func (*speaker) interrupt(g *Game, kind input.Kind) {
	if !g.Done() {
		g.Top().Handle(input.Event{At: g.now, Kind: kind})
	}
}

// gain turns a volume setting into an amplitude. Squaring makes equal steps sound about equally large.
func gain(percent int) float64 { return float64(percent*percent) / (100 * 100) }
