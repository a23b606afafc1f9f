package input

import "strings"

// Key is a physical position, named for what a US keyboard has there: a character such as "d"
// or ";", "f1" to "f12", or one of the constants.
type Key string

// The keys with no character.
const (
	Space     Key = "space"
	Enter     Key = "enter"
	Escape    Key = "escape"
	Tab       Key = "tab"
	Backspace Key = "backspace"
	Delete    Key = "delete"
	Up        Key = "up"
	Down      Key = "down"
	Left      Key = "left"
	Right     Key = "right"
	PageUp    Key = "pageup"
	PageDown  Key = "pagedown"
	Home      Key = "home"
	End       Key = "end"
	Shift     Key = "shift"
	Control   Key = "control"
)

var homeRow = [...]string{
	1: "space", 2: "f j", 3: "f space j", 4: "d f j k", 5: "d f space j k", 6: "s d f j k l",
	7: "s d f space j k l", 8: "a s d f j k l ;", 9: "a s d f space j k l ;", 10: "a s d f v n j k l ;",
}

// LaneKeys returns the default key of each of 1 to 10 lanes, from the left.
func LaneKeys(lanes int) []Key {
	var keys []Key
	for name := range strings.FieldsSeq(homeRow[lanes]) {
		keys = append(keys, Key(name))
	}
	return keys
}
