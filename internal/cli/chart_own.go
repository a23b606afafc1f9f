package cli

import (
	"cmp"
	"math"
	"path/filepath"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/picture"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
)

// ownFlags are what an author publishes a chart with, in place of what the song has.
type ownFlags struct {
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

// apply returns the song with the author's own audio, cover and credits.
func (f ownFlags) apply(song chart.Song) (*chart.Song, error) {
	for field, given := range map[*string]string{
		&song.Title: f.Title, &song.Artist: f.Artist, &song.Credits.Album: f.Album,
		&song.Credits.Genre: f.Genre, &song.Credits.Year: f.Year, &song.Credits.Charter: f.Charter,
	} {
		*field = cmp.Or(text.Line(given), *field)
	}
	if f.Offset != 0 && f.Audio == "" || !(math.Abs(f.Offset) <= limit.SongLength.Seconds()) {
		return nil, usagef("--offset is a time in the recording that --audio gives")
	}
	if f.Audio != "" {
		file := onDisk(f.Audio, limit.SongFile)
		song.Recording = chart.Recording{Stems: []chart.Stem{file.Stem()}, Offset: time.Duration(f.Offset * float64(time.Second))}
		if damage := damagedAudio(&song); len(damage) > 0 {
			return nil, damage[0].Problem
		}
	}
	if f.Cover != "" {
		song.Cover = onDisk(f.Cover, limit.ImageFile)
		data, err := song.Cover.Read()
		if err == nil {
			_, err = picture.Decode(data)
		}
		if err != nil {
			return nil, problem.From(f.Cover, err)
		}
	}
	return &song, nil
}

func onDisk(path string, most limit.Size) chart.File {
	return chart.File{Name: filepath.Base(path), Path: path, Read: func() ([]byte, error) {
		data, err := files.Read(path, most)
		if err != nil {
			return nil, problem.From(path, err) // so that no caller names the file again
		}
		return data, nil
	}}
}
