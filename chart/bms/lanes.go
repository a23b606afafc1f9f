package bms

import (
	"slices"

	"github.com/stavefall/stavefall/chart/internal/bemusic"
)

// side is one player's half of the controller. A lane's channel is one of these characters and then the digit of a key.
type side struct{ tap, invisible, long, mine byte }

var sides = [2]side{{tap: '1', invisible: '3', long: '5', mine: 'D'}, {tap: '2', invisible: '4', long: '6', mine: 'E'}}

func (s side) has(channel string) bool {
	return channel[0] == s.tap || channel[0] == s.invisible || channel[0] == s.long || channel[0] == s.mine
}

// lane is the channels of one lane.
type lane struct{ taps, invisibles, longs, mines string }

// lanes returns the side's lanes for the digits of some keys.
func (s side) lanes(keys string) []lane {
	lanes := make([]lane, len(keys))
	for i, key := range []byte(keys) {
		channel := func(kind byte) string { return string([]byte{kind, key}) }
		lanes[i] = lane{taps: channel(s.tap), invisibles: channel(s.invisible), longs: channel(s.long), mines: channel(s.mine)}
	}
	return lanes
}

// The digits of a side's keys, from left to right. The turntable is 6, and 7 is a pedal that is not played.
const (
	fiveKeys      = "612345"
	extraKeys     = "89"
	sevenKeys     = fiveKeys + extraKeys
	popnLeft      = "12345"
	popnRight     = "2345"      // on the second side
	popnOnOneSide = "123458967" // some .pms files put all nine buttons on the first side
)

// findLanes tells the layout from the channels that have notes. It returns the lanes from left to right, unless there are too many to play.
func (r *reader) findLanes() (bemusic.Layout, []lane) {
	first, second := sides[0], sides[1]
	uses := func(s side, keys string) bool {
		return slices.ContainsFunc(s.lanes(keys), func(l lane) bool { return len(r.objects[l.taps])+len(r.objects[l.longs]) > 0 })
	}
	isPMS := r.file.Ext() == ".pms"
	fitsPopn := !uses(first, "6"+extraKeys) && !uses(second, "16"+extraKeys)
	switch isDouble := uses(second, sevenKeys); {
	case isPMS && !isDouble:
		return bemusic.Popn9, first.lanes(popnOnOneSide)
	case isPMS || isDouble && fitsPopn:
		return bemusic.Popn9, append(first.lanes(popnLeft), second.lanes(popnRight)...)
	case isDouble && (uses(first, extraKeys) || uses(second, extraKeys)):
		return bemusic.Beat14, nil
	case isDouble:
		return bemusic.Beat10, nil
	case uses(first, extraKeys):
		return bemusic.Beat7, first.lanes(sevenKeys)
	}
	return bemusic.Beat5, first.lanes(fiveKeys)
}
