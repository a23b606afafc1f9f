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
	compare := a.comparison(when)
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
		case compare != nil:
			p.Done = !compare(float32(when.number()))
		case when != nil:
			p.Done = !when.present()
		}
	})
}

// comparison reads what the number that when names must be. It returns nil if nothing is asked of it.
func (a *Attrs) comparison(when *Value) func(float32) bool {
	equals := a.Numbers("equals", "", "instead, the numbers, one of which it must be")
	above, hasAbove := a.Optional("above", "instead, a number that it must be greater than")
	below, hasBelow := a.Optional("below", "instead, a number that it must be less than")
	if len(equals) == 0 && !hasAbove && !hasBelow {
		return nil
	}
	if !a.failed && (when == nil || when.number == nil) {
		a.Fail("equals, above and below need when=\"…\" to name a number")
	}
	return func(n float32) bool {
		return (len(equals) == 0 || slices.Contains(equals, n)) && (!hasAbove || n > above) && (!hasBelow || n < below)
	}
}
