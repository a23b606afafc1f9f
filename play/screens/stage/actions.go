package stage

import (
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/internal/word"
)

// actionKeys gives the shortcut that each of word.PracticeActions presses.
var actionKeys = map[string]input.Key{
	word.LoopStart:   input.Home,
	word.PreviousBar: input.Left,
	word.NextBar:     input.Right,
	word.LoopFrom:    "[",
	word.LoopTo:      "]",
	word.Slower:      "-",
	word.Faster:      "=",
	word.Wait:        waitKey,
	word.Hands:       handsKey,
	word.Listen:      listenKey,
	word.Coach:       drillKey,
	word.Pause:       input.Escape,
}

// asAction turns an event of a MIDI key that is bound to an action into one of that action's shortcut, which is
// never a wrong note. It returns any other event unchanged, and also one of a key that the song needs.
func (s *stage) asAction(e input.Event) input.Event {
	action, bound := s.actions.Lane(e.Key, e.Device)
	if !bound || !s.session.Auto && s.layout.needs(e) {
		return e
	}
	return input.Event{At: e.At, Kind: e.Kind, Key: actionKeys[word.PracticeActions[action]], Action: true}
}

// isPauseAction reports whether an event is a press of a MIDI key that is bound to the pause.
func (s *stage) isPauseAction(e input.Event) bool {
	e = s.asAction(e)
	return e.Action && e.Is(input.Escape)
}
