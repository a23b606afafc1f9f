package bank

import (
	"errors"
	"fmt"
	"io"

	"github.com/stavefall/stavefall/audio/internal/sampler"
	"github.com/stavefall/stavefall/internal/audio/decode"
)

// sample says where in a file a wave is, and how it is stored.
type sample struct {
	offset, size       int64 // in bytes
	width              int   // bytes in a point; 0 means Ogg Vorbis
	channels           int
	lowBytesOffset     int64 // if not 0, where SF2 keeps a third, lowest byte for each point
	trim               int   // points to leave off the end
	rate               float64
	loopStart, loopEnd int // in points; equal if it does not repeat
}

// maxPoints is the longest sample: 23 minutes at 48 kHz.
const maxPoints = 1 << 26

var errLongSample = fmt.Errorf("a sample is longer than the limit of %d points", maxPoints)

func (s sample) load(file io.ReaderAt) (*sampler.Wave, error) {
	if s.size > maxPoints*int64(max(1, s.width*s.channels)) {
		return nil, errLongSample
	}
	data, err := readAt(file, s.offset, s.size)
	if err != nil {
		return nil, err
	}
	if s.width == 0 {
		points, err := decodeVorbis(data)
		return s.wave(len(points), func(out []float32) { copy(out, points) }), err
	}
	length := len(data) / (s.width * s.channels)
	var low []byte
	if s.lowBytesOffset != 0 {
		low, err = readAt(file, s.lowBytesOffset, int64(length))
		if err != nil {
			return nil, err
		}
	}
	return s.wave(length, func(out []float32) {
		s.decodePCM(out, data)
		for i, b := range low[:min(len(low), len(out))] {
			out[i] += float32(b) / (1 << 23)
		}
	}), nil
}

func (s sample) wave(length int, fill func([]float32)) *sampler.Wave {
	return sampler.NewWave(max(0, length-s.trim), s.rate, s.loopStart, s.loopEnd, fill)
}

func readAt(file io.ReaderAt, offset, size int64) ([]byte, error) {
	data := make([]byte, size)
	if n, err := file.ReadAt(data, offset); n < len(data) {
		return nil, fmt.Errorf("a sample cannot be read: %w", err)
	}
	return data, nil
}

// decodePCM mixes each frame down to one point.
func (s sample) decodePCM(out []float32, data []byte) {
	if s.width == 2 && s.channels == 1 { // nearly every sample there is
		for i := range out {
			out[i] = float32(int16(le.Uint16(data[2*i:]))) / (1 << 15)
		}
		return
	}
	for i := range len(out) * s.channels {
		var point uint32 // widened to 32 bits
		for _, b := range data[i*s.width:][:s.width] {
			point = point>>8 | uint32(b)<<24
		}
		if s.width == 1 { // only 8-bit samples are unsigned
			point ^= 1 << 31
		}
		out[i/s.channels] += float32(int32(point)) / (1 << 31) / float32(s.channels)
	}
}

// decodeVorbis returns a stream's first channel.
func decodeVorbis(data []byte) ([]float32, error) {
	points, err := decode.FirstChannel(data, maxPoints)
	switch {
	case errors.Is(err, decode.ErrTooLong):
		return nil, errLongSample
	case err != nil:
		return nil, fmt.Errorf("%w: a compressed sample: %w", errDamaged, err)
	}
	return points, nil
}
