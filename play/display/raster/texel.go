package raster

import (
	"encoding/binary"

	"github.com/stavefall/stavefall/skin/draw"
)

// texel is a premultiplied colour with its parts spread 16 bits apart, in the order red, blue,
// green, alpha, so that one multiplication scales all four.
type texel uint64

const (
	eachPart = 0x0001_0001_0001_0001
	lowBytes = 0xFF * eachPart
)

func load(pixel []byte) texel {
	packed := texel(binary.LittleEndian.Uint32(pixel))
	return (packed | packed<<24) & lowBytes
}

// toward returns t moved so many 256ths of the way to other.
func (t texel) toward(other, weight texel) texel {
	return (t*(256-weight) + other*weight + 128*eachPart) >> 8 & lowBytes
}

func (t texel) alpha() uint32 { return uint32(t >> 48) }

// tap is a place between two neighbouring texels.
type tap struct {
	first  int
	weight texel // of the second, in 256ths
}

// newTap returns the tap at a coordinate in a texture of the given size.
func newTap(at float32, sharp bool, size int) tap {
	position := int((float64(at)-0.5)*256 + 0.5)
	if sharp {
		position = int(at) << 8
	}
	position = min(max(position, 0), (size-1)<<8-1)
	return tap{position >> 8, texel(position & 255)}
}

// tint is a quad's colour in 65,536ths. Its alpha is in 255ths of those, ready for a texel's.
type tint struct{ r, g, b, a uint32 }

func newTint(c draw.Color) tint {
	fixed := func(part float32) uint32 { return uint32(min(max(part, 0), 1)*65536 + 0.5) }
	return tint{fixed(c.R), fixed(c.G), fixed(c.B), fixed(c.A) * 256 / 255}
}

// paint lays a row of texels, tinted, over opaque pixels.
func (c tint) paint(out []byte, row []texel) {
	out = out[:4*len(row)]
	for i, t := range row {
		if t == 0 {
			continue
		}
		pixel, keep := out[4*i:4*i+3:4*i+3], 65536-t.alpha()*c.a>>8
		pixel[0] = uint8(min((uint32(uint8(t))*c.r+uint32(pixel[0])*keep+32768)>>16, 255))
		pixel[1] = uint8(min((uint32(uint8(t>>32))*c.g+uint32(pixel[1])*keep+32768)>>16, 255))
		pixel[2] = uint8(min((uint32(uint8(t>>16))*c.b+uint32(pixel[2])*keep+32768)>>16, 255))
	}
}
