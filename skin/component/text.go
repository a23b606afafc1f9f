package component

import (
	"strconv"

	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

func init() {
	scene.Register(scene.Kind{
		Tag: "text", Stage: scene.Painting, Build: buildText,
		Doc: "Draws text, aligned to the anchor. Text that is too wide for the box, or has too many lines, ends in an ellipsis.",
	})
	scene.Register(scene.Kind{
		Tag: "digits", Stage: scene.Painting, Build: buildDigits,
		Doc: "Draws a number with a sprite for each character. It needs `NAME_0` to `NAME_9`, and also uses `NAME_dot`, " +
			"`NAME_comma`, `NAME_percent`, `NAME_x`, `NAME_colon`, `NAME_plus` and `NAME_minus` if the skin has them.",
	})
}

const valueDoc = "text in which {name} or {name:format} inserts a value"

func buildText(a *scene.Attrs) scene.Component {
	const minSpacing = 0.25
	typeface := a.Typeface("body", "24")
	paint := a.Paint("normal")
	typeface.Style.Wrap = a.Flag("wrap", "whether a long line continues on the next")
	typeface.Style.Spacing = a.Number("spacing", "1.15", "the distance from one line to the next, as a multiple of `size`")
	if typeface.Style.Spacing < minSpacing {
		a.Fail("spacing must be at least %v", minSpacing)
	}
	text := a.Text("value", "", valueDoc)
	key := a.String("message", "", "the key of a message to show instead of `value`; it may contain a {choice}")
	of := a.Value("of", "", "the value that picks the form of a toggle or list message",
		scene.NumberType, scene.FlagType, scene.ChoiceType, scene.ListType)
	if key != "" {
		text = a.Message(key, of)
	}
	return scene.Func(func(p *scene.Pen) {
		p.Set(typeface, text.Expand(), p.Box.Size())
		p.Text(typeface, p.Box, p.Anchor, text.Color(paint))
	})
}

// signNames are the endings of the optional sprites of <digits>.
var signNames = map[byte]string{'.': "dot", ',': "comma", '%': "percent", 'x': "x", ':': "colon", '+': "plus", '-': "minus"}

type digits struct {
	text    *scene.Text
	size    float32
	hasSize bool
	overlap float32
	paint   scene.Paint
	sprites [256]*scene.Sprite // by character; one without a sprite is skipped
}

func buildDigits(a *scene.Attrs) scene.Component {
	name := a.String("name", "", "what the sprites' names begin with")
	d := &digits{text: a.Text("value", "", valueDoc)}
	d.size, d.hasSize = a.Optional("size", "the height of a digit; the sprite's own if left out")
	d.overlap = a.Number("overlap", "0", "how far each character lies over the one before, at the sprites' own size")
	d.paint = a.Paint("normal")
	for digit := range 10 {
		sprite := a.FindSprite(name + "_" + strconv.Itoa(digit))
		if sprite == nil && !a.Failed() {
			a.Fail(`there is no sprite "%s_%d"`, name, digit)
		}
		d.sprites['0'+digit] = sprite
	}
	for char, sign := range signNames {
		d.sprites[char] = a.FindSprite(name + "_" + sign)
	}
	return d
}

func (d *digits) Draw(p *scene.Pen) {
	text := d.text.Expand()
	zero := p.SizeOf(d.sprites['0'])
	scale := float32(1)
	if d.hasSize {
		scale = p.CrispWidth(d.sprites['0'], zero.X*d.size/zero.Y) / zero.X
	}
	whole := draw.Vec{X: d.overlap * scale, Y: zero.Y * scale}
	for _, char := range text {
		if sprite := d.sprites[char]; sprite != nil {
			whole.X += (p.SizeOf(sprite).X - d.overlap) * scale
		}
	}
	area := p.Box.Align(whole, p.Anchor)
	p.Frame.AddRun(draw.Run{Box: p.Pixels(area), Align: p.Anchor.X, Color: d.paint.Color().Times(p.Tint)}, text)
	if p.Frame.Characters {
		return
	}
	x := area.X
	for _, char := range text {
		if sprite := d.sprites[char]; sprite != nil {
			size := p.SizeOf(sprite)
			p.Sprite(sprite, draw.Rect{X: x, Y: area.Y, W: size.X * scale, H: size.Y * scale}, d.paint.On(sprite, draw.White))
			x += (size.X - d.overlap) * scale
		}
	}
}
