package profile

import "slices"

// Option is one setting: its key in the file, and what it may be. Exactly one of Int, Flag, Text
// and List is set, and points at the setting's field.
type Option struct {
	Key string
	Doc string // the comment above it in the file

	Int            *int
	Min, Max, Step int
	Unit           Unit

	Flag *bool

	Text    *string
	Choices []string           // for a Text that is one of a few words
	check   func(string) error // for a Text that is neither free nor a choice

	List      *[]string
	checkList func([]string) error // for a List that is not free
}

// Unit is what a number counts. The zero Unit is a plain number.
type Unit int

// The units of the settings.
const (
	Milliseconds Unit = iota + 1
	Percent
	Pitch // a MIDI note number
)

// Nudge moves the option a number of steps. A number stops at its ends; a flag or a choice wraps round.
func (o Option) Nudge(steps int) {
	switch {
	case o.Int != nil:
		*o.Int = min(max(*o.Int+steps*o.Step, o.Min), o.Max)
	case o.Flag != nil:
		if steps%2 != 0 {
			*o.Flag = !*o.Flag
		}
	case len(o.Choices) > 0:
		i := (slices.Index(o.Choices, *o.Text) + steps) % len(o.Choices)
		if i < 0 {
			i += len(o.Choices)
		}
		*o.Text = o.Choices[i]
	}
}
