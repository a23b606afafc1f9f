package export

import (
	"cmp"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/chart/midi"
	"github.com/stavefall/stavefall/internal/chart/check"
	"github.com/stavefall/stavefall/internal/files"
)

// MIDI returns the song's own MIDI file with a lane track of the levels that it lacks. It stores the credits, and names
// the cover and the recording, so that later exports need no details.
// A score is written out as it is played. Another game's song becomes a file of its tempo, sections and lane track.
func (j Job) MIDI() ([]byte, error) {
	data, main, err := j.bareMIDI()
	if err != nil {
		return nil, err
	}
	song := j.Song.ForChart(main)
	properties, err := library.PropertiesAt(j.Details.apply(song), j.Output)
	if err != nil {
		return nil, err
	}
	properties.Title = cmp.Or(j.Details.Title, properties.Title)
	properties.Artist = cmp.Or(j.Details.Artist, properties.Artist)
	if len(song.Parts) == 0 { // no event of the music names the artist
		properties.Artist = cmp.Or(properties.Artist, song.Artist)
	}
	switch {
	case len(song.Imported) == 0 || properties.Recording.Name != "":
	case len(song.Recording.Stems) == 0 && main.KeySounds != nil:
		j.noticef("a MIDI file holds no key sounds, so this one plays to a metronome: chart edit saves their mix beside its file")
	default:
		j.noticef("a MIDI file can name only one audio file, outside any zip, so this one plays to a metronome")
	}
	data, err = midi.WithProperties(data, properties)
	return data, files.Explain(j.Output, err)
}

// BareMIDI is MIDI without the credits, the cover and the recording. It also returns the song as it goes with the lane track,
// with any key sounds mixed into its recording.
func (j Job) BareMIDI() (data []byte, song *chart.Song, err error) {
	data, main, err := j.bareMIDI()
	if err != nil {
		return nil, nil, err
	}
	return data, j.mixedDown(j.Song.ForChart(main), main), nil
}

// bareMIDI returns the file, and the chart that says which recording it goes with.
func (j Job) bareMIDI() (data []byte, main chart.Chart, err error) {
	choice := j.Choice
	choice.Level = "" // a lane track always has all four
	part, err := j.chartPart(choice, library.DefaultLanes)
	if err != nil {
		return nil, main, err
	}
	if err := j.putRatedLevel(part); err != nil {
		return nil, main, err
	}
	main = mainChart(part)
	charts := j.withStandardLevels(j.playedLike(main, part).charts)
	data, err = j.withLaneTrack(j.Song.ForChart(main), charts)
	return data, main, err
}

// withLaneTrack returns a song as a MIDI file that has some charts, unless it has its own for their levels.
func (j Job) withLaneTrack(song *chart.Song, charts []chart.Chart) ([]byte, error) {
	if song.Score != nil {
		return j.scoreMIDI(charts), nil
	}
	if song.Origin.Format != chart.MIDI {
		grid := midi.Writable(song.Grid)
		j.noticeShortHolds(grid, charts)
		j.noticeLosses(charts)
		return midi.Write(song.Title, song.Sections, grid, midi.LaneTrack(song, grid, charts)), nil
	}
	charts = slices.DeleteFunc(charts, func(c chart.Chart) bool {
		return slices.ContainsFunc(song.Charts, func(own chart.Authored) bool {
			return strings.EqualFold(own.Part, c.Part) && own.Lanes == c.Lanes && own.Level == c.Level
		})
	})
	if len(charts) == 0 {
		return j.appendTracks()
	}
	j.noticeShortHolds(song.FileGrid(), charts)
	track := midi.LaneTrack(song, song.FileGrid(), charts)
	track.Channel = midi.FreeChannel(song)
	return j.appendTracks(track)
}

// putRatedLevel arranges a level that was chosen by number, and puts it in place of one of the part's levels.
func (j Job) putRatedLevel(part chartedPart) error {
	asked, isNumber := j.Choice.Level.Rating()
	if !isNumber {
		return nil
	}
	rated, err := j.chosenLevel(part.song, part.Part, library.Choice{Lanes: part.lanes(), Level: j.Choice.Level})
	if err != nil || part.Authored { // an author has given that name to one of the levels
		return err
	}
	replaced := &part.charts[PlaceOfRated(part.charts, rated, asked)]
	j.noticef("level %s is written as %s: a lane track has four levels", rated.Level, replaced.Level)
	replaced.Notes = rated.Notes
	return nil
}

// PlaceOfRated returns the index of the one of four levels that gives way to a chart which was arranged to a number:
// the easiest that is at least as hard and that its chords suit, or else the hardest.
func PlaceOfRated(levels []chart.Chart, rated chart.Chart, asked float64) int {
	return slices.IndexFunc(levels, func(c chart.Chart) bool {
		return c.Level == chart.Expert || arrange.Rating(c) >= asked && check.Suits(rated, c.Level)
	})
}

// appendTracks returns the song's own file with more tracks, and with its chunks framed correctly even if there are none.
func (j Job) appendTracks(tracks ...midi.Track) ([]byte, error) {
	data, err := midi.Append(j.Song.Origin.Data, tracks...)
	return data, files.Explain(j.Output, err)
}

func (j Job) noticeShortHolds(grid chart.Grid, charts []chart.Chart) {
	count := 0
	for _, c := range charts {
		for _, n := range c.Notes {
			if n.Length > 0 && grid.Tick(n.End())-grid.Tick(n.Time) < midi.ShortestHold(grid) {
				count++
			}
		}
	}
	if count > 0 {
		j.noticef("holds shorter than a third of a quarter note become taps: there are %d", count)
	}
}
