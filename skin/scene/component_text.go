package scene

func init() {
	Register(Kind{Tag: "text", Stage: Painting, Doc: "A line of text, aligned to the anchor and cut short at the box's width.", Build: buildText})
}

func buildText(a *Attrs) Component {
	typeface, paint, c := a.Typeface("body", "24"), a.Paint("normal"), a.compiler
	templates := []*template{c.template(a.String("value", "", "text in which {name} or {name:format} inserts a value"), a.Fail)}
	pick := func() int { return 0 }
	if message := a.String("message", "", "the key of a message to show instead, which may be built with a {choice}"); message != "" {
		var keys []string
		keys, pick = a.variants(message)
		templates = nil
		for _, key := range keys {
			written, ok := a.resources.Message(key)
			if !ok {
				a.Fail("there is no message %q", key)
			}
			templates = append(templates, c.template(written, a.Fail))
		}
	}
	var line []byte
	return Func(func(p *Pen) {
		line = c.write(line[:0], templates[pick()])
		typeface.Set(line, p.Box.W)
		p.Text(typeface, p.Box, p.Anchor, paint.Color())
	})
}
