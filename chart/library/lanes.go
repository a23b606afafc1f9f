package library

import (
	"slices"

	"github.com/stavefall/stavefall/chart"
)

// LaneCounts lists the lanes that a player can ask for: from 1 to chart.MaxLanes, and then the piano's.
func LaneCounts() []int {
	var counts []int
	for lanes := 1; lanes <= chart.MaxLanes; lanes++ {
		counts = append(counts, lanes)
	}
	return append(counts, chart.PianoLanes)
}

// LaneSet is some of LaneCounts.
type LaneSet uint32

// everyLaneCount is the set of a song about which nothing is known.
const everyLaneCount = ^LaneSet(0)

// Has reports whether a lane count is in the set.
func (s LaneSet) Has(lanes int) bool { return s&laneBit(lanes) != 0 }

func laneBit(lanes int) LaneSet {
	if lanes == chart.PianoLanes {
		return 1
	}
	return 1 << lanes
}

// laneSetOf returns the lane counts on which a song starts when they are asked for. An authored song has only its own.
func laneSetOf(song *chart.Song) (set LaneSet) {
	for lanes := 1; lanes <= chart.MaxLanes; lanes++ {
		if len(song.Charts) == 0 || PartWrittenFor(song, lanes) != "" {
			set |= laneBit(lanes)
		}
	}
	if HasPitches(song) {
		set |= laneBit(chart.PianoLanes)
	}
	return set
}

// HasPitches reports whether a song can be played on piano lanes.
func HasPitches(song *chart.Song) bool {
	return slices.ContainsFunc(song.Parts, func(p chart.Part) bool { return !p.Drums })
}

// PartWrittenFor returns the id of the first authored part that has a chart on so many lanes, or "" if none has.
// It passes over another game's drums, unless they are the default part, because they need another instrument.
func PartWrittenFor(song *chart.Song, lanes int) string {
	for i, part := range song.Imported {
		if (i == 0 || !part.Drums) && AuthoredLanes(song, part, lanes) == lanes {
			return part.ID
		}
	}
	for _, c := range song.Charts {
		if c.Lanes == lanes && partIndex(song.Imported, c.Part) < 0 {
			return c.Part
		}
	}
	return ""
}
