package export

import (
	"cmp"
	"path/filepath"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/audio/stems"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/picture"
	"github.com/stavefall/stavefall/internal/problem"
)

// Details is what the author gives in place of the song's own. A zero field leaves the song's as it is.
type Details struct {
	Title, Artist string
	Credits       chart.Credits
	Cover         chart.File
	Recording     chart.Recording
}

func (d Details) hasCover() bool     { return d.Cover.Read != nil }
func (d Details) hasRecording() bool { return len(d.Recording.Stems) > 0 }

// apply returns a copy of song with the details.
func (d Details) apply(song *chart.Song) *chart.Song {
	described := *song
	described.Title = cmp.Or(d.Title, song.Title)
	described.Artist = cmp.Or(d.Artist, song.Artist)
	own := song.Credits
	if described.Title != song.Title { // the romanisation was of another name
		own.RomanisedTitle = ""
	}
	if described.Artist != song.Artist {
		own.RomanisedArtist = ""
	}
	described.Credits = chart.Credits{
		Album:   cmp.Or(d.Credits.Album, own.Album),
		Genre:   cmp.Or(d.Credits.Genre, own.Genre),
		Year:    cmp.Or(d.Credits.Year, own.Year),
		Charter: cmp.Or(d.Credits.Charter, own.Charter),
		Tags:    cmp.Or(d.Credits.Tags, own.Tags),
		Preview: cmp.Or(d.Credits.Preview, own.Preview),

		RomanisedTitle:  cmp.Or(d.Credits.RomanisedTitle, own.RomanisedTitle),
		RomanisedArtist: cmp.Or(d.Credits.RomanisedArtist, own.RomanisedArtist),
	}
	if d.hasCover() {
		described.Cover = d.Cover
	}
	if d.hasRecording() {
		described.Recording = d.Recording
	}
	return &described
}

// or returns the details, with those of earlier where they have none.
func (d Details) or(earlier Details) Details {
	both := d.apply(earlier.given())
	return Details{Title: both.Title, Artist: both.Artist, Credits: both.Credits, Cover: both.Cover, Recording: both.Recording}
}

// given returns a song that has the details and nothing else.
func (d Details) given() *chart.Song { return d.apply(&chart.Song{}) }

// OpenRecording returns the audio file at path as a recording in which the song starts at offset.
// It fails if the file cannot be played.
func OpenRecording(path string, offset time.Duration) (chart.Recording, error) {
	stem := fileAt(path, limit.SongFile).Stem()
	if damage := stems.Check(stem); len(damage) > 0 {
		return chart.Recording{}, damage[0]
	}
	return chart.Recording{Stems: []chart.Stem{stem}, Offset: offset}, nil
}

// OpenCover returns the picture at path as a cover. It fails if the file cannot be decoded.
func OpenCover(path string) (chart.File, error) {
	cover := fileAt(path, limit.ImageFile)
	data, err := cover.Read()
	if err != nil {
		return chart.File{}, err
	}
	if _, err := picture.Decode(data); err != nil {
		return chart.File{}, problem.From(path, err)
	}
	return cover, nil
}

// fileAt returns the file at path, which is read on demand and refused if it is larger than most.
func fileAt(path string, most limit.Size) chart.File {
	read := func() ([]byte, error) {
		data, err := files.Read(path, most)
		if err != nil {
			return nil, problem.From(path, err) // so that no caller names the file again
		}
		return data, nil
	}
	return chart.File{Name: filepath.Base(path), Path: path, Read: read}
}
