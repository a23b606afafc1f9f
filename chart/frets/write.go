package frets

import (
	"fmt"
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
	Notes, INI chart.File
	Delay      time.Duration // how much later everything is than in the song
}

// Write returns charts of one part as the guitar, or as the five-fret part of their id. Their levels
// must be among chart.Levels. The audio that goes with them must start Delay before the song does.
func Write(song *chart.Song, charts []chart.Chart) (Written, error) {
	lanes := charts[0].Lanes
	if lanes > Lanes {
		return Written{}, fmt.Errorf("a song folder holds at most %d lanes, and the chart has %d", Lanes, lanes)
	}
	grid := midi.Writable(song.Grid)
	ticks := leadInTicks(grid, charts)
	grid = grid.Delayed(ticks)
	w := Written{Delay: grid.Time(ticks)}
	charts = slices.Clone(charts)
	for i, c := range charts {
		charts[i] = c.Delayed(w.Delay)
	}
	part := instruments[max(0, slices.IndexFunc(instruments, func(i instrument) bool { return i.id == charts[0].Part && !i.drums() }))]
	keys := described(song)
	keys["song_length"] = strconv.FormatInt((song.Length + w.Delay).Milliseconds(), 10)
	keys[part.tierKey] = strconv.Itoa(tier(charts[len(charts)-1]))
	if lanes < Lanes {
		keys[lanesKey(part.id)] = strconv.Itoa(lanes)
	}
	cutoff := midi.ShortestHold(grid)
	if hold := shortestHold(grid, charts); hold <= cutoff+1 { // games differ by a tick in where they cut
		cutoff = max(2, hold-1)
		keys[cutoffKey] = strconv.FormatInt(cutoff, 10)
	}
	events := midi.Track{Name: "EVENTS"}
	for _, s := range song.Sections {
		events.Texts = append(events.Texts, midi.Event{Tick: grid.Tick(s.Time + w.Delay), Body: []byte("[section " + s.Name + "]")})
	}
	gems := midi.Track{Name: part.tracks[0], Keys: midi.Keys(grid, charts, cutoff)}
	w.Notes, w.INI = chart.FileOf("notes.mid", midi.Write(song.Title, nil, grid, gems, events)), updateINI("", keys)
	return w, nil
}

// leadInTicks returns the whole bars that must come before charts for their first note to leave time to get ready.
func leadInTicks(grid chart.Grid, charts []chart.Chart) int64 {
	lacking := time.Duration(0)
	for _, c := range charts {
		if len(c.Notes) > 0 {
			lacking = max(lacking, leadIn-c.Notes[0].Time)
		}
	}
	bar := grid.BarTicks(grid.Metres[0])
	lasts := max(1, chart.NewGrid(grid.Resolution, grid.Tempos[:1], nil).Time(bar))
	return bar * int64((lacking+lasts-1)/lasts)
}

// shortestHold returns the ticks of the shortest hold in charts.
func shortestHold(grid chart.Grid, charts []chart.Chart) int64 {
	shortest := grid.Resolution
	for _, c := range charts {
		for _, n := range c.Notes {
			if n.Length > 0 {
				shortest = min(shortest, grid.Tick(n.End())-grid.Tick(n.Time))
			}
		}
	}
	return shortest
}

// tier returns a chart's difficulty on the games' scale of 0 to 6.
func tier(c chart.Chart) int { return min(6, int(arrange.Rating(c)*0.6)) }

// described returns the keys of song.ini that say what the song is.
func described(song *chart.Song) map[string]string {
	c := song.Credits
	keys := map[string]string{"name": song.Title, "artist": song.Artist, "album": c.Album, "genre": c.Genre, "year": c.Year, "charter": c.Charter}
	maps.DeleteFunc(keys, func(_, value string) bool { return value == "" })
	return keys
}
