package terminal

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/gdamore/tcell/v3"

	"github.com/stavefall/stavefall/internal/input/keyname"
	"github.com/stavefall/stavefall/play/input"
)

// Some terminals report which physical key was pressed, but tcell merges the keypad with the main keys and,
// on Windows, the left modifiers with the right. So those reports are rewritten before tcell reads them.
// Each becomes a report of a private-use character, which tcell passes on as it is.
const (
	// The kitty keyboard protocol numbers the keys that have no character within this range.
	firstKittyCode, lastKittyCode = 57358, 57454
	// disguise is added to such a number, which takes it to Unicode's plane 15.
	disguise = 0xF0000
)

// physicalKey is a key that tcell would merge with another or leave out.
type physicalKey struct {
	key  input.Key
	text string // what it types
}

func keypad(character rune) physicalKey {
	return physicalKey{key: input.Key(keyname.KeypadKey(character)), text: string(character)}
}

// keypadUnlocked is a key of the keypad while Num Lock is off.
func keypadUnlocked(character rune) physicalKey {
	return physicalKey{key: input.Key(keyname.KeypadKey(character))}
}

// kittyKeys gives the keys by their numbers in the kitty protocol.
var kittyKeys = map[int]physicalKey{
	57358: {key: keyname.CapsLock}, 57359: {key: keyname.ScrollLock}, 57360: {key: keyname.NumLock},
	57361: {key: keyname.PrintScreen}, 57362: {key: keyname.Pause}, 57363: {key: keyname.Menu},

	57399: keypad('0'), 57400: keypad('1'), 57401: keypad('2'), 57402: keypad('3'), 57403: keypad('4'),
	57404: keypad('5'), 57405: keypad('6'), 57406: keypad('7'), 57407: keypad('8'), 57408: keypad('9'),
	57409: keypad('.'), 57410: keypad('/'), 57411: keypad('*'), 57412: keypad('-'), 57413: keypad('+'),
	57414: {key: keyname.KeypadEnter}, 57415: keypad('='), 57416: {key: "num.", text: ","},

	57417: keypadUnlocked('4'), 57418: keypadUnlocked('6'), 57419: keypadUnlocked('8'), 57420: keypadUnlocked('2'),
	57421: keypadUnlocked('9'), 57422: keypadUnlocked('3'), 57423: keypadUnlocked('7'), 57424: keypadUnlocked('1'),
	57425: keypadUnlocked('0'), 57426: keypadUnlocked('.'), 57427: keypadUnlocked('5'),

	57441: {key: keyname.LeftShift}, 57442: {key: keyname.LeftControl},
	57443: {key: keyname.LeftAlt}, 57444: {key: keyname.LeftSuper},
	57447: {key: keyname.RightShift}, 57448: {key: keyname.RightControl},
	57449: {key: keyname.RightAlt}, 57450: {key: keyname.RightSuper},
	57453: {key: keyname.RightAlt}, // AltGr
}

const kittyF13 = 57376

// extended marks a PC scan code that is sent after the prefix E0.
const extended = 0xE000

// kittyCodes gives the kitty protocol's number for a PC scan code, which is what a Windows console reports.
var kittyCodes = map[int]int{
	0x3A: 57358, 0x46: 57359, extended | 0x45: 57360, extended | 0x5D: 57363, // the locks and Menu

	0x52: 57399, 0x4F: 57400, 0x50: 57401, 0x51: 57402, 0x4B: 57403, // the keypad, in the order above
	0x4C: 57404, 0x4D: 57405, 0x47: 57406, 0x48: 57407, 0x49: 57408,
	0x53: 57409, extended | 0x35: 57410, 0x37: 57411, 0x4A: 57412, 0x4E: 57413, extended | 0x1C: 57414,

	0x2A: 57441, 0x1D: 57442, 0x38: 57443, extended | 0x5B: 57444, // the modifiers, likewise
	0x36: 57447, extended | 0x1D: 57448, extended | 0x38: 57449, extended | 0x5C: 57450,
}

// undisguise returns the key that a rewritten report stands for.
func undisguise(character rune) (physicalKey, bool) {
	code := int(character) - disguise
	if code < firstKittyCode || code > lastKittyCode {
		return physicalKey{}, false
	}
	if known, ok := kittyKeys[code]; ok {
		return known, true
	}
	if number := code - kittyF13 + 13; number >= 13 && number <= keyname.FunctionKeys {
		return physicalKey{key: input.Key(keyname.FunctionKey(number))}, true
	}
	return physicalKey{key: input.Key(keyname.CodeKey(code))}, true
}

// keyRewriter is a terminal whose key reports are rewritten as they are read.
type keyRewriter struct {
	tcell.Tty
	previous   byte
	inSequence bool   // ESC [ has been read, and the sequence's final byte has not
	parameters []byte // of that sequence, held back until it is complete
	ready      []byte
}

// Read implements io.Reader.
func (r *keyRewriter) Read(out []byte) (int, error) {
	if len(r.ready) == 0 {
		n, err := r.Tty.Read(out)
		if err != nil {
			return 0, err
		}
		for _, b := range out[:n] {
			r.add(b)
		}
	}
	n := copy(out, r.ready)
	r.ready = r.ready[n:]
	return n, nil
}

func (r *keyRewriter) add(b byte) {
	const escape = 0x1B
	switch {
	case !r.inSequence:
		r.ready = append(r.ready, b)
		r.inSequence = r.previous == escape && b == '['
	case b >= '0' && b <= ';':
		r.parameters = append(r.parameters, b)
	default:
		r.ready = append(r.ready, rewrite(string(r.parameters), b)...)
		r.parameters = r.parameters[:0]
		r.inSequence = false
	}
	r.previous = b
}

// rewrite returns what is to follow ESC [ in place of a sequence's parameters and final byte.
func rewrite(parameters string, final byte) string {
	switch final {
	case 'u', '~': // kitty: the key's number, then its modifiers and the kind of event
		const noModifiers = "1"
		digits, rest, _ := strings.Cut(parameters, ";")
		if code, _ := strconv.Atoi(digits); code >= firstKittyCode && code <= lastKittyCode {
			return fmt.Sprintf("%d;%su", code+disguise, cmp.Or(rest, noModifiers))
		}
	case '_':
		if report, ok := rewriteWindows(parameters); ok {
			return report
		}
	}
	return parameters + string([]byte{final})
}

// rewriteWindows turns a report in win32-input-mode into a disguised kitty one.
func rewriteWindows(parameters string) (report string, ok bool) {
	const extendedFlag = 0x100
	const kittyPress, kittyRelease = 1, 3
	var virtualKey, scanCode, character, down, flags int
	if _, err := fmt.Sscanf(parameters, "%d;%d;%d;%d;%d", &virtualKey, &scanCode, &character, &down, &flags); err != nil {
		return "", false
	}
	if flags&extendedFlag != 0 {
		scanCode |= extended
	}
	code, ok := kittyCodes[scanCode]
	// The arrows share scan codes with the keypad, and a report that lacks the flag differs only in typing nothing.
	mayBeArrow := kittyKeys[code].text != "" && character == 0
	if !ok || mayBeArrow {
		return "", false
	}
	kind := kittyRelease
	if down != 0 {
		kind = kittyPress
	}
	return fmt.Sprintf("%d;1:%du", code+disguise, kind), true
}
