package scene

func init() {
	Register(Kind{Tag: "text", Stage: Painting, Build: buildText,
		Doc: "Text, aligned to the anchor. What does not fit the box's width, or with several lines its height, ends in an ellipsis."})
}

func buildText(a *Attrs) Component {
	typeface, paint, c := a.Typeface("body", "24"), a.Paint("normal"), a.compiler
	typeface.style.Wrap = a.Flag("wrap", "whether long lines go on in the next")
	typeface.style.Spacing = a.Number("spacing", "1.15", "from one line to the next, in sizes")
	if typeface.style.Spacing < leastSpacing {
		a.Fail("spacing must be at least %v", leastSpacing)
	}
	phrases, pick := a.phrases()
	var line writing
	return Func(func(p *Pen) {
		c.write(line.reset(), phrases[pick()].form())
		p.Set(typeface, line.text, p.Box.Size())
		p.Text(typeface, p.Box, p.Anchor, line.colorIn(paint))
	})
}

const leastSpacing = 0.25

// phrases reads what a text says: one phrase for each option of its choice, and a function that picks among them.
func (a *Attrs) phrases() (phrases []*phrase, pick func() int) {
	value := a.template(a.String("value", "", "text in which {name} or {name:format} inserts a value"), a.Fail)
	written := a.String("message", "", "the key of a message to show instead, which may be built with a {choice}")
	of := a.Value("of", "", "the value that picks the form of a toggle or list message", NumberType, FlagType, ChoiceType, ListType)
	if written == "" {
		return []*phrase{{forms: []*template{value}}}, func() int { return 0 }
	}
	keys, pick := a.variants(written)
	for _, key := range keys {
		message, ok := a.resources.Message(key)
		if !ok {
			a.Fail("there is no message %q", key)
		} else if len(message.Forms) > 1 && of == nil && message.Of == "" {
			a.complain(a.element, "message %q has several forms, so it needs of=\"…\" to pick one", key)
		}
		phrases = append(phrases, a.phrase(message, of))
	}
	return phrases, pick
}
