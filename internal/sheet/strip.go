package sheet

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"image/png"
	"io"
	"slices"

	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/picture"
)

// Offsets in a PNG file. It starts with a signature and the chunk IHDR.
const (
	firstChunkAt  = 8
	headerTagAt   = 12
	headerAt      = 16
	heightAt      = 20
	bitDepthAt    = 24
	colorTypeAt   = 25
	interlaceAt   = 28
	headerEnd     = 29
	secondChunkAt = 33
)

// chunkOverhead is the bytes of a PNG chunk besides its body: a length, a tag and a checksum.
const chunkOverhead = 12

// channels is the number of samples in a pixel, by the PNG's colour type.
var channels = [...]int{0: 1, 2: 3, 3: 1, 4: 2, 6: 4}

// topOfStrip returns a PNG of the first rows of one that is too tall for a texture, without ever
// unpacking the rest. Any other file, and one whose rows are interlaced, comes back as it is.
func topOfStrip(data []byte, rows int) []byte {
	const widestStrip = limit.TextureSide / 4
	config, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil || config.Height <= limit.TextureSide || config.Width > widestStrip {
		return data
	}
	if string(data[headerTagAt:headerAt]) != "IHDR" || data[interlaceAt] != 0 {
		return data
	}
	header := slices.Clone(data[headerAt:headerEnd])
	binary.BigEndian.PutUint32(header[heightAt-headerAt:], uint32(rows))
	top := picture.AppendChunk(slices.Clone(data[:firstChunkAt]), "IHDR", header)

	var compressed []byte
	for rest := data[secondChunkAt:]; len(rest) >= chunkOverhead; {
		length := int64(binary.BigEndian.Uint32(rest))
		if length > int64(len(rest)-chunkOverhead) {
			break
		}
		tag := string(rest[4:8])
		body := rest[8:][:length]
		rest = rest[chunkOverhead+length:]
		switch tag {
		case "IDAT":
			compressed = append(compressed, body...)
		case "PLTE", "tRNS":
			top = picture.AppendChunk(top, tag, body)
		}
	}

	rowBits := config.Width * channels[data[colorTypeAt]] * int(data[bitDepthAt])
	rowBytes := 1 + (rowBits+7)/8 // each row starts with the number of its filter
	kept, err := truncateZlib(compressed, int64(rows*rowBytes))
	if err != nil {
		return data
	}
	top = picture.AppendChunk(top, "IDAT", kept)
	return picture.AppendChunk(top, "IEND", nil)
}

// truncateZlib returns a zlib stream of the first n bytes of what another one holds.
func truncateZlib(compressed []byte, n int64) ([]byte, error) {
	r, err := zlib.NewReader(bytes.NewReader(compressed))
	if err != nil {
		return nil, err
	}
	var kept bytes.Buffer
	w, _ := zlib.NewWriterLevel(&kept, zlib.BestSpeed) // the level is valid
	if _, err := io.CopyN(w, r, n); err != nil {
		return nil, err
	}
	err = w.Close()
	return kept.Bytes(), err
}
