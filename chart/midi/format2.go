package midi

import (
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/limit"
)

// inTurn returns a format 2 file, whose tracks play one after another, as a format 1 file that sounds the same.
// Each track keeps its bytes, and gains an opening that waits for the tracks before it. A lane track
// charts the whole song, so it does not wait. Files of the other formats come back as they are.
func (c container) inTurn() (container, error) {
	if c.format != 2 || len(c.tracks) < 2 {
		return c, nil
	}
	r, err := survey(c)
	if err != nil {
		return c, err
	}
	c.tracks = slices.Clone(c.tracks)
	// A track is a piece of its own, so it starts a new bar and takes no tempo or metre from the piece before.
	// Only a track without notes sets them for the tracks after it.
	defaults := chart.NewGrid(c.resolution, nil, nil)
	tempo := defaults.Tempos[0]
	metre := defaults.Metres[0]
	var start int64
	for i, t := range r.tracks {
		if _, isLaneTrack := parseLaneName(r.decode(t.laneName)); isLaneTrack {
			continue
		}
		if start > 0 {
			tempo.Tick, metre.Tick = start, start
			c.tracks[i] = slices.Concat(encodeMessages(gridMessages([]chart.Tempo{tempo}, []chart.Metre{metre})), c.tracks[i])
		}
		if len(t.parts) == 0 && t.lastTempo.Quarter > 0 {
			tempo = t.lastTempo
		}
		if len(t.parts) == 0 && t.lastMetre.Beats > 0 {
			metre = t.lastMetre
		}
		start += t.length
		if start > longestDelta { // over a day at any usual tempo and resolution
			return c, limit.ErrSongLength
		}
	}
	return c, nil
}
