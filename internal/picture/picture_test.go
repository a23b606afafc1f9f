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

func TestRunLengthAnd16BitBMPsAreDecoded(t *testing.T) {
	const headers = 54
	for name, test := range map[string]struct {
		bits, compression uint32
		palette, pixels   []byte
	}{
		"runs of 8 bits": {8, 1, []byte{0, 0, 255, 0, 255, 0, 0, 0}, []byte{1, 0, 1, 1, 0, 0, 0, 1}},
		"runs of 4 bits": {4, 2, []byte{0, 0, 255, 0, 255, 0, 0, 0}, []byte{2, 0x01, 0, 0, 0, 1}},
		"16 bits":        {16, 0, nil, []byte{0x00, 0x7C, 0x1F, 0x00}},
	} {
		file := []byte("BM")
		palette := uint32(len(test.palette))
		for _, field := range []uint32{0, 0, headers + palette, 40, 2, 1, 1 | test.bits<<16, test.compression, 0, 0, 0, palette / 4, 0} {
			file = binary.LittleEndian.AppendUint32(file, field)
		}
		img, err := picture.Decode(slices.Concat(file, test.palette, test.pixels))
		if redThenBlue := []byte{255, 0, 0, 255, 0, 0, 255, 255}; err != nil || !slices.Equal(img.Pix, redThenBlue) {
			t.Errorf("%s: got %v, %v", name, img, err)
		}
	}
}
