package cli

import (
	"errors"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/export"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/text"
)

// detailFlags are what an author publishes a chart with, in place of what the song has.
type detailFlags struct {
	Audio   string `placeholder:"FILE" help:"Your own recording, in place of rendered sound."`
	Offset  offset `placeholder:"SECONDS" help:"Where in --audio the song's first bar starts (default: 0)."`
	Cover   string `placeholder:"FILE" help:"Cover art, a PNG or a JPEG."`
	Title   string `placeholder:"TEXT" help:"The song's title."`
	Artist  string `placeholder:"NAME" help:"Who it is by."`
	Album   string `placeholder:"NAME" help:"The album that it is from."`
	Genre   string `placeholder:"NAME" help:"Its genre."`
	Year    string `placeholder:"YEAR" help:"Its year."`
	Charter string `placeholder:"NAME" help:"Who made the chart."`

	RomanisedTitle  string  `placeholder:"TEXT" help:"The title in Latin letters, for osu! (default: transliterated)."`
	RomanisedArtist string  `placeholder:"NAME" help:"The artist in Latin letters, for osu! (default: transliterated)."`
	Tags            string  `placeholder:"WORDS" help:"More words to find the song by in osu!, such as its language."`
	Preview         float64 `placeholder:"SECONDS" help:"Where in the song its preview starts (default: the busiest section)."`
}

var errOffsetWithoutAudio = usagef("--offset is a time in the recording that --audio gives")

// details returns what the flags give. A recording or a cover that cannot be read fails at once.
func (f detailFlags) details() (export.Details, error) {
	if f.Offset != 0 && f.Audio == "" {
		return export.Details{}, errOffsetWithoutAudio
	}
	if !within(f.Preview, 0, limit.SongLength.Seconds()) {
		return export.Details{}, usagef("--preview is a time in the song, in seconds")
	}
	details := export.Details{
		Title:  text.Line(f.Title),
		Artist: text.Line(f.Artist),
		Credits: chart.Credits{
			Album:   text.Line(f.Album),
			Genre:   text.Line(f.Genre),
			Year:    text.Line(f.Year),
			Charter: text.Line(f.Charter),
			Tags:    text.Line(f.Tags),
			Preview: time.Duration(f.Preview * float64(time.Second)),

			RomanisedTitle:  text.Line(f.RomanisedTitle),
			RomanisedArtist: text.Line(f.RomanisedArtist),
		},
	}
	var audioErr, coverErr error
	if f.Audio != "" {
		details.Recording, audioErr = export.OpenRecording(f.Audio, time.Duration(f.Offset))
	}
	if f.Cover != "" {
		details.Cover, coverErr = export.OpenCover(f.Cover)
	}
	return details, errors.Join(audioErr, coverErr)
}
