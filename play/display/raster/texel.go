package raster

import (
	"encoding/binary"
	"math"

	"github.com/stavefall/stavefall/skin/draw"
)

// texel is a filtered, premultiplied colour: red, blue, green and alpha in 16 bits each, of which
// eight are a fraction. One multiplication scales several parts at once.
type texel uint64

// toward returns t moved so many 256ths of the way to other.
func (t texel) toward(other, weight texel) texel {
	const alternate = 0x0000_FFFF_0000_FFFF // two parts at a time, with room between them for the products
	low := (t&alternate)*(256-weight) + (other&alternate)*weight
	high := (t>>16&alternate)*(256-weight) + (other>>16&alternate)*weight
	return low>>8&alternate | high<<8&(alternate<<16)
}

func (t texel) alpha() float32 { return float32(t>>48) / (255 * 256) }

// tap is a place between two neighbouring pixels of a texture.
type tap struct {
	first  int
	weight texel // of the second, in 256ths
}

// newTap returns the tap at a coordinate in a texture of the given size.
func newTap(at float32, sharp bool, size int) tap {
	position := int((float64(at)-0.5)*256 + 0.5) // in 256ths, from the first pixel's centre
	if sharp {
		position = int(at) << 8
	}
	position = min(max(position, 0), (size-1)<<8-1)
	return tap{first: position >> 8, weight: texel(position & 255)}
}

// read returns the colour at the tap, along a row of pixels.
func (t tap) read(row []byte) texel {
	const lowBytes = 0x00FF_00FF_00FF_00FF // x | x<<24, so masked, spreads a pixel's four bytes over a texel
	pair := texel(binary.LittleEndian.Uint64(row[4*t.first:]))
	first := pair & math.MaxUint32
	second := pair >> 32
	return ((first|first<<24)&lowBytes)*(256-t.weight) + ((second|second<<24)&lowBytes)*t.weight
}

// tint is a quad's colour in 65,536ths.
type tint struct{ r, g, b, a uint32 }

func newTint(c draw.Color) tint {
	fixed := func(part float32) uint32 { return uint32(min(max(part, 0), 1)*65536 + 0.5) }
	return tint{fixed(c.R), fixed(c.G), fixed(c.B), fixed(c.A)}
}

// paint lays a row of texels, tinted, over opaque pixels. It rounds where a graphics card does.
func (c tint) paint(out []byte, row []texel) {
	out = out[:4*len(row)]
	for i, t := range row {
		if t == 0 {
			continue
		}
		pixel := out[4*i : 4*i+3 : 4*i+3]
		keep := 257 * (255 - scaled(t>>48, c.a)) // of the old colour, in 65,535ths
		pixel[0] = uint8(min(scaled(t, c.r)+(uint32(pixel[0])*keep+32768)>>16, 255))
		pixel[1] = uint8(min(scaled(t>>32, c.g)+(uint32(pixel[1])*keep+32768)>>16, 255))
		pixel[2] = uint8(min(scaled(t>>16, c.b)+(uint32(pixel[2])*keep+32768)>>16, 255))
	}
}

// scaled returns the lowest part of t times a part of a tint, from 0 to 255.
func scaled(t texel, by uint32) uint32 { return (uint32(uint16(t))*by + 1<<23) >> 24 }
