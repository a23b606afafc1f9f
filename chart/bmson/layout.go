package bmson

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/stavefall/stavefall/chart/internal/bemusic"
)

// layouts are those that have a mode_hint of their own.
var layouts = []bemusic.Layout{
	bemusic.Beat5, bemusic.Beat7, bemusic.Beat10, bemusic.Beat14, bemusic.Popn9,
	{Mode: "popn-5k", Keys: 5},
	{Mode: "keyboard-24k", Keys: 24, Turntables: 2},
	{Mode: "keyboard-24k-double", Keys: 48, Turntables: 4},
}

// turntableX is the x of the turntable, with five keys as with seven.
const turntableX = 8

// layoutOf returns the layout that a mode_hint names.
func layoutOf(hint string) (bemusic.Layout, error) {
	hint = cmp.Or(strings.ToLower(strings.TrimSpace(hint)), bemusic.Beat7.Mode)
	for _, layout := range layouts {
		if layout.Mode == hint {
			return layout, nil
		}
	}
	var keys int
	if _, err := fmt.Sscanf(hint, "generic-%dkeys", &keys); err != nil || keys < 1 {
		return bemusic.Layout{}, fmt.Errorf("its mode_hint is %.40q, not one such as beat-7k, popn-9k or generic-6keys", hint)
	}
	return bemusic.Layout{Mode: fmt.Sprintf("generic-%dkeys", keys), Keys: keys}, nil
}

// laneOf returns the lane of a note's x, and whether the layout has one for it.
func laneOf(layout bemusic.Layout, x float64) (lane int, ok bool) {
	switch {
	case x == turntableX && layout.Turntables > 0:
		return bemusic.ScratchLane, true
	case x >= 1 && x <= float64(layout.Keys):
		return layout.KeyLane(int(x)), true
	}
	return 0, false
}
