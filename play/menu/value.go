package menu

// Value is what a row is set to: a message, which may insert {menu.text} or {menu.number}.
type Value struct {
	Word   string // the key of the message
	Text   string
	Number float64
}

// TextLabel is the Label of a row that is named by its value's Text, such as the row of a file.
const TextLabel = "value.text"

// Text returns a value that shows text as it is.
func Text(text string) Value { return Value{Word: TextLabel, Text: text} }

// Number returns a value that shows a whole number.
func Number(n int) Value { return Value{Word: "value.number", Number: float64(n)} }

// OnOff returns a value that shows a switch.
func OnOff(on bool) Value {
	if on {
		return Value{Word: "value.on"}
	}
	return Value{Word: "value.off"}
}
