package scene

import (
	"time"

	"github.com/stavefall/stavefall/skin/draw"
)

func init() {
	Register(Kind{Tag: "piano-keys", Stage: Painting, Build: buildPianoKeys, Doc: "In a piano: the keyboard. A key takes the colour of what " +
		"it plays, and a hint of that of a note that is waiting on it. Each C is named, and so are the computer's keys."})
}

// keyLook is how the white or the black keys are drawn.
type keyLook struct {
	up, down     func() *Sprite
	color, label draw.Color
	length       float32 // as a share of the keyboard's depth
}

type pianoKeys struct {
	white, black keyLook
	paint        Paint
	words        *keyWords
	beyond, name draw.Color
	fade         time.Duration
	resources    Resources
	labels       map[string][]byte
}

func buildPianoKeys(a *Attrs) Component {
	k := pianoKeys{
		white: keyLook{
			a.Sprite("white", "piano-white", "a white key"), a.Sprite("white-down", "piano-white-down", "and one that is down"),
			a.Color("white-color", "#fff", "tints a white key at rest"), a.Color("white-label", "#000", "of the computer key's name on it"), 1,
		},
		black: keyLook{
			a.Sprite("black", "piano-black", "a black key"), a.Sprite("black-down", "piano-black-down", "and one that is down"),
			a.Color("black-color", "#333", "tints a black key at rest"), a.Color("black-label", "#fff", "of the computer key's name on it"),
			a.Number("black-length", "0.62", "a black key's length, as a share of a white one's"),
		},
		paint: a.Paint("normal"), words: a.keyWords("18"), name: a.Color("name-color", "#888", "of the name of each C"),
		beyond: a.Color("beyond", "#888", "tints the keys that the player does not have"), fade: a.Duration("ms", "120", "how long a key's colour takes to fade"),
		resources: a.resources, labels: map[string][]byte{},
	}
	return inPiano(func(p *Pen, f *playfield) {
		var waiting [pitches]draw.Color
		for _, note := range f.Notes {
			if note.Head <= 0 && note.Tail >= 0 && !note.Struck && !note.Missed {
				waiting[note.Lane] = f.keyboard.shades[note.Shade]
			}
		}
		for _, black := range [...]bool{false, true} {
			for pitch := f.keyboard.lowest; pitch <= f.keyboard.highest; pitch++ {
				if isBlack(pitch) == black {
					k.draw(p, f, pitch, waiting[pitch])
				}
			}
		}
	})
}

func (k *pianoKeys) draw(p *Pen, f *playfield, pitch int, waiting draw.Color) {
	const hint = 0.45 // how much of a waiting note's colour a key takes
	look, lane := &k.white, f.Lanes[pitch]
	if isBlack(pitch) {
		look = &k.black
	}
	length := max(f.reach, -f.reach, 1)
	area := f.between(pitch, 0, -look.length*(f.box.H-length)/length)
	sprite, color := look.up(), look.color
	if pitch < f.Keys.From || pitch > f.Keys.To {
		color = color.Times(k.beyond)
	}
	if waiting.A > 0 {
		color = blended(color, waiting, hint)
	}
	if color = blended(color, f.color(pitch), lane.light(p.Now, k.fade)); lane.Down {
		sprite = look.down()
	}
	if p.Frame.Characters {
		p.Fill(area, blended(color, k.beyond.Times(color), float32(int(keyPlace(pitch))%2)/4)) // no room for a gap between keys
	} else {
		f.stretch(p, sprite, area, k.paint.On(sprite, color))
	}
	inset := area.H / 16
	if pitch%octave == 0 && (lane.Key == "" || !p.Frame.Characters) {
		k.words.write(p, f, k.words.withOctave(pitch), area, inset, k.name)
	}
	if !p.Frame.Characters { // the computer's keys are named in a row above that
		inset += k.words.typeface.style.Size
	}
	if lane.Key != "" {
		if k.labels[lane.Key] == nil {
			k.labels[lane.Key] = []byte(keyLabel(k.resources, lane.Key))
		}
		k.words.write(p, f, k.labels[lane.Key], area, inset, look.label)
	}
}
