package stems

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
)

var le = binary.LittleEndian

// The format tags of a WAV file.
const wavInteger, wavFloat, wavExtensible = 1, 3, 0xFFFE

const wavRun = 4096 // frames

// wavCodec reads integer and float WAV files. beep's decoder refuses 32 bits and never ends on a truncated file.
type wavCodec struct {
	data     []byte
	float    bool
	width    int // bytes in a sample
	channels int
	samples  [2 * wavRun]float32
}

func openWAV(data []byte, l *layout) (codec, error) {
	const riffHeader, chunkHeader, formatSize = 12, 8, 16
	if len(data) < riffHeader || string(data[8:12]) != "WAVE" {
		return nil, errors.New("is a RIFF file, but not WAV audio")
	}
	var format, sound []byte
	for rest := data[riffHeader:]; len(rest) >= chunkHeader && (format == nil || sound == nil); {
		name, size, body := string(rest[:4]), int64(le.Uint32(rest[4:])), rest[chunkHeader:]
		chunk := body[:min(size, int64(len(body)))]
		switch {
		case name == "fmt ":
			format = chunk
		case name == "data" && (size == 0 || size >= 0x7FFF0000): // written to a pipe, with no way back to the size
			sound = body
		case name == "data":
			if sound = chunk; int64(len(chunk)) < size {
				l.noteDamage(errCutShort)
			}
		}
		rest = body[min(size+size&1, int64(len(body))):]
	}
	if len(format) < formatSize {
		return nil, errors.New("the WAV header is damaged")
	}
	tag, bits := le.Uint16(format), int(le.Uint16(format[14:]))
	if tag == wavExtensible && len(format) >= 26 {
		tag = le.Uint16(format[24:])
	}
	l.channels, l.rate = int(le.Uint16(format[2:])), int(le.Uint32(format[4:]))
	c := &wavCodec{data: sound, float: tag == wavFloat, width: (bits + 7) / 8, channels: l.channels}
	if known := tag == wavInteger && bits >= 8 && bits <= 32 || c.float && (bits == 32 || bits == 64); !known {
		return nil, fmt.Errorf("WAV encoding %d with %d bits is not supported: save it as PCM", tag, bits)
	}
	l.length = int64(len(sound) / max(1, c.width*c.channels))
	for at := int64(0); at < l.length; at += wavRun {
		l.starts = append(l.starts, at)
	}
	return c, nil
}

func (*wavCodec) prime(int) {}

func (c *wavCodec) decode(run int) (int64, []float32, error) {
	data := c.data[run*wavRun*c.channels*c.width:]
	samples := c.samples[:min(wavRun*c.channels, len(data)/c.width)]
	for i := range samples {
		switch b := data[i*c.width:]; {
		case c.width == 2:
			samples[i] = float32(int16(le.Uint16(b))) / (1 << 15)
		case c.width == 1:
			samples[i] = float32(int(b[0])-128) / (1 << 7)
		case c.width == 3:
			samples[i] = float32(int32(b[0])<<8|int32(b[1])<<16|int32(b[2])<<24) / (1 << 31)
		case !c.float:
			samples[i] = float32(int32(le.Uint32(b))) / (1 << 31)
		case c.width == 4:
			samples[i] = sane(float64(math.Float32frombits(le.Uint32(b))))
		default:
			samples[i] = sane(math.Float64frombits(le.Uint64(b)))
		}
	}
	return int64(run) * wavRun, samples, nil
}

// sane silences a sample that is no number, and clips the rest.
func sane(sample float64) float32 {
	if math.IsNaN(sample) {
		return 0
	}
	return float32(max(-1, min(sample, 1)))
}
