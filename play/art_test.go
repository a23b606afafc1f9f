package play

import (
	"bytes"
	"image"
	"image/color"
	"testing"
	"time"

	"github.com/stavefall/stavefall/internal/picture"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/display/raster"
)

func TestSetUpShowsASongsCoverAndDoesWithoutADamagedOne(t *testing.T) {
	green := color.RGBA{0, 255, 0, 255}
	cover := must.Get(picture.PNG(&image.NRGBA{Pix: bytes.Repeat([]byte{0, 255, 0, 255}, 600*300), Stride: 4 * 600, Rect: image.Rect(0, 0, 600, 300)}))(t)
	for file, want := range map[string]int{string(cover): 184, "junk": 0} {
		g, song := newGame(t), everyBeat(1).Song
		song.Cover.Read = func() ([]byte, error) { return []byte(file), nil }
		must.Do(t, g.OpenSetup(song))
		g.RunFor(time.Second)
		shown, width := raster.Image(g.picture()), 0
		for x := range shown.Rect.Dx() {
			if shown.RGBAAt(x, 200) == green {
				width++
			}
		}
		if width != want {
			t.Errorf("the cover is %d pixels wide, want %d", width, want)
		}
	}
}
