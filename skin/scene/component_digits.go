package scene

import (
	"strconv"

	"github.com/stavefall/stavefall/skin/draw"
)

func init() {
	Register(Kind{Tag: "digits", Stage: Painting, Build: buildDigits, Doc: "A number written with a sprite for each character: " +
		"`NAME_0` to `NAME_9` and, if there are such, `NAME_dot`, `NAME_comma`, `NAME_percent`, `NAME_x`, `NAME_colon`, `NAME_plus` and `NAME_minus`."})
}

var signs = map[byte]string{'.': "dot", ',': "comma", '%': "percent", 'x': "x", ':': "colon", '+': "plus", '-': "minus"}

func buildDigits(a *Attrs) Component {
	name, c := a.String("name", "", "what the sprites' names begin with"), a.compiler
	value := a.template(a.String("value", "", "text in which {name} or {name:format} inserts a value"), a.Fail)
	size, sized := a.Optional("size", "the height of a digit; its own unless given")
	overlap, paint := a.Number("overlap", "0", "how far each lies over the last, at its own size"), a.Paint("normal")
	var sprites [256]*Sprite
	for digit := range 10 {
		if sprites['0'+digit] = a.optionalSprite(name + "_" + strconv.Itoa(digit)); sprites['0'+digit] == nil && !a.failed {
			a.Fail("there is no sprite \"%s_%d\"", name, digit)
		}
	}
	for char, sign := range signs {
		sprites[char] = a.optionalSprite(name + "_" + sign)
	}
	var line writing
	return Func(func(p *Pen) {
		c.write(line.reset(), value)
		own, scale := p.SizeOf(sprites['0']), float32(1)
		if sized {
			scale = p.crisp(sprites['0'], own.X*size/own.Y) / own.X
		}
		block := draw.Vec{X: overlap * scale, Y: own.Y * scale}
		for _, char := range line.text {
			if sprites[char] != nil {
				block.X += (p.SizeOf(sprites[char]).X - overlap) * scale
			}
		}
		at := p.Box.Align(block, p.Anchor)
		p.Frame.AddRun(draw.Run{Box: p.Pixels(at), Align: p.Anchor.X, Color: paint.Color().Times(p.Tint)}, line.text)
		for _, char := range line.text {
			if sprite := sprites[char]; sprite != nil && !p.Frame.Characters {
				own := p.SizeOf(sprite)
				p.Sprite(sprite, draw.Rect{X: at.X, Y: at.Y, W: own.X * scale, H: own.Y * scale}, paint.On(sprite, draw.White))
				at.X += (own.X - overlap) * scale
			}
		}
	})
}
