package scene

import "github.com/stavefall/stavefall/skin/draw"

// Cache keeps a picture of many quads that seldom changes, for Pen.Cached. The zero value is empty.
type Cache struct {
	recording draw.Recording
	of        cacheKey
	work      float32
}

// cacheKey is all that a picture depends on.
type cacheKey struct {
	version     int
	box, clip   draw.Rect
	tint        draw.Color
	scale       float32
	transform   transform
	perspective draw.Perspective
}

// Cached draws what paint draws. It calls paint only if the pen or the version is not as it was last time,
// so the version must change whenever anything else does that paint depends on.
func (p *Pen) Cached(c *Cache, version int, paint func()) {
	key := cacheKey{version, p.Box, p.Clip, p.Tint, p.Scale, p.transform, p.plane.seen}
	if key == c.of && p.Frame.Replay(&c.recording) {
		p.Spend(c.work)
		return
	}
	before := p.work
	p.Frame.Record(&c.recording, paint)
	c.of = key
	c.work = p.work - before
}
