package export

import (
	"time"

	"github.com/stavefall/stavefall/chart"
)

// previewLength is about how much of a song the games' lists play.
const previewLength = 15 * time.Second

// previewOf returns where a song's preview starts. Unless the author has said, that is the start of the section or,
// in a song without sections, of the bar after which a chart is busiest.
func previewOf(song *chart.Song, c chart.Chart) time.Duration {
	if song.Credits.Preview != 0 {
		return song.Credits.Preview
	}
	var starts []time.Duration
	for _, section := range song.Sections {
		starts = append(starts, section.Time)
	}
	if len(starts) < 2 {
		for row := range c.Rows() {
			starts = append(starts, song.Grid.BarTime(song.Grid.BarAt(row[0].Time)))
		}
	}
	var best time.Duration
	most := 0
	for _, start := range starts {
		if count := c.FirstAt(start+previewLength) - c.FirstAt(start); count > most {
			best = start
			most = count
		}
	}
	return best
}
