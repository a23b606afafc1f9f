package cli

import (
	"image"
	"image/png"
	"os"

	"github.com/stavefall/stavefall/internal/files"
)

func writePNG(path string, img image.Image) error {
	return files.Write(path, func(f *os.File) error { return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(f, img) })
}
