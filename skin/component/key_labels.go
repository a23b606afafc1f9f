package component

import (
	"strings"

	"github.com/stavefall/stavefall/skin/scene"
)

// KeyLabelPrefix starts the keys of the messages that say what is written on the computer's keys,
// as in "key.space". Any key may have one.
const KeyLabelPrefix = "key."

// keyLabels finds what is written on keys, and remembers it so that drawing does not allocate.
type keyLabels struct {
	resources scene.Resources
	found     map[string][]byte // by the key's name
}

func newKeyLabels(a *scene.Attrs) keyLabels {
	return keyLabels{resources: a.Resources(), found: map[string][]byte{}}
}

// of returns a key's message or, if it has none, its name in capitals. A shortcut such as control+z joins those of its keys.
func (l keyLabels) of(key string) []byte {
	if label, ok := l.found[key]; ok {
		return label
	}
	label := strings.ToUpper(key)
	if message, ok := l.resources.Message(KeyLabelPrefix + key); ok {
		label = message.Forms[0].Text
	} else if modifier, rest, _ := strings.Cut(key, "+"); modifier != "" && rest != "" {
		label = string(l.of(modifier)) + "+" + string(l.of(rest))
	}
	l.found[key] = []byte(label)
	return l.found[key]
}
