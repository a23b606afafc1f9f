package video

import (
	"image"
	"image/color"
	"sync/atomic"
	"time"

	"github.com/ericpauley/go-quantize/quantize"
)

const (
	paletteSamples = 16      // frames that the palette is chosen from
	samplePixels   = 1 << 16 // about how many are taken from each
	cubeBits       = 6       // a colour is looked up by this many bits each of its red, green and blue
)

// palette is a GIF's colours, and which is nearest to each cell of the colour cube.
type palette struct {
	colors  color.Palette
	nearest []atomic.Uint32 // the index plus one, found on first use
}

// palette chooses the colours from frames all through the clip.
func (c Clip) palette() (*palette, error) {
	var pixels []byte
	stride := 4 * (c.Width*c.Height/samplePixels | 1) // an odd number of pixels, so that the columns vary
	c.Progress = nil
	err := c.run(pass{
		frames:      paletteSamples,
		timeOf:      func(frame int) time.Duration { return c.Length * time.Duration(frame) / paletteSamples },
		nextEncoder: rawEncoder,
		write: func(frame []byte) error {
			for i := 0; i < len(frame); i += stride {
				pixels = append(pixels, frame[i:i+4]...)
			}
			return nil
		},
	})
	if err != nil {
		return nil, err
	}
	// Bright pixels count for more, since notes and text are small, bright and important.
	weight := func(_ image.Image, x, _ int) uint32 {
		return 1 + uint32(max(pixels[4*x], pixels[4*x+1], pixels[4*x+2]))/16
	}
	quantizer := quantize.MedianCutQuantizer{Aggregation: quantize.Mean, Weighting: weight}
	sample := &image.RGBA{Pix: pixels, Stride: len(pixels), Rect: image.Rect(0, 0, len(pixels)/4, 1)}
	return &palette{
		colors:  quantizer.Quantize(make(color.Palette, 0, transparent), sample),
		nearest: make([]atomic.Uint32, 1<<(3*cubeBits)),
	}, nil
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

// indices returns the palette's index for each pixel. Any number of goroutines may call it at once.
func (p *palette) indices(picture *image.RGBA) []byte {
	const drop = 8 - cubeBits
	width := picture.Rect.Dx()
	indices := make([]byte, width*picture.Rect.Dy())
	for y := range picture.Rect.Dy() {
		row := picture.Pix[y*picture.Stride:]
		for x := range width {
			part := func(i int) int { return min(max(int(row[4*x+i])+dither[y&3][x&3], 0), 255) >> drop }
			r, g, b := part(0), part(1), part(2)
			known := &p.nearest[(r<<cubeBits|g)<<cubeBits|b]
			if known.Load() == 0 {
				const half = 1 << drop / 2
				centre := color.RGBA{uint8(r<<drop + half), uint8(g<<drop + half), uint8(b<<drop + half), 255}
				known.Store(1 + uint32(p.colors.Index(centre)))
			}
			indices[y*width+x] = byte(known.Load() - 1)
		}
	}
	return indices
}
