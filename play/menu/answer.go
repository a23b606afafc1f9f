package menu

import (
	"unicode/utf8"

	"github.com/stavefall/stavefall/play/input"
)

// Answer is a short text that is being typed, such as a name.
type Answer struct {
	Text    string
	Longest int // in characters
}

// Item returns the row that shows the text. Enter on it gives the text to accept.
func (a *Answer) Item(accept func(string)) Item {
	return Item{
		Label: "pause.typed",
		Value: func() Value {
			if a.Text == "" {
				return Value{Word: "pause.type-here"}
			}
			return Value{Text: a.Text}
		},
		Act: func() { accept(a.Text) },
	}
}

// Edit changes the text as the function Edit does, but not past the longest.
func (a *Answer) Edit(e input.Event) {
	edited := Edit(a.Text, e)
	if len(edited) < len(a.Text) || utf8.RuneCountInString(edited) <= a.Longest {
		a.Text = edited
	}
}
