package cli

import (
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"math"

	"github.com/stavefall/stavefall/bitmapfont"
	"github.com/stavefall/stavefall/internal/limit"
)

type fontPreview struct {
	Files  []string `arg:"" name:"file" help:"A font, and any more for the glyphs that it lacks."`
	Text   string   `default:"Sphinx of black quartz, judge my vow. 0123456789 다람쥐 헌 쳇바퀴에 타고파" help:"What to write."`
	Size   float32  `placeholder:"N" help:"The height of a line in pixels, if not the font's own."`
	Width  float32  `default:"1200" help:"The pixels at which lines wrap."`
	Output string   `short:"o" required:"" placeholder:"FILE.png" help:"The picture to write."`
	forceFlag
}

// The sizes of a preview, in pixels.
const (
	previewMargin = 16
	previewRoom   = limit.TextureSide - 2*previewMargin // the most that the text may take each way
)

var previewPaper = color.Gray{0x28} // dark enough for white glyphs, and light enough for black outlines

func (c *fontPreview) Run() error {
	if !within(c.Size, 0, previewRoom) || !within(c.Width, 1, previewRoom) {
		return usagef("--size and --width must be from 1 to %d", previewRoom)
	}
	var reader fontReader
	var fonts []bitmapfont.Source
	for _, file := range c.Files {
		font, _, err := reader.open(file)
		if err != nil {
			return err
		}
		fonts = append(fonts, font)
	}
	return writePNG(c.guard(reader.paths...), c.Output, c.draw(fonts))
}

// draw returns a picture of the text, just large enough for it.
func (c *fontPreview) draw(fonts []bitmapfont.Source) image.Image {
	style := bitmapfont.Style{
		Size:   cmp.Or(c.Size, fonts[0].Metrics().LineHeight),
		Width:  c.Width,
		Height: previewRoom,
		Wrap:   true,
	}
	var layout bitmapfont.Layout
	bitmapfont.NewFace(fonts...).Lay(&layout, []byte(c.Text), style)

	side := func(length float32) int { return min(int(math.Ceil(float64(length))), previewRoom) + 2*previewMargin }
	img := image.NewRGBA(image.Rect(0, 0, side(layout.Width), side(layout.Height)))
	draw.Draw(img, img.Rect, image.NewUniform(previewPaper), image.Point{}, draw.Src)
	layout.Draw(img, image.Pt(previewMargin, previewMargin), bitmapfont.Colors{})
	return img
}
