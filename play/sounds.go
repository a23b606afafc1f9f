package play

import (
	"time"

	"github.com/gopxl/beep/v2"

	"github.com/stavefall/stavefall/audio/stems"
)

// sounds are the skin's, decoded, by name.
type sounds map[string]*beep.Buffer

const longestSound = 5 * time.Second

// Sound plays one of the skin's sounds, if it has it.
func (g *Game) Sound(name string) {
	if sound := g.sounds[name]; sound != nil {
		g.Transport.PlayEffect(sound.Streamer(0, sound.Len()))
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
