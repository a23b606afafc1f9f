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
// One that is only a shape, in opaque grey or in black on nothing, is kept as coverage, a byte to the pixel.
type page struct {
	grey   *image.Gray
	colour *image.NRGBA
}

// decodePage reads an image. One that is packed has glyphs in each channel, and is kept whole.
func decodePage(data []byte, packed bool) (page, error) {
	config, err := png.DecodeConfig(bytes.NewReader(data))
	if err == nil && config.ColorModel == color.GrayModel && max(config.Width, config.Height) <= limit.TextureSide {
		if img, err := png.Decode(bytes.NewReader(data)); err == nil {
			return newPage(img), nil
		}
	}
	img, err := picture.Decode(data)
	if err != nil || packed {
		return page{colour: img}, err
	}
	return newPage(img), nil
}

func newPage(img image.Image) page {
	if grey, ok := img.(*image.Gray); ok {
		return page{grey: grey}
	}
	colour := picture.Straight(img)
	const red, alpha = 0, 3
	channel := red
	if !every(colour, func(p []uint8) bool { return min(p[0], p[1], p[2]) == max(p[0], p[1], p[2]) && p[alpha] == 255 }) {
		if channel = alpha; !every(colour, func(p []uint8) bool { return p[0]|p[1]|p[2] == 0 || p[alpha] == 0 }) {
			return page{colour: colour}
		}
	}
	grey := image.NewGray(colour.Rect)
	for i := range grey.Pix {
		grey.Pix[i] = colour.Pix[i/grey.Stride*colour.Stride+4*(i%grey.Stride)+channel]
	}
	return page{grey: grey}
}

func every(img *image.NRGBA, holds func(pixel []uint8) bool) bool {
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			if !holds(img.Pix[y*img.Stride+4*x:]) {
				return false
			}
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
