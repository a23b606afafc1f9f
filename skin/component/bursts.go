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
			"if it is animated, plays once. Hits and held notes throw `spark`s, and `hold-light` shows while a note is held. " +
			"A mine that goes off shows `mine-burst`.",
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
	burst, flash, spark, holdLight, explosion *laneSprites

	paint      scene.Paint
	stance     stance
	layer      int // of the skin that it is written in
	length     time.Duration
	scale      keyframes
	sparks     int
	throw      float32
	laneScales []float32
	fade       keyframes // empty to leave it to the sprite

	holdScales              []float32
	holdFadeIn, holdFadeOut time.Duration
	flashLength             time.Duration
}

func buildBursts(a *scene.Attrs) scene.Component {
	b := &bursts{
		burst:       newLaneSprites(a, "burst"),
		flash:       newLaneSprites(a, "hit-flash"),
		spark:       newLaneSprites(a, "spark"),
		holdLight:   newLaneSprites(a, "hold-light"),
		explosion:   newLaneSprites(a, "mine-burst"),
		paint:       a.Paint("add"),
		stance:      readStance(a),
		layer:       a.Layer(),
		length:      max(1, a.Duration("ms", "360", "how long a burst lasts, in milliseconds")),
		scale:       a.Numbers("scale", "1.3 2.6", "the widths that a burst passes through, in lanes"),
		sparks:      min(int(a.Number("sparks", "12", "how many sparks a perfect hit throws")), maxSparks),
		throw:       a.Number("throw", "150", "how far the sparks fly"),
		laneScales:  a.Numbers("lane-scale", "1", "what multiplies the width of a burst, or one number for each lane"),
		fade:        a.Numbers("fade", "", "the opacities that a burst passes through, however good the hit was"),
		flashLength: a.Duration("flash-ms", "0", "how long `hit-flash` shows after a hit, two lanes wide, in milliseconds"),
		holdScales:  a.Numbers("hold-scale", "1.5", "the width of `hold-light` in lanes, or one for each lane"),
		holdFadeIn:  a.Duration("hold-in", "0", "how long `hold-light` takes to appear, in milliseconds"),
		holdFadeOut: a.Duration("hold-out", "0", "how long `hold-light` takes to fade, in milliseconds"),
	}
	if len(b.scale) == 0 {
		a.Fail("scale needs a number")
	}
	return inPlayfield(a, func(p *scene.Pen, f *playfield) {
		for _, sprites := range [...]*laneSprites{b.burst, b.flash, b.spark, b.holdLight, b.explosion} {
			sprites.prepare(f)
		}
		for i, lane := range f.Lanes {
			if age := lane.Hit.Progress(p.Now, b.length); age < 1 {
				b.drawHit(p, f, i, age)
			}
			b.drawHoldLight(p, f, i)
			if lane.Holding {
				b.drawHoldSparks(p, f, i)
			}
			if age := lane.Exploded.Progress(p.Now, b.length); age < 1 {
				b.drawSwelling(p, f, b.explosion.forLane(f, i), i, age, draw.White, 1)
			}
		}
	})
}

// drawHit draws the burst and the sparks of a lane's last hit, at an age from 0 to 1.
func (b *bursts) drawHit(p *scene.Pen, f *playfield, lane int, age float32) {
	hitAt := f.Lanes[lane].Hit.At()
	strength := f.Lanes[lane].Strength
	if flashAge := f.Lanes[lane].Hit.Progress(p.Now, b.flashLength); flashAge < 1 {
		flash := b.flash.forLane(f, lane)
		color := b.paint.On(flash.sprite, whitened(f.color(lane), 0.8-2*flashAge))
		b.drawOnLine(p, f, flash, lane, 0, 2, color.Faded((1-flashAge)*(1-flashAge)*mix(0.4, 1, strength)))
	}
	b.drawSwelling(p, f, b.burst.forLane(f, lane), lane, age, whitened(f.color(lane), 1-2*age), mix(0.5, 1, strength))
	for i := range int(float32(b.sparks) * strength) {
		b.drawSpark(p, f, lane, i+int(hitAt.Milliseconds()), age)
	}
}

