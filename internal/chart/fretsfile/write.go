package fretsfile

import (
	"maps"
	"slices"
	"strconv"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/chart/midi"
)

// leadIn is the least time that a published song leaves before its first note.
const leadIn = 2 * time.Second

// Written is a song's notes and song.ini.
type Written struct {
	Notes chart.File
	INI   string
	Delay time.Duration // how much later everything is than in the song
}

// Write returns a notes.mid and a song.ini. Charts holds the levels of each instrument, by an id that Assign
// returns. They must be among chart.Levels, easiest first, and have at most Lanes lanes.
//
// Whole bars are added in front until the first note has its lead-in and the song's recording fits from its
// very start. The audio that goes with the files must start Delay before the song does.
func Write(song *chart.Song, charts map[string][]chart.Chart) Written {
	all := slices.Concat(slices.Collect(maps.Values(charts))...)
	grid := midi.Writable(song.Grid)
	ticks := wholeBarTicks(grid, max(missingLeadIn(all), song.Recording.Offset))
	grid = grid.Delayed(ticks)
	delay := grid.Time(ticks)

	keys := creditKeys(song)
	keys[lengthKey] = strconv.FormatInt((song.Length + delay).Milliseconds(), 10)
	cutoff := midi.ShortestHold(grid)
	if hold := shortestHold(grid, all, delay); hold <= cutoff+1 { // games differ by a tick in where they cut
		cutoff = max(2, hold-1)
		keys[CutoffKey] = strconv.FormatInt(cutoff, 10)
	}

	var tracks []midi.Track
	for _, instrument := range Instruments {
		levels := charts[instrument.ID]
		if len(levels) == 0 {
			continue
		}
		hardest := levels[len(levels)-1]
		keys[instrument.tierKey] = strconv.Itoa(tier(hardest))
		if hardest.Lanes < Lanes {
			keys[LanesKey(instrument.ID)] = strconv.Itoa(hardest.Lanes)
		}
		gems := midi.Keys(grid, delayed(levels, delay), cutoff)
		tracks = append(tracks, midi.Track{Name: instrument.Tracks[0], Keys: gems})
	}
	tracks = append(tracks, eventsTrack(song, grid, delay))

	notes := chart.FileOf("notes.mid", midi.Write(song.Title, nil, grid, tracks...))
	return Written{Notes: notes, INI: editINI("", keys, nil), Delay: delay}
}

// missingLeadIn returns how much sooner than leadIn the first note of charts comes, or zero.
func missingLeadIn(charts []chart.Chart) time.Duration {
	var missing time.Duration
	for _, c := range charts {
		if len(c.Notes) > 0 {
			missing = max(missing, leadIn-c.Notes[0].Time)
		}
	}
	return missing
}

// wholeBarTicks returns the ticks of the fewest bars, in the opening tempo and metre, that last at least so long.
func wholeBarTicks(grid chart.Grid, least time.Duration) int64 {
	opening := chart.NewGrid(grid.Resolution, grid.Tempos[:1], nil)
	barTicks := grid.BarTicks(grid.Metres[0])
	ticks := opening.Tick(least) / barTicks * barTicks
	if opening.Time(ticks) < least {
		ticks += barTicks
	}
	return ticks
}

func delayed(charts []chart.Chart, delay time.Duration) []chart.Chart {
	later := make([]chart.Chart, len(charts))
	for i, c := range charts {
		later[i] = c.Delayed(delay)
	}
	return later
}

// shortestHold returns the ticks of the shortest hold in charts once they are delayed, and at most a quarter note.
func shortestHold(grid chart.Grid, charts []chart.Chart, delay time.Duration) int64 {
	shortest := grid.Resolution
	for _, c := range charts {
		for _, n := range c.Notes {
			if n.Length > 0 {
				shortest = min(shortest, grid.Tick(n.End()+delay)-grid.Tick(n.Time+delay))
			}
		}
	}
	return shortest
}

// eventsTrack returns the track that names the song's sections.
func eventsTrack(song *chart.Song, grid chart.Grid, delay time.Duration) midi.Track {
	track := midi.Track{Name: "EVENTS"}
	for _, section := range song.Sections {
		event := midi.Event{Tick: grid.Tick(section.Time + delay), Body: []byte("[section " + section.Name + "]")}
		track.Texts = append(track.Texts, event)
	}
	return track
}

// tier returns a chart's difficulty on the games' scale of 0 to 6, whose top is a rating of 10.
func tier(c chart.Chart) int {
	const hardestTier, tiersPerRating = 6, 0.6
	return min(hardestTier, int(arrange.Rating(c)*tiersPerRating))
}
