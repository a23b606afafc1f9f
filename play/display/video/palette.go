package video

import (
	"image"
	"image/color"
	"sync/atomic"
	"time"

	"github.com/ericpauley/go-quantize/quantize"
)

const (
	paletteSamples = 16 // frames that the palette is chosen from
	samplePixels   = 1 << 16
	cubeBits       = 6 // of each of red, green and blue that a colour is looked up by
)

// palette is a GIF's colours, and which is nearest to each cell of the colour cube.
type palette struct {
	colors  color.Palette
	nearest []atomic.Uint32 // the index plus one, found on first use
}

func (c Clip) palette() (*palette, error) {
	var pixels []byte
	stride := 4 * (c.Width*c.Height/samplePixels | 1)
	c.Progress = nil
	at := func(i int) time.Duration { return c.Length * time.Duration(i) / paletteSamples }
	err := c.film(paletteSamples, at, func() func(*image.RGBA) []byte { return rawPixels }, func(frame []byte) error {
		for i := 0; i < len(frame); i += stride {
			pixels = append(pixels, frame[i:i+4]...)
		}
		return nil
	})
	sample := &image.RGBA{Pix: pixels, Stride: len(pixels), Rect: image.Rect(0, 0, len(pixels)/4, 1)}
	quantizer := quantize.MedianCutQuantizer{Aggregation: quantize.Mean, Weighting: func(_ image.Image, x, _ int) uint32 {
		return 1 + uint32(max(pixels[4*x], pixels[4*x+1], pixels[4*x+2]))/16 // notes and text are small, bright and important
	}}
	return &palette{quantizer.Quantize(make(color.Palette, 0, transparent), sample), make([]atomic.Uint32, 1<<(3*cubeBits))}, err
}

// table returns the palette as 256 triples.
func (p *palette) table() []byte {
	table := make([]byte, 3*256)
	for i, c := range p.colors {
		r, g, b, _ := c.RGBA()
		table[3*i], table[3*i+1], table[3*i+2] = byte(r>>8), byte(g>>8), byte(b>>8)
	}
	return table
}

// dither hides banding with a pattern that stays still from frame to frame, and so costs no changed pixels.
var dither = [4][4]int{{-4, 0, -3, 1}, {2, -2, 3, -1}, {-3, 1, -4, 0}, {3, -1, 2, -2}}

func (p *palette) indices(picture *image.RGBA) []byte {
	const drop = 8 - cubeBits
	width := picture.Rect.Dx()
	indices := make([]byte, width*picture.Rect.Dy())
	for y := range picture.Rect.Dy() {
		for x, row := 0, picture.Pix[y*picture.Stride:]; x < width; x++ {
			part := func(i int) int { return min(max(int(row[4*x+i])+dither[y&3][x&3], 0), 255) >> drop }
			r, g, b := part(0), part(1), part(2)
			known := &p.nearest[(r<<cubeBits|g)<<cubeBits|b]
			if known.Load() == 0 {
				known.Store(1 + uint32(p.colors.Index(color.RGBA{uint8(r<<drop + 2), uint8(g<<drop + 2), uint8(b<<drop + 2), 255})))
			}
			indices[y*width+x] = byte(known.Load() - 1)
		}
	}
	return indices
}
