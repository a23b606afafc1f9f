package scene

import (
	"math"
	"time"

	"github.com/stavefall/stavefall/skin/draw"
)

func init() {
	Register(Kind{Tag: "bursts", Stage: Painting, Build: buildBursts, Doc: "In a playfield: the sprite `burst` swelling from each hit, " +
		"with `spark`s thrown from it and from held notes, in the lane's colour. An animated burst plays once. " +
		"`hold-light` shows while a note is held."})
}

type bursts struct {
	burst, spark, held *laneSprites
	paint              Paint
	length             time.Duration
	scale              keyframes
	sparks             int
	throw, heldScale   float32
}

func buildBursts(a *Attrs) Component {
	b := bursts{
		burst: a.laneSprites("burst"), spark: a.laneSprites("spark"), paint: a.Paint("add"),
		length: max(1, a.Duration("ms", "360", "how long a burst lasts")), scale: a.Numbers("scale", "1.3 2.6", "its widths as it goes, in lanes"),
		sparks: min(int(a.Number("sparks", "12", "how many a perfect hit throws")), 100), throw: a.Number("throw", "150", "how far they fly"),
		held: a.laneSprites("hold-light"), heldScale: a.Number("hold-scale", "1.5", "the width of `hold-light`, in lanes"),
	}
	if len(b.scale) == 0 {
		a.Fail("scale needs a number")
	}
	return inField(func(p *Pen, f *playfield) {
		for i, lane := range f.Lanes {
			if t := lane.Hit.Progress(p.Now, b.length); t < 1 {
				b.drawBurst(p, f, i, t)
			}
			if light := b.held.of(f, i); lane.Holding {
				f.stand(p, light, i, 0, b.heldScale, b.paint.On(light, f.color(i)))
			}
			for k := 0; lane.Holding && k < b.sparks/2; k++ {
				lives, t := math.Modf(float64(p.Now.Abs())/float64(b.length) + float64(scatter(k, i)))
				b.drawSpark(p, f, i, k+b.sparks*int(lives), float32(t))
			}
		}
	})
}

func (b *bursts) drawBurst(p *Pen, f *playfield, lane int, t float32) {
	hit := f.Lanes[lane]
	if sprite := b.burst.of(f, lane); sprite != nil {
		since, light := p.Now-hit.Hit.at, (1-t)*mix(0.5, 1, hit.Strength)
		if len(sprite.Frames) > 1 { // its frames do the fading
			since, light = time.Duration(t*float32(sprite.Length())), 1
		}
		area := sprite.At(f.at(lane, 0), p.crisp(sprite, f.width(lane)*b.scale.at(easeOut(t))))
		p.Image(sprite.Frame(since), area, b.paint.On(sprite, whitened(f.color(lane), 1-2*t)).Faded(light), f.Upward)
	}
	for k := range int(float32(b.sparks) * hit.Strength) {
		b.drawSpark(p, f, lane, k+int(hit.Hit.at/time.Millisecond), t)
	}
}

func (b *bursts) drawSpark(p *Pen, f *playfield, lane, seed int, t float32) {
	sprite := b.spark.of(f, lane)
	if sprite == nil {
		return
	}
	flight := draw.Vec{Y: b.throw * mix(0.3, 1, scatter(seed, lane)) * easeOut(t)}.Turned(mix(-0.9, 0.9, scatter(seed, lane+100)))
	if !f.Upward {
		flight.Y = -flight.Y
	}
	at := f.at(lane, 0)
	at.X, at.Y = at.X+flight.X+f.laneWidth*mix(-0.3, 0.3, scatter(seed, lane+200)), at.Y+flight.Y
	p.Sprite(sprite, sprite.At(at, p.crisp(sprite, p.SizeOf(sprite).X*mix(1, 0.5, t))), b.paint.On(sprite, whitened(f.color(lane), 0.5)).Faded(1-t*t))
}

// whitened returns an opaque colour moved a share of the way to white; none if the share is negative.
func whitened(c draw.Color, share float32) draw.Color {
	share = max(0, share)
	return draw.Color{R: mix(c.R, 1, share), G: mix(c.G, 1, share), B: mix(c.B, 1, share), A: c.A}
}
