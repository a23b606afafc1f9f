package input

import (
	"slices"
	"strings"

	"github.com/stavefall/stavefall/internal/input/keyname"
)

// MostLanes is the most lanes that can be bound.
const MostLanes = 10

// keyboardLayouts gives the key of each lane, by the number of lanes.
var keyboardLayouts = [MostLanes + 1]string{
	1:  "space",
	2:  "f j",
	3:  "f space j",
	4:  "d f j k",
	5:  "d f space j k",
	6:  "s d f j k l",
	7:  "s d f space j k l",
	8:  "a s d f j k l ;",
	9:  "a s d f space j k l ;",
	10: "a s d f v n j k l ;",
}

// gamepadLayouts gives the buttons of each lane, separated by commas. The left hand has the left lanes.
// The numbers are for controllers with no known layout.
var gamepadLayouts = [MostLanes + 1]string{
	1:  "a,b,x,y,1",
	2:  "left,lb,lt,1 a,b,rb,rt,2",
	3:  "left,lb,1 up,y,a,2 b,rb,3",
	4:  "left,lt,1 up,lb,2 y,rb,3 b,rt,4",
	5:  "left,lt,1 up,lb,2 right,x,a,3 y,rb,4 b,rt,5",
	6:  "left,1 up,2 right,3 x,4 y,5 b,6",
	7:  "left,1 up,2 right,3 lb,rb,4 x,5 y,6 b,7",
	8:  "lb,1 left,2 up,3 right,4 x,5 y,6 b,7 rb,8",
	9:  "lb,1 left,2 up,3 right,4 down,a,5 x,6 y,7 b,8 rb,9",
	10: "lb,1 left,2 up,3 right,4 down,5 a,6 x,7 y,8 b,9 rb,10",
}

// A kit's pieces as General MIDI pitches, with the hi-hat edges (22 and 26) that electronic kits add.
var (
	kick    = []uint8{36, 35}
	snare   = []uint8{38, 40, 37}
	hat     = []uint8{42, 46, 44, 22, 26}
	highTom = []uint8{48, 50}
	midTom  = []uint8{45, 47}
	lowTom  = []uint8{43, 41}
	ride    = []uint8{51, 53, 59}
	crash   = []uint8{49, 57, 55, 52}
	toms    = slices.Concat(highTom, midTom, lowTom)
	cymbals = slices.Concat(crash, ride)

	closedHat   = []uint8{42, 22, 44}
	openHat     = []uint8{46, 26}
	firstCrash  = []uint8{49, 55}
	secondCrash = []uint8{57, 52}

	kitPieces = map[string][]uint8{"kick": kick, "snare": snare, "hat": hat, "tom": toms, "ride": ride, "crash": crash}
)

// kitLayouts gives the pads of each lane.
var kitLayouts = [MostLanes + 1][][]uint8{
	1:  {slices.Concat(kick, snare, hat, toms, cymbals)},
	2:  {slices.Concat(kick, toms), slices.Concat(snare, hat, cymbals)},
	3:  {kick, slices.Concat(snare, toms), slices.Concat(hat, cymbals)},
	4:  {kick, snare, hat, slices.Concat(toms, cymbals)},
	5:  {kick, snare, slices.Concat(hat, highTom), slices.Concat(midTom, ride), slices.Concat(lowTom, crash)},
	6:  {kick, snare, hat, toms, ride, crash},
	7:  {kick, snare, hat, slices.Concat(highTom, midTom), lowTom, ride, crash},
	8:  {kick, snare, hat, highTom, midTom, lowTom, ride, crash},
	9:  {kick, snare, closedHat, openHat, highTom, midTom, lowTom, ride, crash},
	10: {kick, snare, closedHat, openHat, highTom, midTom, lowTom, ride, firstCrash, secondCrash},
}

// pianoLayouts gives the pitch of each lane: white keys from middle C, and never above the top of a two-octave keyboard.
var pianoLayouts = [MostLanes + 1][]uint8{
	1:  {60},
	2:  {60, 62},
	3:  {60, 62, 64},
	4:  {60, 62, 64, 65},
	5:  {60, 62, 64, 65, 67},
	6:  {60, 62, 64, 65, 67, 69},
	7:  {60, 62, 64, 65, 67, 69, 71},
	8:  {60, 62, 64, 65, 67, 69, 71, 72},
	9:  {59, 60, 62, 64, 65, 67, 69, 71, 72},
	10: {57, 59, 60, 62, 64, 65, 67, 69, 71, 72},
}

// LaneKeys returns the computer keyboard's default key for each of 1 to MostLanes lanes, from the left.
func LaneKeys(lanes int) []Key {
	var keys []Key
	for name := range strings.FieldsSeq(keyboardLayouts[lanes]) {
		keys = append(keys, Key(name))
	}
	return keys
}

// defaults returns the default keys of every family for each lane.
func defaults(lanes int) [][]binding {
	bound := make([][]binding, lanes)
	buttons := strings.Fields(gamepadLayouts[lanes])
	for lane, key := range LaneKeys(lanes) {
		keys := []Key{key}
		for button := range strings.SplitSeq(buttons[lane], ",") {
			keys = append(keys, Key(keyname.GamepadPrefix+button))
		}
		for _, pitch := range kitLayouts[lanes][lane] {
			keys = append(keys, DrumKey(pitch))
		}
		keys = append(keys, NoteKey(pianoLayouts[lanes][lane]))
		for _, key := range keys {
			bound[lane] = append(bound[lane], binding{key: key})
		}
	}
	return bound
}
