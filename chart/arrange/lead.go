package arrange

import "github.com/stavefall/stavefall/chart"

// Lead is the id of the part that follows the melody.
const Lead = "lead"

// Parts returns the lines that can be drawn from a song's own parts, lead first.
// A song of drums alone has none.
func Parts(song *chart.Song) []chart.Part {
	var lead chart.Part
	best := 0.0
	for _, part := range song.Parts {
		if score := tunefulness(song.Grid, part); !part.Drums && score > best {
			lead, best = part, score
		}
	}
	if best == 0 {
		return nil
	}
	lead.ID, lead.Name = Lead, "Lead"
	return append([]chart.Part{lead}, pianoParts(song)...)
}

// tunefulness grows with how much of the time a part sings high and moves by small steps.
func tunefulness(grid chart.Grid, part chart.Part) float64 {
	score, rows := 0.0, rowsOf(grid, part.Notes)
	for i, r := range rows {
		height := float64(min(max(r.top.Pitch, 41), 80) - 40)
		if i > 0 {
			step := int(r.top.Pitch) - int(rows[i-1].top.Pitch)
			if step != 0 && step >= -4 && step <= 4 {
				height *= 2
			}
			height *= min((r.time - rows[i-1].time).Seconds(), 1)
		}
		score += height
	}
	return score
}
