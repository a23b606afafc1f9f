package component

import (
	"math"
	"time"

	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

func init() {
	scene.Register(scene.Kind{
		Tag: "particles", Stage: scene.Painting, Build: buildParticles,
		Doc: "Draws sprites that appear at random in the box, drift and fade.",
	})
}

const maxParticles = 2000

// The traits that are random for each particle.
const (
	traitStart = iota
	traitNearness
	traitX
	traitY
)

type particles struct {
	sprite func() *scene.Sprite
	paint  scene.Paint
	count  int
	size   float32
	life   time.Duration
	drift  draw.Vec
	on     *scene.Value // nil if they come for ever
}

func buildParticles(a *scene.Attrs) scene.Component {
	return &particles{
		sprite: a.Sprite("sprite", "spark", "the sprite of each particle"),
		paint:  a.Paint("add"),
		count:  min(int(a.Number("count", "30", "how many there are at once, up to 2000")), maxParticles),
		size:   a.Number("size", "12", "the width of the largest"),
		life:   max(1, a.Duration("ms", "3000", "how long each lasts, in milliseconds")),
		drift: draw.Vec{
			X: a.Number("x", "0", "how far the fastest drifts right"),
			Y: a.Number("y", "0", "how far the fastest drifts down"),
		},
		on: a.Value("on", "", "an event that throws them all at once from the box's middle; without one they keep coming",
			scene.EventType),
	}
}

func (ps *particles) Draw(p *scene.Pen) {
	sprite := ps.sprite()
	if sprite == nil || (ps.on != nil && ps.on.Event().Progress(p.Now, ps.life) == 1) {
		return
	}
	for i := 0; i < ps.count && p.Spend(1); i++ {
		if ps.on == nil {
			generation, age := lifeCycle(p.Ambient(), ps.life, random(i, traitStart))
			ps.drawOne(p, sprite, i+ps.count*generation, age, 1)
		} else {
			event := ps.on.Event()
			age := easeOut(event.Progress(p.Now, ps.life))
			ps.drawOne(p, sprite, i+int(event.At().Milliseconds()), age, age)
		}
	}
}

// drawOne draws a particle at an age from 0 to 1. Spread is how far it is from the box's middle to its own place.
func (ps *particles) drawOne(p *scene.Pen, sprite *scene.Sprite, seed int, age, spread float32) {
	nearness := mix(0.35, 1, random(seed, traitNearness)) // nearer ones are larger and faster
	at := p.Box.At(draw.Vec{X: mix(0.5, random(seed, traitX), spread), Y: mix(0.5, random(seed, traitY), spread)})
	at.X += ps.drift.X * nearness * age
	at.Y += ps.drift.Y * nearness * age
	opacity := 4 * age * (1 - age) // it fades in, and out again
	p.Sprite(sprite, sprite.At(at, p.CrispWidth(sprite, ps.size*nearness)), ps.paint.On(sprite, draw.White).Faded(opacity))
}

// lifeCycle is for a particle that is born again each time that it dies, and has a head start of a share
// of its life. It returns how many lives it has had, and its age in this one, from 0 to 1.
func lifeCycle(now, life time.Duration, headStart float32) (generation int, age float32) {
	whole, fraction := math.Modf(float64(now.Abs())/float64(life) + float64(headStart))
	return int(whole), float32(fraction)
}
