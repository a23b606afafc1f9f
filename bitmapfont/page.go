package bitmapfont

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"

	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/picture"
)

// page is an image that glyphs are cut from as they are needed.
// One without colour or alpha is kept at a byte to the pixel, and its brightness is coverage.
type page struct {
	grey   *image.Gray
	colour *image.NRGBA
}

func decodePage(data []byte) (page, error) {
	config, err := png.DecodeConfig(bytes.NewReader(data))
	if err == nil && config.ColorModel == color.GrayModel && max(config.Width, config.Height) <= limit.TextureSide {
		if img, err := png.Decode(bytes.NewReader(data)); err == nil {
			return newPage(img), nil
		}
	}
	img, err := picture.Decode(data)
	if err != nil {
		return page{}, err
	}
	return newPage(img), nil
}

func newPage(img image.Image) page {
	if grey, ok := img.(*image.Gray); ok {
		return page{grey: grey}
	}
	colour := picture.Straight(img)
	if !colour.Opaque() || !colourless(colour) {
		return page{colour: colour}
	}
	grey := image.NewGray(colour.Rect)
	draw.Draw(grey, grey.Rect, colour, grey.Rect.Min, draw.Src)
	return page{grey: grey}
}

func colourless(img *image.NRGBA) bool {
	for i := 0; i+2 < len(img.Pix); i += 4 {
		if img.Pix[i] != img.Pix[i+1] || img.Pix[i] != img.Pix[i+2] {
			return false
		}
	}
	return true
}

// keyed returns a sheet on a plain colour, which its first pixel shows, with that colour made clear.
func (p page) keyed() page {
	if p.grey != nil && len(p.grey.Pix) > 0 && p.grey.Pix[0] == 255 { // dark on white
		ink := image.NewGray(p.grey.Rect)
		draw.Draw(ink, ink.Rect, p.grey, ink.Rect.Min, draw.Src)
		for i := range ink.Pix {
			ink.Pix[i] ^= 255
		}
		return page{grey: ink}
	}
	if p.colour == nil || !p.colour.Opaque() || p.colour.Rect.Empty() {
		return p
	}
	img := image.NewNRGBA(p.colour.Rect)
	draw.Draw(img, img.Rect, p.colour, img.Rect.Min, draw.Src)
	for i := 0; i < len(img.Pix); i += 4 {
		if bytes.Equal(img.Pix[i:i+3], p.colour.Pix[:3]) {
			img.Pix[i+3] = 0
		}
	}
	return page{colour: img}
}

func (p page) bounds() image.Rectangle {
	switch {
	case p.grey != nil:
		return p.grey.Rect
	case p.colour != nil:
		return p.colour.Rect
	}
	return image.Rectangle{}
}

// allChannels is the channel of a glyph that has a page's pixels to itself.
const allChannels = -1

// cut returns an area of the page. A channel from 0 for red to 3 for alpha takes that alone as coverage.
func (p page) cut(area image.Rectangle, channel int) *image.NRGBA {
	if p.grey == nil && channel == allChannels {
		return picture.Part(p.colour, area)
	}
	img := blank(area.Size())
	for y := range area.Dy() {
		for x := range area.Dx() {
			if p.grey != nil {
				cover(img, x, y, p.grey.Pix[p.grey.PixOffset(area.Min.X+x, area.Min.Y+y)])
			} else {
				cover(img, x, y, p.colour.Pix[p.colour.PixOffset(area.Min.X+x, area.Min.Y+y)+channel])
			}
		}
	}
	return img
}
