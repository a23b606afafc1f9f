package scene

import (
	"slices"
	"strings"

	"github.com/stavefall/stavefall/internal/text"
)

func init() {
	Register(Kind{Tag: "show", Stage: Shaping, Doc: "Shows the entity only while every condition given holds.", Build: buildShow})
}

func buildShow(a *Attrs) Component {
	when := a.Value("when", "", "a value that must be other than zero or empty")
	options := strings.Fields(a.String("is", "", "instead, the options of that choice, one of which it must be"))
	unless := a.Value("unless", "", "a value that must be zero or empty")
	hover := a.Flag("hover", "whether the pointer must be on the box")
	if len(options) > 0 && (when == nil || when.Type != ChoiceType) {
		a.Fail("is=\"…\" needs when=\"…\" to name a choice")
		return nil
	}
	for _, option := range options {
		if !slices.Contains(when.Options, option) {
			a.Fail("%q is never %q%s", when.Name, option, text.Suggest(option, when.Options))
		}
	}
	return Func(func(p *Pen) {
		switch {
		case unless != nil && unless.present(), hover && !p.Pixels(p.Box).Intersect(p.Clip).Contains(p.Pointer):
			p.Done = true
		case len(options) > 0:
			p.Done = !slices.Contains(options, when.text())
		case when != nil:
			p.Done = !when.present()
		}
	})
}
