package picture

import (
	"bytes"
	"image"

	"github.com/jsummers/gobmp"
	"golang.org/x/image/bmp"
)

// Neither BMP library reads every file. Package bmp is asked first, because it keeps the alpha of a 32-bit picture
// that has no colour masks, which a skin's sprite may rely on. Only gobmp reads the run-length and 16-bit pictures of BMS songs.

// IsBMP reports whether a file begins as a BMP does.
func IsBMP(data []byte) bool { return bytes.HasPrefix(data, []byte("BM")) }

func bmpConfig(data []byte) (image.Config, error) {
	if config, err := bmp.DecodeConfig(bytes.NewReader(data)); err == nil {
		return config, nil
	}
	return gobmp.DecodeConfig(bytes.NewReader(data))
}

func decodeBMP(data []byte) (image.Image, error) {
	if img, err := bmp.Decode(bytes.NewReader(data)); err == nil {
		return img, nil
	}
	return gobmp.Decode(bytes.NewReader(data))
}

// mostBMPPixels returns how many pixels a file's header may claim. A run-length picture can end anywhere,
// so without this limit a few bytes could take seconds to decode.
func mostBMPPixels(data []byte) int {
	const (
		perByte = 128     // the longest run is 255 pixels in two bytes
		skipped = 1 << 20 // the pixels that a picture may leave out
	)
	return perByte*len(data) + skipped
}
