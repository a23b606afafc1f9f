package input

import "strings"

// MostLanes is the most lanes that can be bound.
const MostLanes = 10

// layouts holds each family's default keys by lane count. Spaces part lanes, and commas part alternatives.
var layouts = [Families][MostLanes + 1]string{
	Keyboard: {
		1: "space", 2: "f j", 3: "f space j", 4: "d f j k", 5: "d f space j k", 6: "s d f j k l",
		7: "s d f space j k l", 8: "a s d f j k l ;", 9: "a s d f space j k l ;", 10: "a s d f v n j k l ;",
	},
	// The left hand has the left lanes. The numbers are for controllers with no known layout.
	Gamepad: {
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
	},
	Kit: {
		1:  kick + "," + snare + "," + hat + "," + toms + "," + cymbals,
		2:  kick + "," + toms + " " + snare + "," + hat + "," + cymbals,
		3:  kick + " " + snare + "," + toms + " " + hat + "," + cymbals,
		4:  kick + " " + snare + " " + hat + " " + toms + "," + cymbals,
		5:  kick + " " + snare + " " + hat + "," + highTom + " " + midTom + "," + ride + " " + lowTom + "," + crash,
		6:  kick + " " + snare + " " + hat + " " + toms + " " + ride + " " + crash,
		7:  kick + " " + snare + " " + hat + " " + highTom + "," + midTom + " " + lowTom + " " + ride + " " + crash,
		8:  kick + " " + snare + " " + hat + " " + highTom + " " + midTom + " " + lowTom + " " + ride + " " + crash,
		9:  kick + " " + snare + " 42,22,44 46,26 " + highTom + " " + midTom + " " + lowTom + " " + ride + " " + crash,
		10: kick + " " + snare + " 42,22,44 46,26 " + highTom + " " + midTom + " " + lowTom + " " + ride + " 49,55 57,52",
	},
	// White keys from middle C, and never above the top of a two-octave keyboard.
	Piano: {
		1: "60", 2: "60 62", 3: "60 62 64", 4: "60 62 64 65", 5: "60 62 64 65 67", 6: "60 62 64 65 67 69",
		7: "60 62 64 65 67 69 71", 8: "60 62 64 65 67 69 71 72", 9: "59 60 62 64 65 67 69 71 72", 10: "57 59 60 62 64 65 67 69 71 72",
	},
}

// A kit's pieces in General MIDI, with the hi-hat edges that electronic kits add.
const (
	kick, snare, hat        = "36,35", "38,40,37", "42,46,44,22,26"
	highTom, midTom, lowTom = "48,50", "45,47", "43,41"
	ride, crash             = "51,53,59", "49,57,55,52"
	toms, cymbals           = highTom + "," + midTom + "," + lowTom, crash + "," + ride
)

var pieces = map[string]string{"kick": kick, "snare": snare, "hat": hat, "tom": toms, "ride": ride, "crash": crash}

var prefixes = [Families]string{Gamepad: gamepadPrefix, Kit: drumPrefix, Piano: notePrefix}

// defaults returns the default keys of every family for each lane.
func defaults(lanes int) [][]Binding {
	bound := make([][]Binding, lanes)
	for family, prefix := range prefixes {
		for lane, names := range strings.Fields(layouts[family][lanes]) {
			for name := range strings.SplitSeq(names, ",") {
				bound[lane] = append(bound[lane], Binding{Key: Key(prefix + name)})
			}
		}
	}
	return bound
}

// LaneKeys returns the default key of each of 1 to 10 lanes, from the left.
func LaneKeys(lanes int) []Key {
	var keys []Key
	for _, bound := range defaults(lanes) {
		keys = append(keys, bound[0].Key)
	}
	return keys
}
