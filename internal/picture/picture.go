// Package picture decodes, encodes, shrinks and packs images, within the limit on texture size.
// It knows no skin, font or screen.
package picture

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/draw"
	_ "image/jpeg" // for backgrounds and cover art
	"image/png"

	"github.com/stavefall/stavefall/internal/limit"
)

// Decode returns the PNG, JPEG or BMP image in data, with straight alpha.
func Decode(data []byte) (*image.NRGBA, error) {
	decoded, err := decode(data)
	if err != nil {
		return nil, err
	}
	return Straight(decoded), nil
}

// Check returns why the image file that read gives cannot be decoded, or nil.
func Check(read func() ([]byte, error)) error {
	data, err := read()
	if err == nil {
		_, err = decode(data)
	}
	return err
}

// Config returns what the header of the image in data says.
func Config(data []byte) (image.Config, error) {
	if IsBMP(data) {
		return bmpConfig(data)
	}
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	return config, err
}

// Size returns the size of the image in data, from its header alone. It refuses one that Decode would refuse for its size.
func Size(data []byte) (image.Point, error) {
	config, err := Config(data)
	if err != nil {
		return image.Point{}, fmt.Errorf("not a readable image: %w", err)
	}
	if max(config.Width, config.Height) > limit.TextureSide {
		return image.Point{}, fmt.Errorf("%d x %d is past the limit of %d x %d for a texture",
			config.Width, config.Height, limit.TextureSide, limit.TextureSide)
	}
	if IsBMP(data) && config.Width*config.Height > mostBMPPixels(data) {
		return image.Point{}, fmt.Errorf("not a readable image: it is too short for %d x %d pixels", config.Width, config.Height)
	}
	return image.Pt(config.Width, config.Height), nil
}

func decode(data []byte) (image.Image, error) {
	if _, err := Size(data); err != nil {
		return nil, err
	}
	decoded, err := decodePixels(data)
	if err != nil {
		return nil, fmt.Errorf("not a readable image: %w", err)
	}
	return decoded, nil
}

func decodePixels(data []byte) (image.Image, error) {
	if IsBMP(data) {
		return decodeBMP(data)
	}
	decoded, _, err := image.Decode(bytes.NewReader(data))
	return decoded, err
}

// Straight returns img with straight (not premultiplied) alpha, sharing its pixels where it can.
func Straight(img image.Image) *image.NRGBA {
	switch img := img.(type) {
	case *image.NRGBA:
		return img
	case *image.RGBA:
		if img.Opaque() {
			return (*image.NRGBA)(img)
		}
	case *image.YCbCr: // a JPEG is opaque, and is drawn far more quickly on RGBA than on NRGBA
		opaque := image.NewRGBA(img.Rect)
		draw.Draw(opaque, opaque.Rect, img, opaque.Rect.Min, draw.Src)
		return (*image.NRGBA)(opaque)
	}
	straight := image.NewNRGBA(img.Bounds())
	draw.Draw(straight, straight.Rect, img, straight.Rect.Min, draw.Src)
	return straight
}

// Part returns a rectangle of img that shares its pixels.
func Part(img *image.NRGBA, r image.Rectangle) *image.NRGBA {
	part, _ := img.SubImage(r).(*image.NRGBA)
	return part
}

// ContentBounds returns the smallest part of img outside which every byte is zero.
func ContentBounds(img *image.NRGBA) image.Rectangle {
	var bounds image.Rectangle
	for y := range img.Rect.Dy() {
		row := img.Pix[y*img.Stride:][:4*img.Rect.Dx()]
		left := len(row) - len(bytes.TrimLeft(row, "\x00"))
		right := len(bytes.TrimRight(row, "\x00"))
		if right > 0 {
			bounds = bounds.Union(image.Rect(left/4, y, (right+3)/4, y+1).Add(img.Rect.Min))
		}
	}
	return bounds
}

// PNG returns img as a PNG file.
func PNG(img image.Image) ([]byte, error) {
	var file bytes.Buffer
	err := png.Encode(&file, img)
	return file.Bytes(), err
}

// AppendChunk appends a chunk to a PNG file: the length of its body, its tag, the body and a checksum.
func AppendChunk(file []byte, tag string, body []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(body)))
	start := len(file)
	file = append(file, tag...)
	file = append(file, body...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}
