package sheet

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"image/png"
	"io"
	"slices"

	"github.com/stavefall/stavefall/internal/limit"
)

// Where a PNG's first chunk says what, in bytes from the start of the file.
const (
	headerAt, heightAt, depthAt, kindAt, interlaceAt = 16, 20, 24, 25, 28
	headerEnd, secondChunkAt                         = 29, 33
)

// topOfStrip returns a PNG of the first rows of one that is too tall for a texture, without ever
// unpacking the rest. Any other file, and one whose rows are interlaced, comes back as it is.
func topOfStrip(data []byte, rows int) []byte {
	config, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil || config.Height <= limit.TextureSide || config.Width > limit.TextureSide/4 || string(data[headerAt-4:headerAt]) != "IHDR" || data[interlaceAt] != 0 {
		return data
	}
	header := slices.Clone(data[headerAt:headerEnd])
	binary.BigEndian.PutUint32(header[heightAt-headerAt:], uint32(rows))
	top := appendChunk(slices.Clone(data[:headerAt-8]), "IHDR", header)
	var packed []byte
	for rest := data[secondChunkAt:]; len(rest) >= 12 && int64(binary.BigEndian.Uint32(rest)) <= int64(len(rest)-12); {
		tag, body := string(rest[4:8]), rest[8:][:binary.BigEndian.Uint32(rest)]
		switch rest = rest[12+len(body):]; tag {
		case "IDAT":
			packed = append(packed, body...)
		case "PLTE", "tRNS":
			top = appendChunk(top, tag, body)
		}
	}
	unpacked, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		return data
	}
	channels := [...]int{0: 1, 2: 3, 3: 1, 4: 2, 6: 4}[data[kindAt]]
	rowBytes := 1 + (config.Width*channels*int(data[depthAt])+7)/8
	var kept bytes.Buffer
	repacked, _ := zlib.NewWriterLevel(&kept, zlib.BestSpeed) // the level is valid
	if _, err := io.CopyN(repacked, unpacked, int64(rows*rowBytes)); err != nil || repacked.Close() != nil {
		return data
	}
	return appendChunk(appendChunk(top, "IDAT", kept.Bytes()), "IEND", nil)
}

func appendChunk(file []byte, tag string, body []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(body)))
	start := len(file)
	file = append(append(file, tag...), body...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}
