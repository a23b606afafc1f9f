package component

import (
	"time"

	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

func init() {
	scene.Register(scene.Kind{
		Tag: "bursts", Stage: scene.Painting, Build: buildBursts,
		Doc: "In a playfield: draws the effects of a hit, in the lane's colour. The sprite `burst` swells and fades or, " +
			"if it is animated, plays once. Hits and held notes throw `spark`s, and `hold-light` shows while a note is held.",
	})
}

const maxSparks = 100

// The traits that are random for each spark. The lane is added to them, so that lanes differ.
const (
	traitSpeed     = 0
	traitDirection = 100
	traitOffset    = 200
)

type bursts struct {
	burst, spark, holdLight *laneSprites

	paint     scene.Paint
	length    time.Duration
	scale     keyframes
	sparks    int
	throw     float32
	holdScale float32
}

func buildBursts(a *scene.Attrs) scene.Component {
	b := &bursts{
		burst:     newLaneSprites(a, "burst"),
		spark:     newLaneSprites(a, "spark"),
		holdLight: newLaneSprites(a, "hold-light"),
		paint:     a.Paint("add"),
		length:    max(1, a.Duration("ms", "360", "how long a burst lasts, in milliseconds")),
		scale:     a.Numbers("scale", "1.3 2.6", "the widths that a burst passes through, in lanes"),
		sparks:    min(int(a.Number("sparks", "12", "how many sparks a perfect hit throws")), maxSparks),
		throw:     a.Number("throw", "150", "how far the sparks fly"),
		holdScale: a.Number("hold-scale", "1.5", "the width of `hold-light`, in lanes"),
	}
	if len(b.scale) == 0 {
		a.Fail("scale needs a number")
	}
	return inPlayfield(a, func(p *scene.Pen, f *playfield) {
		for i, lane := range f.Lanes {
			if age := lane.Hit.Progress(p.Now, b.length); age < 1 {
				b.drawHit(p, f, i, age)
			}
			light := b.holdLight.forLane(f, i) // looked up before the first hold, so that play does not allocate
			if lane.Holding {
				f.drawAt(p, light, i, 0, b.holdScale, b.paint.On(light, f.color(i)))
				b.drawHoldSparks(p, f, i)
			}
		}
	})
}

// drawHit draws the burst and the sparks of a lane's last hit, at an age from 0 to 1.
func (b *bursts) drawHit(p *scene.Pen, f *playfield, lane int, age float32) {
	hitAt := f.Lanes[lane].Hit.At()
	strength := f.Lanes[lane].Strength
	if sprite := b.burst.forLane(f, lane); sprite != nil {
		opacity := (1 - age) * mix(0.5, 1, strength)
		if len(sprite.Frames) > 1 { // its frames do the fading
			opacity = 1
		}
		frame := sprite.Frame(time.Duration(age * float32(sprite.Length())))
		area := sprite.At(f.at(lane, 0), p.CrispWidth(sprite, f.width(lane)*b.scale.at(easeOut(age))))
		p.Image(frame, area, b.paint.On(sprite, whitened(f.color(lane), 1-2*age)).Faded(opacity), f.Upward)
	}
	for i := range int(float32(b.sparks) * strength) {
		b.drawSpark(p, f, lane, i+int(hitAt.Milliseconds()), age)
	}
}

func (b *bursts) drawHoldSparks(p *scene.Pen, f *playfield, lane int) {
	for i := range b.sparks / 2 {
		generation, age := lifeCycle(p.Ambient(), b.length, random(i, lane))
		b.drawSpark(p, f, lane, i+b.sparks*generation, age)
	}
}

func (b *bursts) drawSpark(p *scene.Pen, f *playfield, lane, seed int, age float32) {
	sprite := b.spark.forLane(f, lane)
	if sprite == nil {
		return
	}
	distance := b.throw * mix(0.3, 1, random(seed, traitSpeed+lane)) * easeOut(age)
	angle := mix(-0.9, 0.9, random(seed, traitDirection+lane))
	flight := draw.Vec{Y: distance}.Turned(angle)
	if !f.Upward { // sparks fly back up the lane
		flight.Y = -flight.Y
	}
	offset := f.laneWidth * mix(-0.3, 0.3, random(seed, traitOffset+lane))
	origin := f.at(lane, 0)
	at := draw.Vec{X: origin.X + flight.X + offset, Y: origin.Y + flight.Y}
	width := p.CrispWidth(sprite, p.SizeOf(sprite).X*mix(1, 0.5, age))
	p.Sprite(sprite, sprite.At(at, width), b.paint.On(sprite, whitened(f.color(lane), 0.5)).Faded(1-age*age))
}
