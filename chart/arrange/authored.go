package arrange

import (
	"slices"

	"github.com/stavefall/stavefall/chart"
)

// Thin makes an easier level of an authored chart by leaving notes out. The rest keep their lanes.
func Thin(song *chart.Song, authored chart.Chart, level chart.Level) chart.Chart {
	l := levelLimits[max(0, slices.Index(chart.Levels[:], level))]
	notes := make([]chart.Note, len(authored.Notes))
	for i, n := range authored.Notes {
		notes[i] = chart.Note{Time: n.Time, Length: n.Length, Tick: song.Grid.Tick(n.Time)}
	}
	rows := rowsOf(song.Grid, notes)
	kept := make([]bool, len(rows))
	thin(rows, byWeight(rows), kept, l)
	thinned := chart.Chart{Part: authored.Part, Lanes: authored.Lanes, Level: level}
	for i, r := range rows {
		if kept[i] {
			keys := sameTime(authored.Notes[authored.FirstAt(r.time):])
			thinned.Notes = append(thinned.Notes, keys[:min(len(keys), l.chord)]...)
		}
	}
	return thinned
}
