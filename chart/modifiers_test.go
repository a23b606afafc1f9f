package chart

import (
	"fmt"
	"slices"
	"testing"
	"time"
)

// oneChord returns a chart with a note in every lane. Each note's pitch is the lane that it was written in.
func oneChord(lanes int) Chart {
	c := Chart{Lanes: lanes}
	for lane := range lanes {
		c.Notes = append(c.Notes, LaneNote{Lane: lane, Pitch: uint8(lane)})
	}
	return c
}

// writtenLanes returns where each note of a shuffled oneChord came from, from the left.
func writtenLanes(c Chart) (lanes []int) {
	for _, n := range c.Notes {
		lanes = append(lanes, int(n.Pitch))
	}
	return lanes
}

func TestAShuffleIsAnotherOrderOfTheSameLanes(t *testing.T) {
	for lanes := 2; lanes <= MaxLanes; lanes++ {
		written := oneChord(lanes)
		for seed := range uint32(200) {
			shuffled := written.Shuffled(seed)
			for i, n := range shuffled.Notes {
				if n.Lane != i {
					t.Fatalf("seed %d leaves %d lanes as %+v", seed, lanes, shuffled.Notes)
				}
			}
			if slices.IsSorted(writtenLanes(shuffled)) {
				t.Fatalf("seed %d moves none of %d lanes", seed, lanes)
			}
		}
		if !slices.Equal(written.Notes, oneChord(lanes).Notes) {
			t.Errorf("the written chart has become %+v", written.Notes)
		}
	}
}

func TestEveryOrderOfFourLanesIsAboutAsLikely(t *testing.T) {
	counts := map[string]int{}
	for seed := range uint32(2300) {
		counts[fmt.Sprint(writtenLanes(oneChord(4).Shuffled(seed)))]++
	}
	for order, count := range counts {
		if len(counts) != 23 || count < 65 || count > 135 {
			t.Errorf("%s, one of %d orders, came %d times", order, len(counts), count)
		}
	}
}

// These orders were worked out apart from the code, from the definition of SplitMix64.
func TestASeedKeepsItsOrder(t *testing.T) {
	for _, want := range []struct {
		seed  uint32
		order []int
	}{{1, []int{2, 0, 3, 1}}, {42, []int{6, 5, 2, 0, 1, 3, 4}}, {4294967295, []int{9, 6, 5, 4, 8, 7, 0, 3, 2, 1}}} {
		if got := writtenLanes(oneChord(len(want.order)).Shuffled(want.seed)); !slices.Equal(got, want.order) {
			t.Errorf("seed %d gives %v, want %v", want.seed, got, want.order)
		}
	}
}

func TestHazardsAndKeySoundsMoveWithTheirLanes(t *testing.T) {
	c := Chart{
		Lanes:     2,
		Notes:     []LaneNote{{Lane: 0}},
		Hazards:   []Hazard{{Time: 1, Lane: 0, Kind: Mine}, {Time: 1, Lane: 1, Kind: Fake}},
		KeySounds: &KeySounds{Sounds: []KeySound{{Lane: 0}, {Lane: Background}}},
	}
	got := c.Shuffled(1)
	wantHazards := []Hazard{{Time: 1, Lane: 0, Kind: Fake}, {Time: 1, Lane: 1, Kind: Mine}}
	wantSounds := []KeySound{{Lane: 1}, {Lane: Background}}
	if got.Notes[0].Lane != 1 || !slices.Equal(got.Hazards, wantHazards) || !slices.Equal(got.KeySounds.Sounds, wantSounds) {
		t.Errorf("shuffled to %+v, with %+v", got, got.KeySounds)
	}
	if c.Hazards[0].Kind != Mine || c.KeySounds.Sounds[0].Lane != 0 {
		t.Errorf("the written chart has become %+v, with %+v", c, c.KeySounds)
	}
}

func TestLanesOfTheirOwnKindAreNeverShuffled(t *testing.T) {
	mixed := oneChord(6)
	mixed.Scratch = []int{0}
	mixed.Notes[5].Kind = Open
	for seed := range uint32(50) {
		if order := writtenLanes(mixed.Shuffled(seed)); order[0] != 0 || order[5] != 5 || slices.IsSorted(order) {
			t.Fatalf("seed %d gives the order %v", seed, order)
		}
	}
	for _, c := range []Chart{oneChord(1), oneChord(PianoLanes)} {
		if !slices.Equal(c.Shuffled(1).Notes, c.Notes) {
			t.Errorf("%d lanes were shuffled", c.Lanes)
		}
	}
}

func TestWithoutHoldsLeavesATapOnEachHead(t *testing.T) {
	c := Chart{
		Lanes:   3,
		Notes:   []LaneNote{{Length: time.Second}, {Length: time.Second, Lane: 1, Kind: Roll}, {Length: time.Second, Lane: 2, Kind: Open}},
		Hazards: []Hazard{{Time: 2 * time.Second, Length: time.Second, Kind: Fake}},
	}
	got := c.WithoutHolds()
	if !slices.Equal(got.Notes, []LaneNote{{}, {Lane: 1}, {Lane: 2, Kind: Open}}) || got.Hazards[0].Length != 0 {
		t.Errorf("got %+v", got)
	}
	if c.Notes[0].Length == 0 || c.Hazards[0].Length == 0 {
		t.Errorf("the written chart has become %+v", c)
	}
}
