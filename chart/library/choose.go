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
	Lanes int                // or chart.PianoLanes
	Level chart.Level        // a name, or a number for a chart that is arranged to that rating
	Hands arrange.Assignment // for piano lanes
	Kit   bool               // the lanes are played on a drum kit, so each drum of a drum part keeps one lane
}

// Parts returns everything in a song that can be played, the default first.
func Parts(song *chart.Song) (parts []chart.Part) {
	for _, outline := range Outlines(song) {
		parts = append(parts, outline.Part())
	}
	return parts
}

// Outlines describes each of Parts. It copies the notes of the band and of the hands only if they have authored charts.
func Outlines(song *chart.Song) []arrange.Outline {
	sounding := arrange.Outlines(song)
	for _, part := range song.Parts {
		sounding = append(sounding, arrange.OutlineOf(part))
	}
	var authored []arrange.Outline
	for _, part := range authoredParts(song, sounding) {
		authored = append(authored, arrange.OutlineOf(part))
	}
	isAuthored := func(o arrange.Outline) bool { return outlineIndex(authored, o.ID) >= 0 }
	return append(authored, slices.DeleteFunc(sounding, isAuthored)...)
}

// Part returns the part with the given id, or the default part if id is empty.
// The default is the first authored part, or else the band.
func Part(song *chart.Song, id string) (chart.Part, error) {
	if len(song.Charts)+len(song.Imported) == 0 {
		if part, ok := quickPart(song, id); ok {
			return part, nil
		}
	}
	return partAmong(Outlines(song), id)
}

// quickPart finds a part of a song that has no charts, if that can be done with less work than listing them all.
func quickPart(song *chart.Song, id string) (_ chart.Part, ok bool) {
	switch strings.ToLower(id) {
	case "", arrange.Band:
		return arrange.BandPart(song)
	case arrange.Lead:
		return arrange.LeadPart(song)
	}
	if i := partIndex(song.Parts, id); i >= 0 {
		return song.Parts[i], true
	}
	return chart.Part{}, false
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

// Charts returns a part's chart at each of its levels, easiest first, for the fingers. Zero lanes means the default.
// An authored part keeps its own lanes, unless it was written for that many too.
func Charts(song *chart.Song, part chart.Part, lanes int) []chart.Chart {
	return ChartsFor(song, part, Choice{Lanes: lanes})
}

// ChartsFor is Charts for the lanes and the kit of a choice.
func ChartsFor(song *chart.Song, part chart.Part, choice Choice) []chart.Chart {
	if part.Authored {
		return authoredCharts(song, part, cmp.Or(choice.Lanes, DefaultLanes))
	}
	charts := Arranger(song, part, choice).Levels()
	return charts[:]
}

// Arranger returns the arranger of a part that is not authored, for the lanes and the kit of a choice.
func Arranger(song *chart.Song, part chart.Part, choice Choice) *arrange.Arranger {
	lanes := cmp.Or(choice.Lanes, DefaultLanes)
	if choice.Kit {
		return arrange.NewForKit(song, part, lanes)
	}
	return arrange.New(song, part, lanes)
}

// Picked is the part and the chart that a choice comes to.
type Picked struct {
	Part  chart.Part
	Chart chart.Chart

	arranger *arrange.Arranger // of a chart that was arranged to a number; otherwise nil
}

// Choose returns the chosen part and its chart.
func Choose(song *chart.Song, choice Choice) (chart.Part, chart.Chart, error) {
	picked, err := Pick(song, choice)
	return picked.Part, picked.Chart, err
}

// Pick is Choose for a caller that also wants to know whether the chart has the rating that was asked for.
func Pick(song *chart.Song, choice Choice) (Picked, error) {
	if choice.Lanes == chart.PianoLanes {
		part, c, err := choosePiano(song, choice)
		return Picked{Part: part, Chart: c}, err
	}
	part, err := Part(song, choice.Part)
	if err != nil {
		return Picked{Part: part}, err
	}
	return PickOf(song, part, choice)
}

// PickOf returns the chosen chart of a part that is at hand, on ordinary lanes. A level that is a number
// is arranged to that rating. An authored part has such a level only if its author gave one that name.
func PickOf(song *chart.Song, part chart.Part, choice Choice) (Picked, error) {
	rating, isNumber := choice.Level.Rating()
	if isNumber && !part.Authored {
		arranger := Arranger(song, part, choice)
		return Picked{Part: part, Chart: Rated(arranger, rating), arranger: arranger}, nil
	}
	charts := ChartsFor(song, part, choice)
	if choice.Level == "" {
		return Picked{Part: part, Chart: charts[Nearest(charts, chart.Normal)]}, nil
	}
	chosen, err := Level(charts, choice.Level)
	switch {
	case err != nil && isNumber:
		err = fmt.Errorf("%w; an authored part cannot be arranged to a rating", err)
	case err != nil && !part.Authored:
		err = fmt.Errorf("%w, or any rating, such as 6.5", err)
	}
	return Picked{Part: part, Chart: chosen}, err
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
