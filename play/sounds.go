package play

import (
	"time"

	"github.com/gopxl/beep/v2"
	"github.com/gopxl/beep/v2/effects"

	"github.com/stavefall/stavefall/audio/stems"
)

// sounds are the skin's, decoded, by name.
type sounds map[string]*beep.Buffer

const longestSound = 5 * time.Second

// Sound plays one of the skin's sounds, if it has it, at the volume set for effects.
func (g *Game) Sound(name string) {
	if sound, volume := g.sounds[name], g.Settings.EffectsVolume; sound != nil && volume > 0 {
		g.Transport.PlayEffect(&effects.Gain{Streamer: sound.Streamer(0, sound.Len()), Gain: float64(volume)/100 - 1})
	}
}

func (g *Game) loadSounds() {
	g.sounds = sounds{}
	for name, file := range g.Skin.Sounds() {
		var err error
		if g.sounds[name], err = stems.Decode("sounds/"+name, file, longestSound); err != nil {
			g.Fail("notice.skin", err)
		}
	}
}
