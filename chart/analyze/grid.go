package analyze

import (
	"cmp"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze/internal/bars"
)

// withBars returns a song on the grid that the game uses. That is the song itself if it is on that already.
func withBars(song *chart.Song, c chart.Corrections) *chart.Song {
	if len(song.Parts) == 0 { // another game's song, whose bars are its author's
		return song
	}
	if song.Origin.Grid != nil {
		song = onGrid(song, *song.Origin.Grid)
		song.Origin.Grid = nil
	}
	grid, isFound := bars.Find(song, c)
	if !isFound {
		return song
	}
	found := onGrid(song, grid)
	found.Origin.Grid = new(song.Grid)
	found.Former.Grid = cmp.Or(song.Former.Grid, found.Origin.Grid)
	return found
}

// onGrid returns a copy of a song that counts its ticks in another grid.
func onGrid(song *chart.Song, grid chart.Grid) *chart.Song {
	moved := *song
	moved.Grid = grid
	moved.Parts = slices.Clone(song.Parts)
	for i := range moved.Parts {
		notes := slices.Clone(moved.Parts[i].Notes)
		latest := time.Duration(-1)
		var tick int64
		for j := range notes {
			if notes[j].Time != latest {
				latest = notes[j].Time
				tick = grid.Tick(latest)
			}
			notes[j].Tick = tick
		}
		moved.Parts[i].Notes = notes
	}
	return &moved
}
