package cli

import (
	"math"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/export"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/picture"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
)

// detailFlags are what an author publishes a chart with, in place of what the song has.
type detailFlags struct {
	Audio   string  `placeholder:"FILE" help:"Your own recording, in place of rendered sound."`
	Offset  float64 `placeholder:"SECONDS" help:"Where in --audio the song's first bar starts (default: 0)."`
	Cover   string  `placeholder:"FILE" help:"Cover art, a PNG or a JPEG."`
	Title   string  `placeholder:"TEXT" help:"The song's title."`
	Artist  string  `placeholder:"NAME" help:"Who it is by."`
	Album   string  `placeholder:"NAME" help:"The album that it is from."`
	Genre   string  `placeholder:"NAME" help:"Its genre."`
	Year    string  `placeholder:"YEAR" help:"Its year."`
	Charter string  `placeholder:"NAME" help:"Who made the chart."`
}

// details returns what the flags give. The recording and the cover are tried, so that a bad one fails at once.
func (f detailFlags) details(song *chart.Song) (export.Details, error) {
	recording, err := f.recording(song)
	if err != nil {
		return export.Details{}, err
	}
	cover, err := f.cover()
	if err != nil {
		return export.Details{}, err
	}
	return export.Details{
		Title:  text.Line(f.Title),
		Artist: text.Line(f.Artist),
		Credits: chart.Credits{
			Album:   text.Line(f.Album),
			Genre:   text.Line(f.Genre),
			Year:    text.Line(f.Year),
			Charter: text.Line(f.Charter),
		},
		Cover:     cover,
		Recording: recording,
	}, nil
}

func (f detailFlags) recording(song *chart.Song) (chart.Recording, error) {
	possible := math.Abs(f.Offset) <= limit.SongLength.Seconds() // false for NaN
	if !possible || f.Offset != 0 && f.Audio == "" {
		return chart.Recording{}, usagef("--offset is a time in the recording that --audio gives")
	}
	if f.Audio == "" {
		return chart.Recording{}, nil
	}
	recorded := *song
	recorded.Recording = chart.Recording{
		Stems:  []chart.Stem{export.FileAt(f.Audio, limit.SongFile).Stem()},
		Offset: time.Duration(f.Offset * float64(time.Second)),
	}
	if damage := damagedAudio(&recorded); len(damage) > 0 {
		return chart.Recording{}, damage[0].Problem
	}
	return recorded.Recording, nil
}

func (f detailFlags) cover() (chart.File, error) {
	if f.Cover == "" {
		return chart.File{}, nil
	}
	cover := export.FileAt(f.Cover, limit.ImageFile)
	data, err := cover.Read()
	if err != nil {
		return chart.File{}, err
	}
	if _, err := picture.Decode(data); err != nil {
		return chart.File{}, problem.From(f.Cover, err)
	}
	return cover, nil
}
