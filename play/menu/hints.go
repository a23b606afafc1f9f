package menu

import "github.com/stavefall/stavefall/skin/scene"

// The hints that most screens show.
var (
	ChooseHint = Hint("up down", "hint.choose")
	ChangeHint = Hint("left right", "hint.change")
	SelectHint = Hint("enter", "hint.select")
	BackHint   = Hint("escape", "hint.back")
)

// Hint returns the hint for some keys, whose names are separated by spaces. Word is the key of a message.
func Hint(keys, word string) scene.Hint { return scene.Hint{Key: keys, Word: word} }

// Hints returns a function for View.Hints, which gives those of the selected row and then some of the screen's own.
func (m *Menu) Hints(after ...scene.Hint) func() []scene.Hint {
	var hints []scene.Hint
	return func() []scene.Hint {
		hints = append(m.appendHints(hints[:0]), after...)
		return hints
	}
}

// appendHints appends the hints for moving through the menu, and for what its selected row answers to.
func (m *Menu) appendHints(hints []scene.Hint) []scene.Hint {
	hints = append(hints, ChooseHint)
	selected := m.item(m.Selected)
	if selected.Adjust != nil {
		hints = append(hints, ChangeHint)
	}
	if selected.Slider != nil {
		hints = append(hints, leapHint)
	}
	if selected.Act != nil {
		hints = append(hints, SelectHint)
	}
	return hints
}

// DescribeHints offers a row of hints that never changes.
func DescribeHints(v *scene.View, hints ...scene.Hint) {
	v.Hints(func() []scene.Hint { return hints })
}
