package arrange

import "github.com/stavefall/stavefall/chart"

// Thin makes an easier level of an authored chart by leaving notes out and shortening holds. The notes
// that are left keep their times and lanes, and each level made from one chart is contained in the harder ones.
// A chart whose level has no rank counts as expert. One that is no harder than level comes back whole.
func Thin(song *chart.Song, authored chart.Chart, level chart.Level) chart.Chart {
	from, to := levelIndex(authored.Level), levelIndex(level)
	authored.Level = level
	if to >= from {
		return authored
	}
	notes := make([]chart.Note, len(authored.Notes))
	for i, n := range authored.Notes {
		notes[i] = chart.Note{Time: n.Time, Length: n.Length, Tick: song.Grid.Tick(n.Time), Pitch: uint8(n.Lane)}
	}
	rows := weighedRows(song.Grid, notes)
	for i := range rows {
		rows[i].lane = int8(authored.Notes[rows[i].from].Lane) // a chord's root, or the kick drum
	}
	var (
		kept []int32
		l    limits
	)
	thinner := newThinner(rows, &shareQuota{rows: rows})
	for _, step := range levelLimits[:to+1] {
		l = step.on(authored.Lanes)
		l.share = 100 * l.share / levelLimits[from].share
		kept = thinner.grow(l)
	}
	source := authored.Notes
	authored.Notes = notesInFixedLanes(song.FileGrid(), rows, kept, l, func(r *row) []chart.LaneNote {
		keys := source[r.from:r.to]
		return keys[:chart.Chart{Notes: keys}.FirstAt(r.time+1)] // only those that start exactly with the row
	})
	return authored
}

// levelIndex returns the index in chart.Levels of the level that a name stands for.
func levelIndex(level chart.Level) int {
	if rank, known := level.Rank(); known {
		return max(0, rank)
	}
	return len(chart.Levels) - 1
}
