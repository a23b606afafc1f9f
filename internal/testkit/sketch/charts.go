package sketch

import (
	"fmt"
	"strings"

	"github.com/stavefall/stavefall/chart"
)

// Charts spells out a song's authored charts, a line each: "guitar 5 hard: 0@1s 4@2s+500ms".
func Charts(song *chart.Song) string {
	var lines strings.Builder
	for _, c := range song.Charts {
		fmt.Fprintf(&lines, "%s %d %s: %s\n", c.Part, c.Lanes, c.Level, Notes(c.Chart))
	}
	return lines.String()
}

// Notes spells out a chart's notes as lane@time, with +length for a hold.
func Notes(c chart.Chart) string {
	words := make([]string, len(c.Notes))
	for i, n := range c.Notes {
		words[i] = fmt.Sprint(n.Lane, "@", n.Time)
		if n.Length != 0 {
			words[i] += fmt.Sprint("+", n.Length)
		}
	}
	return strings.Join(words, " ")
}

// Valid returns an error unless the song's authored charts are as every reader must leave them.
func Valid(song *chart.Song) error {
	for _, c := range song.Charts {
		for i, n := range c.Notes {
			inSong := n.Time >= 0 && n.Length >= 0 && n.End() <= song.Length && song.Grid.BarAt(n.Time) >= 1
			inLanes := n.Lane >= 0 && n.Lane < c.Lanes
			inOrder := i == 0 || n.Time >= c.Notes[i-1].Time
			if !inSong || !inLanes || !inOrder {
				return fmt.Errorf("note %d is %+v, in %d lanes of a song of %v", i, n, c.Lanes, song.Length)
			}
		}
	}
	return nil
}
