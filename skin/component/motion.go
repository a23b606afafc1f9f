package component

import (
	"math"

	"github.com/stavefall/stavefall/skin/scene"
)

// The components that move, turn, scale and fade an entity.
func init() {
	scene.Register(scene.Kind{
		Tag: "animate", Stage: scene.Shaping, Build: buildAnimate,
		Doc: "Moves, scales, turns and fades the entity over time. Each attribute lists values that are passed through " +
			"at even steps, and the last one stays. A single value does not change.",
	})
	scene.Register(scene.Kind{
		Tag: "transform", Stage: scene.Shaping, Build: buildTransform,
		Doc: "Turns, scales and fades the entity and its children about its anchor, by a fixed amount or by a value.",
	})
}

// easings change the pace of an animation. Each maps 0 to 0 and 1 to 1.
var easings = map[string]func(float32) float32{
	"linear": func(t float32) float32 { return t },
	"in":     func(t float32) float32 { return t * t * t },
	"out":    easeOut,
	"in-out": func(t float32) float32 { return t * t * (3 - 2*t) },
}

func easeOut(t float32) float32 { return 1 - (1-t)*(1-t)*(1-t) }

func buildAnimate(a *scene.Attrs) scene.Component {
	on := a.Value("on", "", "the event that starts it; without one it repeats for ever", scene.EventType)
	length := max(1, a.Duration("ms", "200", "how long it takes, in milliseconds"))
	tempo := readTempoLock(a, "how many of the song's beats it takes, in place of `ms`; it then repeats with the music")
	if tempo.locked() && on != nil {
		a.Fail(`beats="…" repeats with the music, so it cannot have on="…": use ms="…" with an event`)
	}
	ease := easings[a.Option("ease", "how its pace changes", "linear", "in", "out", "in-out")]
	x := keyframes(a.Numbers("x", "0", "distances to the right"))
	y := keyframes(a.Numbers("y", "0", "distances down"))
	scale := keyframes(a.Numbers("scale", "1", "sizes, where 1 is its own"))
	rotate := keyframes(a.Numbers("rotate", "0", "clockwise turns, in degrees"))
	opacity := keyframes(a.Numbers("opacity", "1", "opacities, from 0 to 1"))
	stretch := keyframes(a.Numbers("stretch", "1", "heights of the box, where 1 is its own"))
	varies := a.Flag("vary", "whether each event multiplies `x`, `y` and `rotate` by a random number from -1 to 1")
	if min(len(x), len(y), len(stretch), len(scale), len(rotate), len(opacity)) == 0 {
		a.Fail("<animate> has an attribute with no numbers in it")
		return nil
	}
	if a.Still() {
		x, y = x.last(), y.last()
		scale = scale.last()
		stretch = stretch.last()
		rotate = rotate.last()
		if opacity.at(1) > 0 { // something that fades away must still appear first
			opacity = opacity.last()
		}
	}
	return scene.Func(func(p *scene.Pen) {
		t := float32(p.Ambient().Abs()%length) / float32(length)
		if on != nil {
			t = on.Event().Progress(p.Now, length)
		}
		if tempo.locked() {
			t = tempo.phase()
		}
		t = ease(t)
		amount := float32(1)
		if varies && on != nil {
			amount = mix(-1, 1, random(int(on.Event().At().Milliseconds()), 0))
		}
		p.Box.X += amount * x.at(t)
		p.Box.Y += amount * y.at(t)
		growth := p.Box.H * (stretch.at(t) - 1)
		p.Box.Y -= growth * p.Anchor.Y
		p.Box.H += growth
		zoom := scale.at(t)
		angle := radians(amount * rotate.at(t))
		if zoom != 1 || angle != 0 {
			p.Transform(zoom, angle)
		}
		p.Tint = p.Tint.Faded(opacity.at(t))
		p.Done = opacity.at(t) <= 0
	})
}

func buildTransform(a *scene.Attrs) scene.Component {
	rotate := keyframes(a.Numbers("rotate", "0", "a clockwise turn in degrees, or several for `value` to move through"))
	scale := keyframes(a.Numbers("scale", "1", "a size, where 1 is its own, or several for `value` to move through"))
	opacity := keyframes(a.Numbers("opacity", "1", "an opacity from 0 to 1, or several for `value` to move through"))
	value := a.Value("value", "", "the value that moves through the turns, sizes and opacities", scene.NumberType)
	low := a.Number("min", "0", "the number that gives the first of each")
	high := a.Number("max", "1", "the number that gives the last of each")
	empty := min(len(rotate), len(scale), len(opacity)) == 0
	several := max(len(rotate), len(scale), len(opacity)) > 1
	if empty || (several && value == nil && !a.Failed()) {
		a.Fail(`rotate, scale and opacity each need one number, or several and value="…"`)
	}
	return scene.Func(func(p *scene.Pen) {
		var t float32
		if value != nil {
			t = shareOf(value.Number(), low, high)
		}
		p.Transform(scale.at(t), radians(rotate.at(t)))
		p.Tint = p.Tint.Faded(opacity.at(t))
		p.Done = opacity.at(t) <= 0
	})
}

func radians(degrees float32) float32 { return degrees * math.Pi / 180 }

// keyframes are values at even steps from the start of an animation to its end.
type keyframes []float32

// last returns keyframes that stay on the last value.
func (k keyframes) last() keyframes { return k[len(k)-1:] }

// at returns the value at a time from 0 to 1.
func (k keyframes) at(t float32) float32 {
	position := t * float32(len(k)-1)
	if i := int(position); i < len(k)-1 {
		return mix(k[i], k[i+1], position-float32(i))
	}
	return k[len(k)-1]
}
