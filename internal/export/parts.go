package export

import (
	"cmp"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/chart/midi"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/problem"
)

// chartedPart is a part and its charts in one number of lanes, easiest first.
type chartedPart struct {
	chart.Part
	song   *chart.Song // that the part is taken from
	charts []chart.Chart
}

func (p chartedPart) lanes() int { return p.charts[0].Lanes }

// chosenParts returns the chosen part. If none is chosen, that is the default part and then the song's
// other lane tracks.
func (j Job) chosenParts(usualLanes int) ([]chartedPart, error) {
	first, err := j.chartPart(j.Choice, usualLanes)
	if err != nil {
		return nil, err
	}
	parts := []chartedPart{first}
	if j.Choice.Part != "" || j.Song.Origin.Format != chart.MIDI {
		return parts, nil
	}
	for _, track := range j.Song.Charts {
		choice := library.Choice{Part: track.Part, Lanes: cmp.Or(j.Choice.Lanes, track.Lanes), Level: j.Choice.Level, Kit: j.Choice.Kit}
		listed := slices.ContainsFunc(parts, func(p chartedPart) bool {
			return strings.EqualFold(p.ID, choice.Part) && (j.Choice.Lanes != 0 || p.lanes() == choice.Lanes)
		})
		if listed {
			continue
		}
		part, err := j.chartPart(choice, usualLanes)
		if err != nil {
			return nil, err
		}
		parts = append(parts, part)
	}
	return parts, nil
}

// chartPart returns one part with all of its levels, or with the one that is chosen.
func (j Job) chartPart(choice library.Choice, usualLanes int) (chartedPart, error) {
	if err := j.checkLaneTracks(); err != nil {
		return chartedPart{}, err
	}
	part, err := library.Part(j.Song, choice.Part)
	if err != nil {
		return chartedPart{}, j.inSong(err)
	}
	song := j.Song
	askedLanes := choice.Lanes
	choice.Lanes = cmp.Or(askedLanes, usualLanes)
	if part.Authored && askedLanes != 0 {
		song, part = j.forLanes(part, askedLanes)
	}
	if choice.Level == "" {
		return chartedPart{part, song, library.ChartsFor(song, part, choice)}, nil
	}
	level, err := j.chosenLevel(song, part, choice)
	return chartedPart{part, song, []chart.Chart{level}}, err
}

// chosenLevel returns one chart of a part, and gives notice if it cannot have the rating that was asked for.
func (j Job) chosenLevel(song *chart.Song, part chart.Part, choice library.Choice) (chart.Chart, error) {
	picked, err := library.PickOf(song, part, choice)
	if missed := picked.MissedRating(); missed != "" {
		j.Notice(problem.In(song.Origin.Path, "%s", missed))
	}
	return picked.Chart, j.inSong(err)
}

// checkLaneTracks returns an error if a track that was meant for a chart has been read as music, which an export would
// publish as sound. A song's only track is left alone, because its name may be the title.
func (j Job) checkLaneTracks() error {
	parts := j.Song.Parts
	if len(parts) == 0 || parts[0].Track == parts[len(parts)-1].Track {
		return nil
	}
	for _, part := range parts {
		if midi.MeansLaneTrack(part.TrackName) {
			const format = `track %d is named %q, with no count of lanes: name it as in "LANES 4 lead", or without "LANES" if it is music`
			return problem.In(j.Song.Origin.Path, format, part.Track, part.TrackName)
		}
	}
	return nil
}

// forLanes returns the song and the part from which to chart an authored part in some lanes. If it was not written
// for those, that is its music alone, to be arranged afresh. A part with no music stays as it is.
func (j Job) forLanes(authored chart.Part, lanes int) (*chart.Song, chart.Part) {
	ownLanes := library.AuthoredLanes(j.Song, authored, lanes)
	if ownLanes == lanes {
		return j.Song, authored
	}
	music := j.Song.Music()
	path := j.Song.Origin.Path
	part, err := library.Part(music, authored.ID)
	if err != nil {
		j.Notice(problem.In(path, "an authored chart keeps its own %d lanes", ownLanes))
		return j.Song, authored
	}
	j.Notice(problem.In(path, "its lane track has %d lanes", ownLanes).Repaired("arranged the music afresh"))
	return music, part
}

// inSong puts the song's name before an error. Nil stays nil.
func (j Job) inSong(err error) error { return files.Explain(j.Song.Origin.Path, err) }

// withStandardLevels returns charts under the four names in chart.Levels, for formats that have no others.
// If any level has a name of its own, they count down from expert.
func (j Job) withStandardLevels(charts []chart.Chart) []chart.Chart {
	renamed := slices.Clone(charts)
	standard := map[chart.Level]bool{}
	for i, c := range charts {
		if level := c.Level.Plain(); slices.Contains(chart.Levels[:], level) {
			renamed[i].Level = level
			standard[level] = true
		}
	}
	if len(standard) == len(charts) {
		return renamed
	}
	var kept []chart.Chart
	for i, c := range charts {
		rank := len(chart.Levels) - len(charts) + i
		if rank < 0 {
			j.noticef("level %q is left out: the format has four levels", c.Level)
			continue
		}
		if c.Level.Plain() != chart.Levels[rank] {
			j.noticef("level %q is written as %s", c.Level, chart.Levels[rank])
		}
		c.Level = chart.Levels[rank]
		kept = append(kept, c)
	}
	return kept
}
