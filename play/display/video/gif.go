package video

import (
	"bytes"
	"compress/lzw"
	"encoding/binary"
	"image"
	"io"
	"slices"
)

const (
	gifRate     = 25 // a GIF counts in hundredths of a second
	transparent = 255
)

// GIF writes the clip as a looping GIF. The frames share one palette, and each holds only the
// pixels that changed. It frames the format itself, because image/gif wants every frame in memory.
func (c Clip) GIF(w io.Writer) error {
	colors, err := c.palette()
	if err != nil {
		return err
	}
	header := append(appendSize([]byte("GIF89a"), c.Width, c.Height), 0xF7, 0, 0) // a global table of 256 colours
	header = append(append(header, colors.table()...), "\x21\xFF\x0BNETSCAPE2.0\x03\x01\x00\x00\x00"...)
	write := func(data []byte) error {
		_, err := w.Write(data)
		return err
	}
	if err := write(header); err != nil {
		return err
	}
	latest := make(chan []byte, 1) // each frame hands its colour indices to the next
	latest <- nil
	encoder := func() func(*image.RGBA) []byte {
		before, after := latest, make(chan []byte, 1)
		latest = after
		return func(picture *image.RGBA) []byte {
			indices := colors.indices(picture)
			after <- indices
			return c.gifFrame(changes(indices, <-before))
		}
	}
	if err := c.film(c.frames(gifRate), steady(gifRate), encoder, write); err != nil {
		return err
	}
	return write([]byte{0x3B})
}

func changes(now, before []byte) []byte {
	changed := slices.Clone(now)
	for i, old := range before {
		if changed[i] == old {
			changed[i] = transparent
		}
	}
	return changed
}

func (c Clip) gifFrame(indices []byte) []byte {
	var packed bytes.Buffer
	compressor := lzw.NewWriter(&packed, lzw.LSB, 8)
	_, _ = compressor.Write(indices) // a Buffer takes everything
	_ = compressor.Close()
	const keepAndSeeThrough = 0x05
	frame := []byte{0x21, 0xF9, 4, keepAndSeeThrough, 100 / gifRate, 0, transparent, 0, 0x2C, 0, 0, 0, 0}
	frame = append(appendSize(frame, c.Width, c.Height), 0, 8)
	for block := range slices.Chunk(packed.Bytes(), 255) {
		frame = append(append(frame, byte(len(block))), block...)
	}
	return append(frame, 0)
}

func appendSize(data []byte, width, height int) []byte {
	return binary.LittleEndian.AppendUint16(binary.LittleEndian.AppendUint16(data, uint16(width)), uint16(height))
}
