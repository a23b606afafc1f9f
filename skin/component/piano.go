package component

import (
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

func init() {
	scene.Register(scene.Kind{
		Tag: "piano", Stage: scene.Shaping, Build: buildPiano,
		Doc: "A playfield whose lanes are a piano's keys, fitted to the notes and to the width of the box. Put `<piano-lanes>`, " +
			"`<piano-notes>` and `<piano-keys>` within it; `<beat-lines>`, `<bursts>`, `<cover>` and `<on-line>` work there too.",
	})
	scene.Register(scene.Kind{
		Tag: "piano-lanes", Stage: scene.Painting, Build: buildPianoLanes,
		Doc: "In a piano: draws a stripe along each black key's lane, a line before each C and F, " +
			"and a beam over each key that is down.",
	})
}

const (
	pitches        = 128 // a piano has a lane for each MIDI pitch
	octave         = 12
	whitesInOctave = 7

	// Places within an octave.
	noteC = 0
	noteF = 5
)

var blackKeys = [octave]bool{1: true, 3: true, 6: true, 8: true, 10: true}

// keyCentres is where the middle of each key of an octave lies, in white keys. The black keys of a
// group spread away from one another, as on a real piano.
var keyCentres = [octave]float32{0.5, 0.92, 1.5, 2.08, 2.5, 3.5, 3.88, 4.5, 5, 5.5, 6.12, 6.5}

func isBlack(pitch int) bool { return blackKeys[pitch%octave] }

// keyCentre returns where the middle of a key lies, in white keys from the left edge of pitch 0.
func keyCentre(pitch int) float32 {
	return float32(pitch/octave*whitesInOctave) + keyCentres[pitch%octave]
}

// keyboard is what a piano has beyond other playfields.
type keyboard struct {
	lowest, highest int                         // the pitches on screen; both are white keys
	colors          [scene.Wrong + 1]draw.Color // by scene.Shade
}

func buildPiano(a *scene.Attrs) scene.Component {
	f := newPlayfield(a)
	f.columns = make([]column, pitches)
	f.laneColors = make([]draw.Color, pitches)
	widest := a.Number("key-width", "56", "the greatest width of a white key; keys are added on both sides until they are no wider")
	margin := a.Number("margin", "0", "the room at each side for bar numbers and pedal marks; keys are added until no note falls there")
	blackWidth := a.Number("black-width", "0.64", "a black key's width, as a share of a white one's")
	line := a.Length("line", "160", "the distance from the near end of the box to the hit line, which is the length of the keys")
	f.keyboard = &keyboard{colors: [...]draw.Color{
		scene.Given: a.Color("given", "#999", "the colour of notes that play by themselves, and of keys that play no note"),
		scene.Right: a.Color("right", "#3fe0ff", "the right hand's colour"),
		scene.Left:  a.Color("left", "#ff62c8", "the left hand's colour"),
		scene.Wrong: a.Color("wrong", "#f33", "the colour of a wrong note's key"),
	}}
	if widest <= 0 || blackWidth <= 0 || blackWidth > 1 {
		a.Fail("key-width must be above 0, and black-width above 0 and at most 1")
	}
	f.layOut = func(p *scene.Pen) {
		if len(f.Lanes) != pitches {
			return
		}
		freeShare := margin / p.Box.W
		if p.Frame.Characters { // a terminal has no columns to spare
			freeShare = 0
		}
		f.keyboard.fit(f.Keys, p.Box.W/widest, freeShare)
		f.order = laneOrder{count: pitches}
		f.enter(p, p.Box.W, line, heading{rising: f.Upward})
		f.laneWidth = f.box.W / f.keyboard.whites()
		for pitch, lane := range f.Lanes {
			f.columns[pitch] = f.keyboard.column(pitch, blackWidth)
			f.laneColors[pitch] = f.keyboard.colors[lane.Shade]
		}
	}
	return f
}

// fit chooses the keys on screen: those that are needed, and more on both sides until there are enough white ones,
// and a share of the width is free at each side.
func (k *keyboard) fit(needed scene.Keys, minWhites, freeShare float32) {
	const mostFree = 0.25
	k.lowest, k.highest = needed.Lowest, needed.Highest
	minWhites = max(minWhites, k.whites()/(1-2*min(freeShare, mostFree)))
	addBelow := true
	for k.whites() < minWhites && k.highest-k.lowest < pitches-1 {
		if addBelow {
			k.lowest = max(k.lowest-1, 0)
		} else {
			k.highest = min(k.highest+1, pitches-1)
		}
		addBelow = !addBelow
	}
	if isBlack(k.lowest) {
		k.lowest--
	}
	if isBlack(k.highest) {
		k.highest++
	}
}

// whites returns the keyboard's width in white keys.
func (k *keyboard) whites() float32 { return keyCentre(k.highest) - keyCentre(k.lowest) + 1 }

// column returns where a key lies. One that is off the screen shares the column of the key at that end,
// so that a press there still shows.
func (k *keyboard) column(pitch int, blackWidth float32) column {
	pitch = min(max(pitch, k.lowest), k.highest)
	width := float32(1)
	if isBlack(pitch) {
		width = blackWidth
	}
	return column{left: keyCentre(pitch) - keyCentre(k.lowest) + 0.5 - width/2, width: width}
}

// inPiano is inPlayfield for a component that draws only within a piano.
func inPiano(a *scene.Attrs, paint func(*scene.Pen, *playfield)) scene.Component {
	return inPlayfield(a, func(p *scene.Pen, f *playfield) {
		if f.keyboard != nil {
			paint(p, f)
		}
	})
}

func buildPianoLanes(a *scene.Attrs) scene.Component {
	beam := a.Sprite("beam", "beam", "the sprite over a key that is down")
	paint := a.Paint("add")
	beamLength := a.Number("length", "0.4", "the length of a beam, as a share of the lane")
	fade := a.Duration("ms", "160", "how long a beam takes to fade, in milliseconds")
	stripeColor := a.Color("stripe", "#00000030", "the colour of the black keys' lanes")
	lineColors := [octave]draw.Color{
		noteC: a.Color("c-line", "#ffffff28", "the colour of the line before each C"),
		noteF: a.Color("f-line", "#ffffff10", "the colour of the line before each F"),
	}
	drawBackground := func(p *scene.Pen, f *playfield) {
		for pitch := f.keyboard.lowest + 1; pitch <= f.keyboard.highest; pitch++ {
			area := f.between(pitch, 0, 1)
			if isBlack(pitch) {
				p.Fill(area, stripeColor)
			} else if color := lineColors[pitch%octave]; color.A > 0 {
				area.W = 1
				p.Fill(area, color)
			}
		}
	}
	return inPiano(a, func(p *scene.Pen, f *playfield) {
		if !p.Frame.Characters {
			drawBackground(p, f)
		}
		for pitch, lane := range f.Lanes {
			if light := keyLight(lane, p.Now, fade); light > 0 {
				f.drawStretched(p, beam(), f.between(pitch, 0, beamLength), paint.On(beam(), f.color(pitch)).Faded(light))
			}
		}
	})
}
