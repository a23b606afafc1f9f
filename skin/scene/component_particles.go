package scene

import (
	"math"

	"github.com/stavefall/stavefall/skin/draw"
)

func init() {
	Register(Kind{Tag: "particles", Stage: Painting, Doc: "Sprites that appear at random in the box, drift and fade.", Build: buildParticles})
}

func buildParticles(a *Attrs) Component {
	pick, paint := a.Sprite("sprite", "spark", "what each one looks like"), a.Paint("add")
	count := min(int(a.Number("count", "30", "how many at once, up to 2000")), maxParticles)
	size, life := a.Number("size", "12", "the width of the largest"), max(1, a.Duration("ms", "3000", "how long each lasts"))
	drift := draw.Vec{X: a.Number("x", "0", "how far the fastest drifts right"), Y: a.Number("y", "0", "how far the fastest drifts down")}
	on := a.Value("on", "", "an event that throws them all at once, outward from the box's middle; without one they come for ever", EventType)
	return Func(func(p *Pen) {
		sprite := pick()
		if on != nil && on.event.Progress(p.Now, life) == 1 {
			return
		}
		for i := 0; i < count && sprite != nil && p.spend(1); i++ {
			lives, age := math.Modf(float64(p.Now.Abs())/float64(life) + float64(scatter(i, 0)))
			seed, t, spread := i+count*int(lives), float32(age), float32(1)
			if on != nil {
				seed, t = i+int(on.event.at.Milliseconds()), easeOut(on.event.Progress(p.Now, life))
				spread = t
			}
			depth := mix(0.35, 1, scatter(seed, 1)) // nearer ones are larger and faster
			at := p.Box.At(draw.Vec{X: mix(0.5, scatter(seed, 2), spread), Y: mix(0.5, scatter(seed, 3), spread)})
			at.X, at.Y = at.X+drift.X*depth*t, at.Y+drift.Y*depth*t
			p.Sprite(sprite, sprite.At(at, p.crisp(sprite, size*depth)), paint.On(sprite, draw.White).Faded(4*t*(1-t)))
		}
	})
}
