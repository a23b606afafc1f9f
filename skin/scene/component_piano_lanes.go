package scene

import "github.com/stavefall/stavefall/skin/draw"

func init() {
	Register(Kind{Tag: "piano-lanes", Stage: Painting, Build: buildPianoLanes,
		Doc: "In a piano: a stripe along each black key's lane, a line before each C and F, and a beam over each key that is down."})
}

func buildPianoLanes(a *Attrs) Component {
	beam, paint := a.Sprite("beam", "beam", "the sprite over a key that is down"), a.Paint("add")
	length, fade := a.Number("length", "0.4", "how much of the lane it covers"), a.Duration("ms", "160", "how long it takes to fade")
	stripe := a.Color("stripe", "#00000030", "the colour of the black keys' lanes")
	rules := [octave]draw.Color{0: a.Color("c-line", "#ffffff28", "of the line before each C"), 5: a.Color("f-line", "#ffffff10", "and each F")}
	return inPiano(func(p *Pen, f *playfield) {
		for pitch := f.keyboard.lowest + 1; pitch <= f.keyboard.highest && !p.Frame.Characters; pitch++ {
			lane := f.between(pitch, 0, 1)
			if isBlack(pitch) {
				p.Fill(lane, stripe)
			} else if rule := rules[pitch%octave]; rule.A > 0 {
				lane.W = 1
				p.Fill(lane, rule)
			}
		}
		for pitch, lane := range f.Lanes {
			if light := lane.light(p.Now, fade); light > 0 {
				f.stretch(p, beam(), f.between(pitch, 0, length), paint.On(beam(), f.color(pitch)).Faded(light))
			}
		}
	})
}
