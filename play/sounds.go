package play

import (
	"bytes"
	"fmt"
	"time"

	"github.com/gopxl/beep/v2"
	"github.com/gopxl/beep/v2/wav"

	"github.com/stavefall/stavefall/audio"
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
		streamer, format, err := wav.Decode(bytes.NewReader(file))
		if err != nil {
			g.Fail("notice.skin", fmt.Errorf("sounds/%s: %w", name, err))
			continue
		}
		frames := min(len(file)/format.Width(), format.SampleRate.N(longestSound)) // the decoder never ends on a truncated file
		g.sounds[name] = beep.NewBuffer(beep.Format{SampleRate: audio.Rate, NumChannels: 2, Precision: 2})
		g.sounds[name].Append(beep.Resample(3, format.SampleRate, audio.Rate, beep.Take(frames, streamer)))
	}
}
