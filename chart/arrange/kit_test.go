package arrange_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

func TestOnAKitEachDrumKeepsOneLane(t *testing.T) {
	const kick, snare, hat, openHat, tom, crash = 36, 38, 42, 46, 47, 49
	song := sketch.Song(together(
		sketch.Line(500*ms, slices.Repeat([]uint8{kick, snare}, 16)...),
		sketch.Line(250*ms, slices.Repeat([]uint8{crash, hat, hat, hat, hat, openHat, hat, tom}, 8)...)))
	song.Parts[0].Drums = true
	for lanes, want := range map[int]map[uint8]int{
		3: {kick: 0, snare: 1, hat: 2, openHat: 2, tom: 2, crash: 2},
		4: {kick: 0, snare: 1, hat: 2, openHat: 2, tom: 3, crash: 3},
		5: {kick: 0, snare: 1, hat: 2, openHat: 2, tom: 3, crash: 4},
	} {
		charts := arrange.NewForKit(song, song.Parts[0], lanes).Levels()
		got := map[uint8]int{}
		for _, c := range charts {
			for _, n := range c.Notes {
				got[n.Pitch] = n.Lane
				if n.Lane != want[n.Pitch] {
					t.Fatalf("%d lanes, %s: %v", lanes, c.Level, n)
				}
			}
		}
		if bar := pattern(charts[easy])[:7]; !maps.Equal(got, want) || bar != "0 1 0 1" {
			t.Errorf("%d lanes: %v, and easy starts %s", lanes, got, bar)
		}
	}
}
