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

// The indexes of the channels within a pixel.
const (
	redChannel   = 0
	alphaChannel = 3
	allChannels  = -1 // for a glyph that has a page's pixels to itself
)

// decodePage reads an image. One that is packed has different glyphs in each channel, and stays in colour.
func decodePage(data []byte, packed bool) (page, error) {
	// A grey PNG is decoded as it is, which spares making a copy four times as large.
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
	switch {
	case everyPixel(colour, isOpaqueGrey):
		return page{grey: channelOf(colour, redChannel)}
	case everyPixel(colour, isBlackOrClear):
		return page{grey: channelOf(colour, alphaChannel)}
	}
	return page{colour: colour}
}

func isOpaqueGrey(p []uint8) bool { return p[0] == p[1] && p[1] == p[2] && p[alphaChannel] == 255 }

func isBlackOrClear(p []uint8) bool { return max(p[0], p[1], p[2]) == 0 || p[alphaChannel] == 0 }

// channelOf returns one channel of an image.
func channelOf(img *image.NRGBA, channel int) *image.Gray {
	grey := image.NewGray(img.Rect)
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			grey.Pix[y*grey.Stride+x] = img.Pix[y*img.Stride+4*x+channel]
		}
	}
	return grey
}

func everyPixel(img *image.NRGBA, holds func(pixel []uint8) bool) bool {
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			if !holds(img.Pix[y*img.Stride+4*x:]) {
				return false
			}
		}
	}
	return true
}

// withoutBackground returns a sheet that has no transparency with the colour of its first pixel made clear.
func (p page) withoutBackground() page {
	if p.grey != nil && len(p.grey.Pix) > 0 && p.grey.Pix[0] == 255 { // dark on white
		ink := image.NewGray(p.grey.Rect)
		draw.Draw(ink, ink.Rect, p.grey, ink.Rect.Min, draw.Src)
		for i := range ink.Pix {
			ink.Pix[i] = 255 - ink.Pix[i]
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
			img.Pix[i+alphaChannel] = 0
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

// cut returns an area of the page. A channel from 0 for red to 3 for alpha takes that alone as coverage.
func (p page) cut(area image.Rectangle, channel int) *image.NRGBA {
	if p.grey == nil && channel == allChannels {
		return picture.Part(p.colour, area)
	}
	img := newCoverage(area.Size())
	for y := range area.Dy() {
		for x := range area.Dx() {
			if p.grey != nil {
				raiseAlpha(img, x, y, p.grey.Pix[p.grey.PixOffset(area.Min.X+x, area.Min.Y+y)])
			} else {
				raiseAlpha(img, x, y, p.colour.Pix[p.colour.PixOffset(area.Min.X+x, area.Min.Y+y)+channel])
			}
		}
	}
	return img
}
