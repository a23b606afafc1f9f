package component

import (
	"bytes"

	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

func init() {
	scene.Register(scene.Kind{
		Tag: "lyrics", Stage: scene.Painting, Build: buildLyrics,
		Doc: "Draws the line of the lyrics that is being sung, and underlines its syllable. The line shrinks to fit the box.",
	})
}

// lyricPiece is a stretch of the line that has one colour.
type lyricPiece struct {
	value *scene.Value
	color draw.Color
}

type lyrics struct {
	typeface  *scene.Typeface
	pieces    [3]lyricPiece // sung, being sung, and yet to be sung
	underline float32
	line      []byte
}

const singingPiece = 1

func buildLyrics(a *scene.Attrs) scene.Component {
	piece := func(name, color, what string) lyricPiece {
		return lyricPiece{
			value: a.Value(name, "lyrics."+name, "the text "+what, scene.TextType),
			color: a.Color(name+"-color", color, "the colour of the text "+what),
		}
	}
	return &lyrics{
		typeface: a.Typeface("heading", "28"),
		pieces: [...]lyricPiece{
			piece("sung", "#3fe0ff", "that has been sung"),
			piece("singing", "#ffd447", "that is being sung"),
			piece("unsung", "#fff", "that is yet to be sung"),
		},
		underline: a.Number("underline", "2", "the thickness of the line under the syllable"),
	}
}

func (l *lyrics) Draw(p *scene.Pen) {
	var ends [len(l.pieces)]int
	l.line = l.line[:0]
	for i, piece := range l.pieces {
		l.line = append(l.line, piece.value.Text()...)
		ends[i] = len(l.line)
	}
	size := p.Set(l.typeface, l.line, draw.Vec{})
	if size.X > p.Box.W && !p.Frame.Characters {
		p.Transform(p.Box.W/size.X, 0)
	}
	line := p.Box.Align(size, p.Anchor)

	// Each piece is placed by where it ends in the whole line, so the letters keep still as the pieces change.
	start := 0
	for i, piece := range l.pieces {
		text := bytes.TrimRight(l.line[start:ends[i]], " ")
		if len(text) > 0 {
			right := p.Set(l.typeface, l.line[:start+len(text)], draw.Vec{}).X
			width := p.Set(l.typeface, text, draw.Vec{}).X
			area := draw.Rect{X: line.X + right - width, Y: line.Y, W: width, H: line.H}
			p.Text(l.typeface, area, draw.Vec{}, piece.color)
			if i == singingPiece && !p.Frame.Characters {
				p.Fill(draw.Rect{X: area.X, Y: area.Y + area.H, W: area.W, H: l.underline}, piece.color)
			}
		}
		start = ends[i]
	}
}
