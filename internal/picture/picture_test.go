package picture_test

import (
	"encoding/binary"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/picture"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

func TestAPictureWiderThanATextureIsRefused(t *testing.T) {
	strip := func(width int) []byte { return must.Get(picture.PNG(image.NewGray(image.Rect(0, 0, width, 1))))(t) }
	must.Get(picture.Decode(strip(limit.TextureSide)))(t)
	if _, err := picture.Decode(strip(limit.TextureSide + 1)); err == nil || !strings.Contains(err.Error(), "limit of 8192") {
		t.Errorf("got %v", err)
	}
}

// bmpFile describes a BMP. A negative height means that its rows run from the top down.
type bmpFile struct {
	header, width, height, bits, compression, colors int32
	masks                                            []uint32
	palette, pixels                                  []byte
}

func (b bmpFile) bytes() []byte {
	const fileHeader = 14
	file := []byte("BM")
	pixelsAt := fileHeader + b.header + int32(len(b.palette))
	for _, field := range []int32{0, 0, pixelsAt, b.header, b.width, b.height, 1 | b.bits<<16, b.compression, 0, 0, 0, b.colors, 0} {
		file = binary.LittleEndian.AppendUint32(file, uint32(field))
	}
	for _, mask := range b.masks {
		file = binary.LittleEndian.AppendUint32(file, mask)
	}
	return slices.Concat(file, make([]byte, fileHeader+int(b.header)-len(file)), b.palette, b.pixels)
}

func TestEveryKindOfBMPIsDecoded(t *testing.T) {
	const v3, v4, v5 = 40, 108, 124 // the sizes of the headers
	palette := []byte{0, 0, 255, 0, 255, 0, 0, 0}
	masks := []uint32{0xFF0000, 0xFF00, 0xFF, 0xFF000000}
	faintRedThenBlue := []byte{0, 0, 255, 64, 255, 0, 0, 255}
	for name, test := range map[string]struct {
		bmpFile
		redAlpha byte
	}{
		"1 bit":          {bmpFile{header: v3, bits: 1, colors: 2, palette: palette, pixels: []byte{0x40, 0, 0, 0}}, 255},
		"8 bits":         {bmpFile{header: v5, bits: 8, colors: 2, palette: palette, pixels: []byte{0, 1, 0, 0}}, 255},
		"runs of 8 bits": {bmpFile{header: v3, bits: 8, compression: 1, colors: 2, palette: palette, pixels: []byte{1, 0, 1, 1, 0, 0, 0, 1}}, 255},
		"runs of 4 bits": {bmpFile{header: v3, bits: 4, compression: 2, colors: 2, palette: palette, pixels: []byte{2, 0x01, 0, 0, 0, 1}}, 255},
		"16 bits":        {bmpFile{header: v3, bits: 16, pixels: []byte{0x00, 0x7C, 0x1F, 0x00}}, 255},

		"24 bits that count their colours": {bmpFile{header: v3, bits: 24, colors: 1 << 24, pixels: []byte{0, 0, 255, 255, 0, 0, 0, 0}}, 255},

		"32 bits, with no alpha in V3":   {bmpFile{header: v3, bits: 32, pixels: faintRedThenBlue}, 255},
		"32 bits with alpha, in V4":      {bmpFile{header: v4, bits: 32, pixels: faintRedThenBlue}, 64},
		"32 bits with alpha, in V5":      {bmpFile{header: v5, bits: 32, pixels: faintRedThenBlue}, 64},
		"32 bits with a mask for alpha":  {bmpFile{header: v5, bits: 32, compression: 3, masks: masks, pixels: faintRedThenBlue}, 64},
		"32 bits with no mask for alpha": {bmpFile{header: v5, bits: 32, compression: 3, masks: masks[:3], pixels: faintRedThenBlue}, 255},
	} {
		test.width, test.height = 2, 1
		img, err := picture.Decode(test.bytes())
		if want := []byte{255, 0, 0, test.redAlpha, 0, 0, 255, 255}; err != nil || !slices.Equal(img.Pix, want) {
			t.Errorf("%s: got %v, %v", name, img, err)
		}
	}
	for height, wantOnTop := range map[int32]byte{2: 20, -2: 10} {
		file := bmpFile{header: v3, width: 1, height: height, bits: 24, pixels: []byte{10, 0, 0, 0, 20, 0, 0, 0}}
		if got := must.Get(picture.Decode(file.bytes()))(t).NRGBAAt(0, 0).B; got != wantOnTop {
			t.Errorf("with a height of %d, the top row is %d", height, got)
		}
	}
}

func TestABMPThatIsFarTooShortIsRefusedByItsHeader(t *testing.T) {
	for _, file := range []bmpFile{{bits: 32}, {bits: 8, compression: 1, colors: 1, palette: make([]byte, 4), pixels: []byte{0, 1}}} {
		file.header = 40
		file.width, file.height = limit.TextureSide, limit.TextureSide
		if _, err := picture.Size(file.bytes()); err == nil || !strings.Contains(err.Error(), "too short") {
			t.Errorf("%d bits: got %v", file.bits, err)
		}
	}
}
