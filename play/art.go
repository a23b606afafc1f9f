package play

import (
	"image"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/picture"
)

// artSide is the most pixels that cover art keeps either way.
const artSide = 256

// artOf returns a song's cover, or nil if it has none that can be read.
func artOf(song *chart.Song) *image.NRGBA {
	if song.Cover.Read == nil {
		return nil
	}
	data, err := song.Cover.Read()
	if err != nil {
		return nil
	}
	art, err := picture.Decode(data)
	if err != nil || art.Rect.Empty() {
		return nil
	}
	return picture.Thumbnail(art, artSide)
}
