package render

import (
	"bytes"
	"errors"
	"image"
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart/notation"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
	"github.com/stavefall/stavefall/skin"
)

func TestAPageGrowsWithItsBarsUpToItsLimit(t *testing.T) {
	song := sketch.Song(sketch.Line(500*time.Millisecond, slices.Repeat([]uint8{60, 64, 67, 72}, 2000)...))
	music := must.Get(notation.OfPart(song, song.Parts[0]))(t)
	pack := must.Get(skin.Open(skin.Default, skin.Options{}))(t)
	upTo := func(bar int) Page { return Page{Music: music, Bars: notation.Bars{First: 1, Last: bar}} }

	short := must.Get(upTo(2).Picture(pack))(t).Bounds()
	long := must.Get(upTo(30).Picture(pack))(t).Bounds()
	if short.Dx() != pageWidth || long.Dx() != pageWidth || long.Dy() <= short.Dy() {
		t.Errorf("2 bars take %v, and 30 take %v", short, long)
	}
	picture := must.Get(upTo(2).Picture(pack))(t).(*image.Gray)
	staves := picture.Pix[pageHeading*picture.Stride:]
	if ink := bytes.Count(staves, []byte{0}); ink < 1000 || bytes.Count(staves, []byte{255}) < len(staves)*9/10 {
		t.Errorf("%d of %d pixels are black, and the rest should be mostly white", ink, len(staves))
	}
	if _, err := upTo(2000).Picture(pack); !errors.Is(err, ErrPageTooLong) {
		t.Errorf("2000 bars give %v", err)
	}
}
