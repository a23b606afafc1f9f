package export

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"slices"
	"sync"

	"golang.org/x/image/draw"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/chart/fretsfile"
	"github.com/stavefall/stavefall/internal/chart/osufile"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/output"
	"github.com/stavefall/stavefall/internal/picture"
	"github.com/stavefall/stavefall/internal/problem"
)

// coverShape is what a game wants of a song's picture.
type coverShape struct {
	base  string      // of the file's name
	usual image.Point // the size of one that is drawn or scaled
	suits func(size image.Point, bytes int) bool
}

var (
	albumArt = coverShape{
		base:  coverBase,
		usual: image.Pt(fretsfile.AlbumSide, fretsfile.AlbumSide),
		suits: func(size image.Point, _ int) bool { return fretsfile.IsAlbumSize(size) },
	}
	background = coverShape{base: "background", usual: image.Pt(1920, 1080), suits: osufile.IsBackgroundSize}
)

// fitted returns a song's cover as one PNG or JPEG file. If it does not suit the game, its middle is scaled to the usual size.
// It returns no file for a song that has no cover.
func (s coverShape) fitted(song *chart.Song) []output.File {
	cover := song.Cover
	if cover.Read == nil {
		return nil
	}
	data, _ := cover.Read() // reading the output says what is wrong with it
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	if isUsualFormat(cover) && (err != nil || s.suits(image.Pt(config.Width, config.Height), len(data))) {
		return []output.File{renamed(s.base, cover)}
	}
	name := s.base + ".jpg"
	if cover.Ext() == ".png" && s.usual == albumArt.usual { // at this size a PNG is small enough, and loses nothing
		name = s.base + ".png"
	}
	scale := func() ([]byte, error) {
		data, err := cover.Read()
		if err != nil {
			return nil, err
		}
		img, err := picture.Decode(data)
		if err != nil {
			return nil, files.Explain(cover.Path, err)
		}
		return encodeAs(chart.File{Name: name}.Ext(), s.scaled(img))
	}
	return []output.File{{Name: name, Read: scale}}
}

// isUsualFormat reports whether the games take a picture's format as it is.
func isUsualFormat(cover chart.File) bool {
	return slices.Contains([]string{".png", ".jpg", ".jpeg"}, cover.Ext())
}

// convertibleCover returns a song's own cover, or none if it must be converted and cannot be.
func (j Job) convertibleCover(cover chart.File) chart.File {
	if cover.Read == nil || isUsualFormat(cover) {
		return cover
	}
	if err := picture.Check(cover.Read); err != nil {
		j.Notice(problem.From(cover.Path, err).Repaired("a cover is drawn in its place"))
		return chart.File{}
	}
	return cover
}

// scaled returns the largest middle part of a picture that has the usual shape, at the usual size.
func (s coverShape) scaled(img image.Image) image.Image {
	whole := img.Bounds()
	width := max(1, min(whole.Dx(), whole.Dy()*s.usual.X/s.usual.Y))
	height := max(1, min(whole.Dy(), whole.Dx()*s.usual.Y/s.usual.X))
	corner := whole.Min.Add(whole.Size().Sub(image.Pt(width, height)).Div(2))
	scaled := image.NewRGBA(image.Rectangle{Max: s.usual})
	draw.CatmullRom.Scale(scaled, scaled.Rect, img, image.Rect(0, 0, width, height).Add(corner), draw.Src, nil)
	return scaled
}

func encodeAs(ext string, img image.Image) ([]byte, error) {
	const quality = 92
	if ext == ".png" {
		return picture.PNG(img)
	}
	var encoded bytes.Buffer
	err := jpeg.Encode(&encoded, img, &jpeg.Options{Quality: quality})
	return encoded.Bytes(), err
}

// drawnColours is the colours of a drawn cover: the ground, a column's ground, and then the lanes in turn.
var drawnColours = color.Palette{
	color.RGBA{0x10, 0x12, 0x1c, 0xff}, color.RGBA{0x1b, 0x1f, 0x30, 0xff},
	color.RGBA{0x4c, 0xc9, 0x8a, 0xff}, color.RGBA{0xef, 0x64, 0x61, 0xff}, color.RGBA{0xf2, 0xc9, 0x4c, 0xff},
	color.RGBA{0x56, 0x9c, 0xf0, 0xff}, color.RGBA{0xf2, 0x94, 0x4a, 0xff},
}

// drawn returns a cover for a song that has none, since both games' rules ask for one.
// It shows the first rows of a chart, evenly spaced, going up one column after another.
func (s coverShape) drawn(c chart.Chart) output.File {
	const rowsInColumn, firstLaneColour = 24, 2
	paint := func() ([]byte, error) {
		img := image.NewPaletted(image.Rectangle{Max: s.usual}, drawnColours)
		fill := func(r image.Rectangle, colour int) {
			for y := r.Min.Y; y < r.Max.Y; y++ {
				for x := r.Min.X; x < r.Max.X; x++ {
					img.SetColorIndex(x, y, uint8(colour))
				}
			}
		}
		cell := s.usual.Y / (rowsInColumn + 2)
		columns := max(1, (s.usual.X/cell-1)/(c.Lanes+1))
		margin := s.usual.Sub(image.Pt(columns*(c.Lanes+1)-1, rowsInColumn).Mul(cell)).Div(2)
		rows := slices.Collect(c.Rows())
		for i := range columns * rowsInColumn {
			corner := margin.Add(image.Pt(i/rowsInColumn*(c.Lanes+1), rowsInColumn-1-i%rowsInColumn).Mul(cell))
			fill(image.Rect(0, 0, c.Lanes*cell, cell).Add(corner), 1)
			if len(rows) == 0 {
				continue
			}
			for _, n := range rows[i%len(rows)] {
				key := image.Rect(n.Lane*cell+1, cell/4, (n.Lane+1)*cell-1, cell*3/4)
				fill(key.Add(corner), firstLaneColour+n.Lane%(len(drawnColours)-firstLaneColour))
			}
		}
		return picture.PNG(img)
	}
	return output.File{Name: s.base + ".png", Read: sync.OnceValues(paint)}
}
