// Package typed makes a piano of the computer's keyboard. It knows no chart.
package typed

import (
	"slices"

	"github.com/stavefall/stavefall/play/input"
)

// Piano is the computer's keyboard as a piano, a semitone to a key: an octave on the two
// bottom rows, and from there on up along the two top rows.
var Piano = [...]input.Key{
	"z", "s", "x", "d", "c", "v", "g", "b", "h", "n", "j", "m",
	"q", "2", "w", "3", "e", "r", "5", "t", "6", "y", "7", "u", "i", "9", "o", "0", "p",
}

// Lowest is the pitch of Piano's first key, an octave below middle C.
const Lowest = 48

// typedVelocity is the velocity of a key that cannot sense how hard it is struck.
const typedVelocity = 88

// AsPiano returns an event of the computer's keyboard as a MIDI keyboard would have sent it, with
// the space bar for the pedal. It returns any other event unchanged.
func AsPiano(e input.Event) input.Event {
	if e.Key == input.Space {
		e.Key = input.Pedal
	} else if i := slices.Index(Piano[:], e.Key); i >= 0 {
		e.Pitch = uint8(Lowest + i)
		e.Velocity = typedVelocity
		e.Key = input.NoteKey(e.Pitch)
	}
	return e
}
