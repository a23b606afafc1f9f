package play

import (
	"slices"

	"github.com/stavefall/stavefall/play/input"
)

// heldModifiers is the modifier keys that are down.
type heldModifiers []input.Key

// follow notes a modifier key that goes down or comes up, and returns the modifiers that are held then.
func (h *heldModifiers) follow(e input.Event) (held input.Modifiers) {
	switch {
	case e.Kind == input.Press && e.Key.IsModifier():
		*h = append(*h, e.Key)
	case e.Kind == input.Release:
		*h = slices.DeleteFunc(*h, func(key input.Key) bool { return key == e.Key })
	}
	for _, key := range *h {
		held |= key.Modifier()
	}
	return held
}
