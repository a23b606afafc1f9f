package rig

import (
	"encoding/binary"
	"image"
	"image/color"
	"math"
	"os"
	"slices"

	"github.com/stavefall/stavefall/internal/testkit/must"
)

// xwdHeader is the start of the XWD file that Xvfb draws in. A colour table and then the pixels follow the header.
type xwdHeader struct {
	Size          uint32
	_             [3]uint32
	Width, Height uint32
	_             [6]uint32
	BytesPerLine  uint32
	_             [6]uint32
	Colours       uint32
}

const xwdColourBytes, pixelBytes = 12, 4

// Screen returns what the X server shows.
func (r *Rig) Screen() *image.RGBA { return r.read(image.Rect(0, 0, math.MaxInt16, math.MaxInt16)) }

// Pixel returns one pixel of the screen. It is much quicker than Screen.
func (r *Rig) Pixel(x, y int) color.RGBA { return r.read(image.Rect(x, y, x+1, y+1)).RGBAAt(x, y) }

func (r *Rig) read(area image.Rectangle) *image.RGBA {
	file := must.Get(os.Open(r.Path("Xvfb_screen0")))(r.t)
	defer file.Close()
	var header xwdHeader
	must.Do(r.t, binary.Read(file, binary.BigEndian, &header))
	pixelsStart := int(header.Size + header.Colours*xwdColourBytes)

	img := image.NewRGBA(area.Intersect(image.Rect(0, 0, int(header.Width), int(header.Height))))
	for y := range img.Rect.Dy() {
		row := img.Pix[y*img.Stride:][:img.Stride]
		offset := pixelsStart + (area.Min.Y+y)*int(header.BytesPerLine) + area.Min.X*pixelBytes
		must.Get(file.ReadAt(row, int64(offset)))(r.t)
		for pixel := range slices.Chunk(row, pixelBytes) {
			pixel[0], pixel[2] = pixel[2], pixel[0] // from blue, green, red
			pixel[3] = math.MaxUint8
		}
	}
	return img
}
