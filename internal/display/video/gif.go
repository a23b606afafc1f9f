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
	gifRate     = 25  // a GIF counts in hundredths of a second
	transparent = 255 // the colour index that leaves a pixel as it was

	// The fixed bytes of the format.
	gifGlobalTable     = 0xF7 // one table of 256 colours follows
	gifLoopForever     = "\x21\xFF\x0BNETSCAPE2.0\x03\x01\x00\x00\x00"
	gifFrameControl    = "\x21\xF9\x04"
	gifOverlay         = 0x05 // a frame is laid over the last one, and has a transparent colour
	gifImage           = 0x2C
	gifBitsInIndex     = 8
	gifLargestSubBlock = 255
	gifTrailer         = 0x3B
)

// GIF writes the clip as a looping GIF. The frames share one palette, and each holds only the
// pixels that changed. It writes the format itself, because image/gif wants every frame in memory.
func (c Clip) GIF(w io.Writer) error {
	colors, err := c.palette()
	if err != nil {
		return err
	}
	write := func(data []byte) error {
		_, err := w.Write(data)
		return err
	}
	if err := write(c.gifHeader(colors)); err != nil {
		return err
	}
	latest := make(chan []byte, 1) // each frame hands its colour indices to the next
	latest <- nil
	nextEncoder := func() encoder {
		fromPrevious := latest
		toNext := make(chan []byte, 1)
		latest = toNext
		return func(picture *image.RGBA) []byte {
			indices := colors.indices(picture)
			toNext <- indices
			return c.gifFrame(changes(indices, <-fromPrevious))
		}
	}
	if err := c.run(c.steadyPass(gifRate, nextEncoder, write)); err != nil {
		return err
	}
	return write([]byte{gifTrailer})
}

// changes returns a frame's indices, made transparent wherever they are the same as the previous frame's.
func changes(indices, previous []byte) []byte {
	changed := slices.Clone(indices)
	for i, old := range previous {
		if changed[i] == old {
			changed[i] = transparent
		}
	}
	return changed
}

func (c Clip) gifHeader(colors *palette) []byte {
	header := appendPair([]byte("GIF89a"), c.Width, c.Height)
	header = append(header, gifGlobalTable, 0, 0) // no background colour, and square pixels
	header = append(header, colors.table()...)
	return append(header, gifLoopForever...)
}

func (c Clip) gifFrame(indices []byte) []byte {
	var packed bytes.Buffer
	compressor := lzw.NewWriter(&packed, lzw.LSB, gifBitsInIndex)
	_, _ = compressor.Write(indices) // writing to a Buffer cannot fail
	_ = compressor.Close()

	const hundredths = 100 / gifRate
	frame := append([]byte(gifFrameControl), gifOverlay, hundredths, 0, transparent, 0)
	frame = append(frame, gifImage)
	frame = appendPair(frame, 0, 0)
	frame = appendPair(frame, c.Width, c.Height)
	frame = append(frame, 0, gifBitsInIndex) // it has no colour table of its own
	for block := range slices.Chunk(packed.Bytes(), gifLargestSubBlock) {
		frame = append(frame, byte(len(block)))
		frame = append(frame, block...)
	}
	return append(frame, 0)
}

func appendPair(data []byte, x, y int) []byte {
	data = binary.LittleEndian.AppendUint16(data, uint16(x))
	return binary.LittleEndian.AppendUint16(data, uint16(y))
}
