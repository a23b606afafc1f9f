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

// ErrNoNotes is returned when a chart is asked of a song that has no parts.
var ErrNoNotes = errors.New("the song has no notes to play")

// ErrNoSuchLevel is wrapped when a part lacks the level asked for.
var ErrNoSuchLevel = errors.New("no level")

// Choice says which chart of a song to play. A zero field takes the default.
type Choice struct {
	Part  string
	Lanes int // or chart.PianoLanes
	Level chart.Level
	Hands arrange.Assignment // for piano lanes
}

// Parts returns everything in a song that can be played, the default first.
func Parts(song *chart.Song) []chart.Part {
	parts := append(arrange.Parts(song), song.Parts...)
	authored := authoredParts(song, parts)
	isAuthored := func(p chart.Part) bool { return partIndex(authored, p.ID) >= 0 }
	return append(authored, slices.DeleteFunc(parts, isAuthored)...)
}

// Outlines describes each of Parts. Of a song with no charts of its own, it copies no hand's notes.
func Outlines(song *chart.Song) []arrange.Outline {
	var outlines []arrange.Outline
	parts := song.Parts
	if len(song.Charts)+len(song.Imported) > 0 {
		parts = Parts(song)
	} else {
		outlines = arrange.Outlines(song)
	}
	for _, part := range parts {
		outlines = append(outlines, arrange.OutlineOf(part))
	}
	return outlines
}

// Part returns the part with the given id, or the default part if id is empty.
func Part(song *chart.Song, id string) (chart.Part, error) {
	if i := partIndex(song.Parts, id); i >= 0 && len(song.Charts) == 0 {
		return song.Parts[i], nil // without the work of finding the melody
	}
	if id == arrange.Band {
		if band, ok := arrange.BandPart(song); ok {
			return band, nil
		}
	}
	if len(song.Charts) == 0 && (id == "" || id == arrange.Lead) {
		if lead, ok := arrange.LeadPart(song); ok {
			return lead, nil // without the work of splitting the hands
		}
	}
	return partAmong(Outlines(song), id)
}

// partAmong returns the one of parts that has an id, or the first if id is empty.
func partAmong(parts []arrange.Outline, id string) (chart.Part, error) {
	if len(parts) == 0 {
		return chart.Part{}, ErrNoNotes
	}
	if i := outlineIndex(parts, cmp.Or(id, parts[0].ID)); i >= 0 {
		return parts[i].Part(), nil
	}
	ids := make([]string, len(parts))
	for i, p := range parts {
		ids[i] = p.ID
	}
	return chart.Part{}, fmt.Errorf("no part %q: the song has %s", id, strings.Join(ids, ", "))
}

func outlineIndex(parts []arrange.Outline, id string) int {
	return slices.IndexFunc(parts, func(o arrange.Outline) bool { return strings.EqualFold(o.ID, id) })
}

func partIndex(parts []chart.Part, id string) int {
	return slices.IndexFunc(parts, func(p chart.Part) bool { return strings.EqualFold(p.ID, id) })
}

// Charts returns a part's chart at each of its levels, easiest first. Zero lanes means the default.
// An authored part keeps its own lanes, unless it was written for that many too.
func Charts(song *chart.Song, part chart.Part, lanes int) []chart.Chart {
	lanes = cmp.Or(lanes, DefaultLanes)
	if part.Authored {
		return authoredCharts(song, part, lanes)
	}
	charts := arrange.Charts(song, part, lanes)
	return charts[:]
}

// Choose returns the chosen part and its chart.
func Choose(song *chart.Song, choice Choice) (chart.Part, chart.Chart, error) {
	if choice.Lanes == chart.PianoLanes {
		return choosePiano(song, choice)
	}
	part, err := Part(song, choice.Part)
	if err != nil {
		return part, chart.Chart{}, err
	}
	charts := Charts(song, part, choice.Lanes)
	if choice.Level == "" {
		return part, charts[Nearest(charts, chart.Normal)], nil
	}
	chosen, err := Level(charts, choice.Level)
	return part, chosen, err
}

// Level returns the one of a part's charts that has the given name. "Medium" and "normal" are synonyms.
func Level(charts []chart.Chart, level chart.Level) (chart.Chart, error) {
	if i := levelIndex(charts, level); i >= 0 {
		return charts[i], nil
	}
	names := make([]string, len(charts))
	for i, c := range charts {
		names[i] = string(c.Level)
	}
	return chart.Chart{}, fmt.Errorf("%w %q: part %s has %s", ErrNoSuchLevel, level, charts[0].Part, strings.Join(names, ", "))
}

// Nearest returns the index of the one of a part's charts that is most like level; of two, the easier.
func Nearest(charts []chart.Chart, level chart.Level) int {
	if i := levelIndex(charts, level); i >= 0 {
		return i
	}
	wanted, known := level.Rank()
	if !known {
		return Nearest(charts, chart.Normal)
	}
	distance := func(i int) int {
		rank, known := charts[i].Level.Rank()
		if !known { // the charts are taken to be spread evenly over the ranks
			rank = (2*i + 1) * len(chart.Levels) / (2 * len(charts))
		}
		return max(rank-wanted, wanted-rank)
	}
	best := 0
	for i := range charts {
		if distance(i) < distance(best) {
			best = i
		}
	}
	return best
}

// levelIndex returns the index of the chart with a level's name or, failing that, with its synonym, or -1.
func levelIndex(charts []chart.Chart, level chart.Level) int {
	sameName := func(c chart.Chart) bool { return strings.EqualFold(string(c.Level), string(level)) }
	if i := slices.IndexFunc(charts, sameName); i >= 0 {
		return i
	}
	return slices.IndexFunc(charts, func(c chart.Chart) bool { return c.Level.Plain() == level.Plain() })
}
