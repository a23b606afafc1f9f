package osu

import (
	"cmp"
	"time"

	"github.com/stavefall/stavefall/skin/scene"
)

// lighting is the sizes of a stage's lights. Each is zero or empty if the skin has no image for it.
type lighting struct {
	Beam, BeamFrom   float32       // as shares of the lanes' length
	Burst, HoldLight list[float32] // widths, in lanes
}

// burstTime is how long the layout shows the light of a hit.
const burstTime = 200 * time.Millisecond

// addLighting adds the beam over a key that is down, and the lights of a hit and of a held note.
func (c *converter) addLighting(s *stage) {
	if beam := c.image(s.section, "StageLight", "mania-stage-light"); beam != nil {
		c.add(s.spriteName("beam"), paced(beam, beamFrameTime(s.section)))
		s.Beam = beam.Size().Y / s.laneLength()
		s.BeamFrom = s.place("LightPosition", 413)
	}
	if burst := c.light(s.section, "LightingN"); burst != nil {
		c.add(s.spriteName("burst"), lasting(burst, burstTime))
		s.Burst = c.lightWidths(s, burst, "LightingNWidth")
	}
	if light := c.light(s.section, "LightingL"); light != nil {
		c.add(s.spriteName("hold-light"), light)
		s.HoldLight = c.lightWidths(s, light, "LightingLWidth")
	}
}

func beamFrameTime(section Section) time.Duration {
	const usualRate, rateForZero = 60, 24
	rate := int(section.Number("LightFramePerSecond", usualRate))
	if rate <= 0 {
		rate = rateForZero
	}
	return time.Second / time.Duration(rate)
}

// light returns the image of a hit's or a hold's light, or nil. A short animation is slowed down.
func (c *converter) light(section Section, key string) *scene.Sprite {
	const shortestCycle = 170 * time.Millisecond
	sprite := c.image(section, key, key)
	if sprite == nil {
		return nil
	}
	return paced(sprite, max(usualFrameTime, shortestCycle/time.Duration(len(sprite.Frames))))
}

// lightWidths returns how many lanes wide a light is in each lane. It has its own size in a column of the usual width,
// and grows with the width that a key gives, or else with its column.
func (c *converter) lightWidths(s *stage, light *scene.Sprite, key string) []float32 {
	const scaledSince = 2.5 // an older skin's lights always have their own size
	widths := scaled(s.section.Numbers(key, s.Keys, 0), iniUnit, 0)
	for lane, column := range s.Widths {
		scale := cmp.Or(widths[lane], column) / (usualColumnWidth * iniUnit)
		if c.version < scaledSince {
			scale = 1
		}
		widths[lane] = light.Size().X * scale / column
	}
	return widths
}
