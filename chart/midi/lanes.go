package midi

import (
	"slices"

	"github.com/stavefall/stavefall/chart"
)

// Each level of a lane track has an octave of its own, from middle C for the easiest.
// A note's pitch is its level's base plus its lane.
const (
	easiestBase = 60
	levelSpan   = 12
)

// LevelLane returns the index in chart.Levels and the lane that a pitch stands for.
func LevelLane(pitch uint8) (rank, lane int, ok bool) {
	above := int(pitch) - easiestBase
	return above / levelSpan, above % levelSpan, above >= 0 && above < levelSpan*len(chart.Levels)
}

// ShortestHold returns the ticks below which a note is a tap: a third of a quarter note.
func ShortestHold(grid chart.Grid) int64 { return (grid.Resolution + 2) / 3 }

// LaneTrack returns charts of one part of a song as a lane track. Their levels must be among chart.Levels.
// Each key that stands for one of the song's notes is marked with that note's part and pitch.
func LaneTrack(song *chart.Song, grid chart.Grid, charts []chart.Chart) Track {
	keys := Keys(grid, charts, ShortestHold(grid))
	velocities := partVelocities(song.Parts)
	next := 0
	for _, c := range charts {
		for _, n := range c.Notes {
			if _, ok := song.NoteOf(n); ok {
				keys[next].Velocity = velocities[n.Part]
				keys[next].ReleaseVelocity = n.Pitch
			}
			next++
		}
	}
	return Track{Name: laneName{charts[0].Lanes, charts[0].Part}.String(), Keys: keys}
}

// Keys returns the notes that stand for charts, in the same order. Each tap is shorter than shortestHold ticks.
func Keys(grid chart.Grid, charts []chart.Chart, shortestHold int64) []Key {
	tapLength := max(1, min(grid.Resolution/8, shortestHold-1))
	count := 0
	for _, c := range charts {
		count += len(c.Notes)
	}
	keys := make([]Key, 0, count)
	for _, c := range charts {
		base := easiestBase + levelSpan*slices.Index(chart.Levels[:], c.Level)
		latest := slices.Repeat([]int{-1}, c.Lanes) // for each lane, an index in keys
		for _, n := range c.Notes {
			key := Key{Tick: grid.Tick(n.Time), End: grid.Tick(n.End()), Pitch: uint8(base + n.Lane)}
			if key.End == key.Tick {
				key.End += tapLength
			}
			if i := latest[n.Lane]; i >= 0 { // it must end before this key starts
				keys[i].End = max(keys[i].Tick+1, min(keys[i].End, key.Tick))
			}
			latest[n.Lane] = len(keys)
			keys = append(keys, key)
		}
	}
	return keys
}
