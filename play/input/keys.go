package input

import (
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/stavefall/stavefall/internal/input/keyname"
)

// Key is a physical position, named for what a US keyboard has there: a character such as "d" or ";",
// one of the constants, or a name such as "f1", "num5", "left-shift" or "capslock". A key that a US
// keyboard lacks has its number, as in "code94". MIDI keys are named by NoteKey and DrumKey. A gamepad
// has "gamepad-a" and so on, and a controller with no known layout has "gamepad-1" and so on.
type Key string

// The pedals of a MIDI keyboard.
const (
	Pedal       Key = "pedal"        // the sustain pedal, on the right
	MiddlePedal Key = "middle-pedal" // the sostenuto
	SoftPedal   Key = "soft-pedal"
)

// IsPedal reports whether k is any of a MIDI keyboard's pedals.
func (k Key) IsPedal() bool { return k == Pedal || k == MiddlePedal || k == SoftPedal }

// GamepadStart pauses a song.
const GamepadStart Key = "gamepad-start"

// Family is the sort of device that a key is on.
type Family uint8

// The families of key.
const (
	Keyboard Family = iota
	Gamepad
	Kit      // MIDI notes on the percussion channel
	Piano    // all other MIDI notes, and the pedals
	Families // how many there are
)

const (
	drumPrefix = "drum"
	notePrefix = "note"

	pitchCount = 128
)

// NoteKey returns the key of a MIDI keyboard at a pitch: middle C is "note60".
func NoteKey(pitch uint8) Key { return Key(notePrefix + strconv.Itoa(int(pitch))) }

// DrumKey returns the pad of a drum kit that sends a pitch: the snare is "drum38".
func DrumKey(pitch uint8) Key { return Key(drumPrefix + strconv.Itoa(int(pitch))) }

// Family returns the sort of device that k is on.
func (k Key) Family() Family {
	name := string(k)
	switch {
	case strings.HasPrefix(name, keyname.GamepadPrefix):
		return Gamepad
	case strings.HasPrefix(name, drumPrefix):
		return Kit
	case strings.HasPrefix(name, notePrefix), k.IsPedal():
		return Piano
	}
	return Keyboard
}

// Short returns k's name among the keys of its own family: "c#4" for a note, "lb" for a button,
// and for a pad "snare", which several share, or else its number.
func (k Key) Short() string {
	if pitch, ok := k.pitchAfter(notePrefix); ok {
		octave := int(pitch)/12 - 1
		return pitchClasses[pitch%12] + strconv.Itoa(octave)
	}
	if pitch, ok := k.pitchAfter(drumPrefix); ok {
		for piece, pitches := range kitPieces {
			if slices.Contains(pitches, pitch) {
				return piece
			}
		}
		return strconv.Itoa(int(pitch))
	}
	return strings.TrimPrefix(string(k), keyname.GamepadPrefix)
}

// pitchAfter returns the MIDI pitch that follows a prefix in k's name, if one does.
func (k Key) pitchAfter(prefix string) (pitch uint8, ok bool) {
	digits, found := strings.CutPrefix(string(k), prefix)
	number, err := strconv.ParseUint(digits, 10, 7)
	return uint8(number), found && err == nil
}

var pitchClasses = strings.Fields("c c# d d# e f f# g g# a a# b")

// menuKeys says which key another stands for in menus.
var menuKeys = map[Key]Key{
	keyname.KeypadEnter: Enter,
	"gamepad-a":         Enter,
	"gamepad-b":         Escape,
	GamepadStart:        Escape,
	"gamepad-back":      Tab,
	"gamepad-up":        Up,
	"gamepad-down":      Down,
	"gamepad-left":      Left,
	"gamepad-right":     Right,
	"gamepad-lb":        PageUp,
	"gamepad-rb":        PageDown,
}

// Button returns the gamepad's button that stands for k in menus, or else k. An arrow stays as it is,
// because the D-pad has the same arrows.
func (k Key) Button() Key {
	for _, button := range []Key{"gamepad-a", "gamepad-b", "gamepad-back", "gamepad-lb", "gamepad-rb"} {
		if menuKeys[button] == k {
			return button
		}
	}
	return k
}

// Is reports whether k is one of keys, or stands for one in menus and shortcuts:
// either Shift key is Shift, and the keypad's Enter and a gamepad's A are Enter.
func (k Key) Is(keys ...Key) bool {
	standsFor, isMenuKey := menuKeys[k]
	return slices.ContainsFunc(keys, func(key Key) bool {
		return key == k || isMenuKey && key == standsFor || slices.Contains(modifierPairs[key], k)
	})
}

// exists reports whether any device can send k. A terminal sends the characters of every layout.
func (k Key) exists() bool {
	if r, size := utf8.DecodeRuneInString(string(k)); size == len(k) {
		return unicode.IsGraphic(r)
	}
	if code, err := strconv.Atoi(strings.TrimPrefix(string(k), keyname.CodePrefix)); err == nil {
		return string(k) == keyname.CodeKey(code)
	}
	return slices.Contains(longNames(), string(k))
}

// longNames returns the name of every key that is neither a single character nor known only by a number.
var longNames = sync.OnceValue(func() (names []string) {
	keys := append(namedKeyboardKeys(), Pedal, MiddlePedal, SoftPedal)
	for _, name := range keyname.GamepadKeys {
		keys = append(keys, Key(name))
	}
	for i := range keyname.MaxButtons {
		keys = append(keys, Key(keyname.ButtonKey(i)))
	}
	for pitch := range uint8(pitchCount) {
		keys = append(keys, NoteKey(pitch), DrumKey(pitch))
	}
	for _, key := range keys {
		names = append(names, string(key))
	}
	return names
})