// drawSwelling draws a sprite that swells and fades from an opacity or, if it is animated, plays once.
func (b *bursts) drawSwelling(p *scene.Pen, f *playfield, l *look, lane int, age float32, color draw.Color, opacity float32) {
	if l.sprite == nil {
		return
	}
	opacity *= 1 - age
	if len(l.sprite.Frames) > 1 { // its frames do the fading
		opacity = 1
	}
	if len(b.fade) > 0 {
		opacity = b.fade.at(age)
	}
	since := frameTime(l.sprite, age)
	scale := b.scale.at(easeOut(age)) * cycle(b.laneScales, f.order.index(lane), 1)
	b.drawOnLine(p, f, l, lane, since, scale, b.paint.On(l.sprite, color).Faded(opacity))
}

func (b *bursts) drawHoldLight(p *scene.Pen, f *playfield, lane int) {
	changed := f.Lanes[lane].HoldChanged
	opacity := 1 - changed.Progress(p.Now, b.holdFadeOut)
	if f.Lanes[lane].Holding {
		opacity = changed.Progress(p.Now, b.holdFadeIn)
	}
	// A light is shaped for its own skin's notes, so the bursts of a pack above do not borrow it.
	if light := b.holdLight.forLane(f, lane); opacity > 0 && light.sprite != nil && light.sprite.Layer >= b.layer {
		scale := cycle(b.holdScales, f.order.index(lane), 1)
		b.drawOnLine(p, f, light, lane, p.Ambient(), scale, b.paint.On(light.sprite, f.color(lane)).Faded(opacity))
	}
}

// drawOnLine draws a look on a lane's hit line, so many lanes wide. For open notes, that is on every lane.
func (b *bursts) drawOnLine(p *scene.Pen, f *playfield, l *look, lane int, since time.Duration, scale float32, color draw.Color) {
	if l.sprite == nil {
		return
	}
	for shown := range f.Lanes {
		if !f.order.isOpen(shown) && (shown == lane || f.order.isOpen(lane)) {
			f.drawFrame(p, l, b.stance, since, f.at(shown, 0), f.width(shown)*scale, color)
		}
	}
}

func (b *bursts) drawHoldSparks(p *scene.Pen, f *playfield, lane int) {
	for i := range b.sparks / 2 {
		generation, age := lifeCycle(p.Ambient(), b.length, random(i, lane))
		b.drawSpark(p, f, lane, i+b.sparks*generation, age)
	}
}

func (b *bursts) drawSpark(p *scene.Pen, f *playfield, lane, seed int, age float32) {
	spark := b.spark.forLane(f, lane)
	if spark.sprite == nil {
		return
	}
	distance := b.throw * mix(0.3, 1, random(seed, traitSpeed+lane)) * easeOut(age)
	angle := mix(-0.9, 0.9, random(seed, traitDirection+lane))
	flight := draw.Vec{Y: distance}.Turned(angle)
	if !f.rising { // sparks fly back up the lane
		flight.Y = -flight.Y
	}
	origin := f.at(lane, 0)
	origin.X += f.laneWidth * mix(-0.3, 0.3, random(seed, traitOffset+lane))
	upright, at, _ := p.Upright(origin) // sparks fly through the air, and not along the lanes' surface
	at = at.Plus(flight.Turned(f.plane.Angle))
	width := p.CrispWidth(spark.sprite, p.SizeOf(spark.sprite).X*mix(1, 0.5, age))
	color := b.paint.On(spark.sprite, whitened(f.color(lane), 0.5)).Times(spark.tint)
	upright.Sprite(spark.sprite, spark.sprite.At(at, width), color.Faded(1-age*age))
}
