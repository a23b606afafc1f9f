package scene

import "math"

func init() {
	Register(Kind{Tag: "animate", Stage: Shaping, Build: buildAnimate, Doc: "Moves, scales, turns and fades the entity through evenly spaced values, " +
		"and stays on the last. A single value simply holds."})
}

var eases = map[string]func(float32) float32{
	"linear": func(t float32) float32 { return t },
	"in":     func(t float32) float32 { return t * t * t },
	"out":    easeOut,
	"in-out": func(t float32) float32 { return t * t * (3 - 2*t) },
}

func buildAnimate(a *Attrs) Component {
	on := a.Value("on", "", "the event that starts it; without one it repeats for ever", EventType)
	length := max(1, a.Duration("ms", "200", "how long it takes"))
	ease := eases[a.Option("ease", "its pace", "linear", "in", "out", "in-out")]
	x, y := keyframes(a.Numbers("x", "0", "moves to the right")), keyframes(a.Numbers("y", "0", "moves down"))
	scale, rotate := keyframes(a.Numbers("scale", "1", "sizes")), keyframes(a.Numbers("rotate", "0", "turns clockwise, in degrees"))
	opacity := keyframes(a.Numbers("opacity", "1", "opacities from 0 to 1"))
	if min(len(x), len(y), len(scale), len(rotate), len(opacity)) == 0 {
		a.Fail("<animate> has an attribute with no numbers in it")
	} else if a.resources.Layout().stills(a.element.Layer) {
		x, y, scale, rotate = x.last(), y.last(), scale.last(), rotate.last()
		if opacity.at(1) > 0 { // what fades away must still come and go
			opacity = opacity.last()
		}
	}
	return Func(func(p *Pen) {
		t := float32(p.Now.Abs()%length) / float32(length)
		if on != nil {
			t = on.event.Progress(p.Now, length)
		}
		t = ease(t)
		p.Box.X += x.at(t)
		p.Box.Y += y.at(t)
		if zoom, angle := scale.at(t), rotate.at(t)*math.Pi/180; zoom != 1 || angle != 0 {
			p.Transform(zoom, angle)
		}
		p.Tint, p.Done = p.Tint.Faded(opacity.at(t)), opacity.at(t) <= 0
	})
}

type keyframes []float32

func (k keyframes) last() keyframes { return k[len(k)-1:] }

func (k keyframes) at(t float32) float32 {
	position := t * float32(len(k)-1)
	if i := int(position); i < len(k)-1 {
		return mix(k[i], k[i+1], position-float32(i))
	}
	return k[len(k)-1]
}
