// Package wav writes WAV files of 16-bit samples. It knows nothing of where the sound comes from.
//
// beep's encoder goes back to fill in the sizes, so it cannot write to a pipe or a buffer.
// Here the length is stated first.
package wav

import (
	"encoding/binary"
	"io"
	"math"
)

const sampleBytes = 2

// Format describes a file's sound.
type Format struct {
	Rate     int // frames a second
	Channels int
}

// Encode returns a whole file. The samples of a frame's channels are next to one another.
func (f Format) Encode(samples []int16) []byte {
	file := f.header(len(samples) / f.Channels)
	for _, sample := range samples {
		file = binary.LittleEndian.AppendUint16(file, uint16(sample))
	}
	return file
}

// Writer writes a stereo file a block at a time.
type Writer struct {
	out     io.Writer
	encoded []byte
}

// NewWriter starts a stereo file. The caller must go on to write exactly that many frames.
func NewWriter(out io.Writer, rate, frames int) (*Writer, error) {
	_, err := out.Write(Format{Rate: rate, Channels: 2}.header(frames))
	return &Writer{out: out}, err
}

// Write writes frames whose samples run from -1 to 1. Louder ones are clipped.
func (w *Writer) Write(frames [][2]float64) error {
	const frameBytes = 2 * sampleBytes
	size := len(frames) * frameBytes
	if size > len(w.encoded) {
		w.encoded = make([]byte, size)
	}
	encoded := w.encoded[:size]
	for i, frame := range frames {
		both := uint32(quantize(frame[0])) | uint32(quantize(frame[1]))<<16
		binary.LittleEndian.PutUint32(encoded[i*frameBytes:], both)
	}
	_, err := w.out.Write(encoded)
	return err
}

// quantize returns the bits of the nearest 16-bit sample.
func quantize(sample float64) uint16 {
	scaled := int64(math.RoundToEven(sample * (1 << 15)))
	return uint16(max(math.MinInt16, min(scaled, math.MaxInt16)))
}

// header returns all that comes before the samples, in a file of so many frames.
func (f Format) header(frames int) []byte {
	const headerSize, formatSize, pcm = 44, 16, 1
	le := binary.LittleEndian
	frameSize := f.Channels * sampleBytes
	dataSize := frames * frameSize

	header := le.AppendUint32([]byte("RIFF"), uint32(headerSize-8+dataSize)) // the size of all that follows it
	header = append(header, "WAVEfmt "...)
	header = le.AppendUint32(header, formatSize)
	header = le.AppendUint16(header, pcm)
	header = le.AppendUint16(header, uint16(f.Channels))
	header = le.AppendUint32(header, uint32(f.Rate))
	header = le.AppendUint32(header, uint32(f.Rate*frameSize))
	header = le.AppendUint16(header, uint16(frameSize))
	header = le.AppendUint16(header, 8*sampleBytes)
	header = append(header, "data"...)
	return le.AppendUint32(header, uint32(dataSize))
}
