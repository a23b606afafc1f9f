package component

import (
	"time"

	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

func init() {
	scene.Register(scene.Kind{
		Tag: "piano-keys", Stage: scene.Painting, Build: buildPianoKeys,
		Doc: "In a piano: draws the keyboard. A key takes the colour of the note that it plays, and some of the colour of " +
			"a note that is waiting for it. Each C is labelled, and so is each key that a computer key plays.",
	})
}

type pianoKeys struct {
	white, black keyStyle

	paint      scene.Paint
	labels     *pianoLabels
	nameColor  draw.Color
	beyondTint draw.Color
	fade       time.Duration
	keyLabels  keyLabels
}

// keyStyle is how the white or the black keys are drawn.
type keyStyle struct {
	up, down   func() *scene.Sprite
	color      draw.Color
	labelColor draw.Color
	length     float32 // as a share of a white key's
}

func buildPianoKeys(a *scene.Attrs) scene.Component {
	k := &pianoKeys{
		white: keyStyle{
			up:         a.Sprite("white", "piano-white", "the sprite of a white key"),
			down:       a.Sprite("white-down", "piano-white-down", "the sprite of a white key that is down"),
			color:      a.Color("white-color", "#fff", "the tint of a white key at rest"),
			labelColor: a.Color("white-label", "#000", "the colour of the computer key's name on a white key"),
			length:     1,
		},
		black: keyStyle{
			up:         a.Sprite("black", "piano-black", "the sprite of a black key"),
			down:       a.Sprite("black-down", "piano-black-down", "the sprite of a black key that is down"),
			color:      a.Color("black-color", "#333", "the tint of a black key at rest"),
			labelColor: a.Color("black-label", "#fff", "the colour of the computer key's name on a black key"),
			length:     a.Number("black-length", "0.62", "a black key's length, as a share of a white one's"),
		},
		paint:      a.Paint("normal"),
		labels:     newPianoLabels(a, "18"),
		nameColor:  a.Color("name-color", "#888", "the colour of the name on each C"),
		beyondTint: a.Color("beyond", "#888", "the tint of the keys that the player's keyboard does not have"),
		fade:       a.Duration("ms", "120", "how long a key's colour takes to fade, in milliseconds"),
		keyLabels:  newKeyLabels(a),
	}
	return inPiano(a, k.drawKeyboard)
}

func (k *pianoKeys) drawKeyboard(p *scene.Pen, f *playfield) {
	var waiting [pitches]draw.Color // the colour of each note that has reached its key and is yet to be played
	for _, note := range f.Notes {
		if note.Head <= 0 && note.Tail >= 0 && !note.Struck && !note.Missed {
			waiting[note.Lane] = f.keyboard.colors[note.Shade]
		}
	}
	for pitch := f.keyboard.lowest; pitch <= f.keyboard.highest; pitch++ {
		if !isBlack(pitch) {
			k.drawKey(p, f, pitch, &k.white, waiting[pitch])
		}
	}
	for pitch := f.keyboard.lowest; pitch <= f.keyboard.highest; pitch++ {
		if isBlack(pitch) {
			k.drawKey(p, f, pitch, &k.black, waiting[pitch])
		}
	}
}

func (k *pianoKeys) drawKey(p *scene.Pen, f *playfield, pitch int, style *keyStyle, waiting draw.Color) {
	const waitingShare = 0.45 // how much of a waiting note's colour a key takes
	lane := f.Lanes[pitch]
	color := style.color
	if pitch < f.Keys.From || pitch > f.Keys.To {
		color = color.Times(k.beyondTint)
	}
	if waiting.A > 0 {
		color = mixColors(color, waiting, waitingShare)
	}
	color = mixColors(color, f.color(pitch), keyLight(lane, p.Now, k.fade))

	whiteLength := f.box.H - f.laneLength()
	area := f.between(pitch, 0, -style.length*whiteLength/f.laneLength())
	if p.Frame.Characters { // a terminal has no room for a gap between keys, so every other one is darker
		if int(keyCentre(pitch))%2 == 1 {
			color = mixColors(color, k.beyondTint.Times(color), 0.25)
		}
		p.Fill(area, color)
	} else {
		sprite := style.up()
		if lane.Down {
			sprite = style.down()
		}
		f.drawStretched(p, sprite, area, k.paint.On(sprite, color))
	}
	k.drawLabels(p, f, pitch, area, style)
}

// drawLabels writes the name of a C and, in a row above that, the name of the computer's key.
// A terminal has only one row, where the computer's key comes first.
func (k *pianoKeys) drawLabels(p *scene.Pen, f *playfield, pitch int, area draw.Rect, style *keyStyle) {
	computerKey := f.Lanes[pitch].Key
	inset := area.H / 16
	if pitch%octave == noteC && (computerKey == "" || !p.Frame.Characters) {
		k.labels.draw(p, f, k.labels.name(pitch, 0, true), area, inset, k.nameColor)
	}
	if computerKey == "" {
		return
	}
	if !p.Frame.Characters {
		inset += k.labels.typeface.Style.Size
	}
	k.labels.draw(p, f, k.keyLabels.of(computerKey), area, inset, style.labelColor)
}
