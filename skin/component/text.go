package component

import (
	"github.com/stavefall/stavefall/skin/scene"
)

func init() {
	scene.Register(scene.Kind{
		Tag: "text", Stage: scene.Painting, Build: buildText,
		Doc: "Draws text, aligned to the anchor. Text that is too wide for the box, or has too many lines, ends in an ellipsis.",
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
