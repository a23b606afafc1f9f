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

// DescribeHints offers a row of hints that never changes.
func DescribeHints(v *scene.View, hints ...scene.Hint) {
	v.Hints(func() []scene.Hint { return hints })
}
