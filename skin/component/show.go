package component

import (
	"slices"
	"strings"

	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/skin/scene"
)

func init() {
	scene.Register(scene.Kind{
		Tag: "show", Stage: scene.Shaping, Build: buildShow,
		Doc: "Shows the entity only while all of the given conditions hold.",
	})
}

func buildShow(a *scene.Attrs) scene.Component {
	when := a.Value("when", "", "a value that must not be zero or empty, unless `is`, `equals`, `above` or `below` tests it")
	options := strings.Fields(a.String("is", "", "options of the choice that `when` names; it must be one of them"))
	unless := a.Value("unless", "", "a value that must be zero or empty")
	passes := readComparison(a, when)
	hover := a.Flag("hover", "whether the pointer must be on the box")
	if len(options) > 0 && (when == nil || when.Type != scene.ChoiceType) {
		a.Fail(`is="…" needs when="…" to name a choice`)
		return nil
	}
	for _, option := range options {
		if !slices.Contains(when.Options, option) {
			a.Fail("the choice %q has no option %q%s", when.Name, option, text.Suggest(option, when.Options))
		}
	}
	shows := func(p *scene.Pen) bool {
		switch {
		case unless != nil && unless.Present():
			return false
		case hover && !p.Pixels(p.Box).Intersect(p.Clip).Contains(p.Pointer):
			return false
		case len(options) > 0:
			return slices.Contains(options, when.Text())
		case passes != nil:
			return passes(float32(when.Number()))
		}
		return when == nil || when.Present()
	}
	return scene.Func(func(p *scene.Pen) { p.Done = !shows(p) })
}

// readComparison returns the test that the attributes set for the number in when, or nil if they set none.
func readComparison(a *scene.Attrs, when *scene.Value) func(float32) bool {
	equals := a.Numbers("equals", "", "numbers; `when` must be one of them")
	above, hasAbove := a.Optional("above", "a number that `when` must be greater than")
	below, hasBelow := a.Optional("below", "a number that `when` must be less than")
	if len(equals) == 0 && !hasAbove && !hasBelow {
		return nil
	}
	if !a.Failed() && (when == nil || !when.HasNumber()) {
		a.Fail(`equals, above and below need when="…" to name a number`)
	}
	return func(n float32) bool {
		return (len(equals) == 0 || slices.Contains(equals, n)) && (!hasAbove || n > above) && (!hasBelow || n < below)
	}
}
