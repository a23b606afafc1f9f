package play

import (
	"time"

	"github.com/gopxl/beep/v2"

	"github.com/stavefall/stavefall/internal/audio/stems"
)

// longestEffect is the most that is decoded of one of a skin's sounds.
const longestEffect = 5 * time.Second

// Sound plays one of the skin's sounds, if the skin has it.
func (g *Game) Sound(name string) {
	if effect := g.speaker.effects[name]; effect != nil {
		g.Transport.PlayEffect(effect.Streamer(0, effect.Len()))
	}
}

// speaker looks after the sound that belongs to no song: the skin's effects, the volumes and the device's health.
type speaker struct {
	effects       map[string]*beep.Buffer // by name
	musicVolume   int                     // percent, as the transport was last told
	effectsVolume int
	silent        bool // the player has been told that there is no sound
}

func newSpeaker() speaker { return speaker{musicVolume: 100, effectsVolume: 100} }

// loadEffects decodes the sounds of the game's skin.
func (s *speaker) loadEffects(g *Game) {
	s.effects = map[string]*beep.Buffer{}
	for name, file := range g.Skin.Sounds() {
		err := catchPanic(func() (err error) {
			s.effects[name], err = stems.Decode("sounds/"+name, file, longestEffect)
			return err
		})
		if err != nil {
			g.Fail("notice.skin", err)
		}
	}
}

// update follows the volume settings, and tells the player when the sound device fails.
func (s *speaker) update(g *Game) {
	if s.musicVolume != g.Settings.MusicVolume {
		s.musicVolume = g.Settings.MusicVolume
		g.Transport.SetVolume(gain(s.musicVolume))
	}
	if s.effectsVolume != g.Settings.EffectsVolume {
		s.effectsVolume = g.Settings.EffectsVolume
		g.Transport.SetEffectsVolume(gain(s.effectsVolume))
	}
	err := g.SoundErr()
	if err != nil && !s.silent {
		g.Fail("notice.silent", err)
	}
	s.silent = err != nil
}

// gain turns a volume setting into an amplitude. Squaring makes equal steps sound about equally large.
func gain(percent int) float64 { return float64(percent*percent) / (100 * 100) }
