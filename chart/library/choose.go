package library

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
)

// DefaultLanes is the lane count of a player who has not chosen one.
const DefaultLanes = 4

// ErrNoNotes is the answer to asking for a chart of silence.
var ErrNoNotes = errors.New("the song has no notes to play")

// ErrNoSuchLevel is wrapped when a part lacks the level asked for.
var ErrNoSuchLevel = errors.New("no level")

// Choice says which chart of a song to play. A zero field takes the default.
type Choice struct {
	Part  string
	Lanes int
	Level chart.Level
}

// Parts returns everything in a song that can be played, the default first.
func Parts(song *chart.Song) []chart.Part {
	return append(arrange.Parts(song), song.Parts...)
}

// Part returns the part with the given id, or the default part if id is empty.
func Part(song *chart.Song, id string) (chart.Part, error) {
	named := func(p chart.Part) bool { return id == "" || strings.EqualFold(p.ID, id) }
	if i := slices.IndexFunc(song.Parts, named); id != "" && i >= 0 {
		return song.Parts[i], nil // without the work of finding the melody
	}
	parts := Parts(song)
	if len(parts) == 0 {
		return chart.Part{}, ErrNoNotes
	}
	if i := slices.IndexFunc(parts, named); i >= 0 {
		return parts[i], nil
	}
	ids := make([]string, len(parts))
	for i, p := range parts {
		ids[i] = p.ID
	}
	return chart.Part{}, fmt.Errorf("no part %q: the song has %s", id, strings.Join(ids, ", "))
}

// Charts returns a part's chart at each level, easiest first. Zero lanes means the default.
func Charts(song *chart.Song, part chart.Part, lanes int) []chart.Chart {
	charts := arrange.Charts(song, part, cmp.Or(lanes, DefaultLanes))
	return charts[:]
}

// Choose returns the chosen part and its chart.
func Choose(song *chart.Song, choice Choice) (chart.Part, chart.Chart, error) {
	part, err := Part(song, choice.Part)
	if err != nil {
		return part, chart.Chart{}, err
	}
	var levels []string
	for _, c := range Charts(song, part, choice.Lanes) {
		if strings.EqualFold(string(c.Level), string(cmp.Or(choice.Level, chart.Normal))) {
			return part, c, nil
		}
		levels = append(levels, string(c.Level))
	}
	return part, chart.Chart{}, fmt.Errorf("%w %q: part %s has %s", ErrNoSuchLevel, choice.Level, part.ID, strings.Join(levels, ", "))
}
