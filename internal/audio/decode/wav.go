package decode

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/riff"
)

var le = binary.LittleEndian

// The encodings of a WAV file.
const (
	wavInteger        = 1
	wavMicrosoftADPCM = 2
	wavFloat          = 3
	wavIMAADPCM       = 0x11
	wavMP3            = 0x55
	wavExtensible     = 0xFFFE // the real one is given further on
)

// Where a WAV file's "fmt " chunk has its fields.
const (
	wavChannelsAt     = 2
	wavRateAt         = 4
	wavBlockSizeAt    = 12
	wavBitsAt         = 14
	wavRealEncodingAt = 24
)

const (
	wavRun      = 4096    // frames
	fullScale16 = 1 << 15 // of a 16-bit sample
)

var errWAVHeader = errors.New("the WAV header is damaged")

// wavCodec reads integer and float WAV files. beep's decoder refuses 32 bits and never ends on a truncated file.
type wavCodec struct {
	data     []byte
	float    bool
	width    int // bytes in a sample
	channels int
	samples  [2 * wavRun]float32
}

func openWAV(data []byte, start chart.MP3Start, l *layout) (codec, error) {
	file, err := riff.Open(bytes.NewReader(data), int64(len(data)))
	if err != nil || file.ID != "WAVE" {
		return nil, errors.New("it is a RIFF file, but not WAV audio")
	}
	file = file.ToEnd() // programs often leave the file's own size wrong
	formatChunk, _ := file.Find("fmt ")
	format := formatChunk.In(data)
	if len(format) < wavBitsAt+2 {
		return nil, errWAVHeader
	}
	encoding := le.Uint16(format)
	if encoding == wavExtensible && len(format) >= wavRealEncodingAt+2 {
		encoding = le.Uint16(format[wavRealEncodingAt:])
	}
	bits := int(le.Uint16(format[wavBitsAt:]))
	l.channels = int(le.Uint16(format[wavChannelsAt:]))
	l.rate = int(le.Uint32(format[wavRateAt:]))
	sound := wavSound(file, l).In(data)
	if kind, isADPCM := adpcmKinds[encoding]; isADPCM && bits == 4 {
		return openADPCM(kind, sound, int(le.Uint16(format[wavBlockSizeAt:])), l)
	}
	if encoding == wavMP3 {
		return openMP3(sound, start, l)
	}
	return openPCM(encoding, bits, sound, l)
}

func openPCM(encoding uint16, bits int, sound []byte, l *layout) (codec, error) {
	isInteger := encoding == wavInteger && bits >= 8 && bits <= 32
	isFloat := encoding == wavFloat && (bits == 32 || bits == 64)
	if !isInteger && !isFloat {
		return nil, fmt.Errorf("WAV encoding %d with %d bits is not supported: save it as PCM", encoding, bits)
	}
	c := &wavCodec{data: sound, float: isFloat, width: (bits + 7) / 8, channels: l.channels}
	l.length = int64(len(c.data) / max(1, c.width*c.channels))
	for start := int64(0); start < l.length; start += wavRun {
		l.starts = append(l.starts, start)
	}
	return c, nil
}

// wavSound returns the chunk with a file's samples, which is empty if there is none.
func wavSound(file riff.Chunk, l *layout) riff.Chunk {
	const unknownSize = 0x7FFF0000 // from here up, as with 0, the file was written to a pipe or is RF64
	sound, _ := file.Find("data")
	if sound.StatedSize == 0 || sound.StatedSize >= unknownSize {
		return sound.ToEnd()
	}
	if sound.CutShort() {
		l.noteDamage(errCutShort)
	}
	return sound
}

func (*wavCodec) prime(int) {}

func (c *wavCodec) decode(run int) (int64, []float32, error) {
	data := c.data[run*wavRun*c.channels*c.width:]
	samples := c.samples[:min(wavRun*c.channels, len(data)/c.width)]
	for i := range samples {
		b := data[i*c.width:]
		switch {
		case c.width == 2:
			samples[i] = float32(int16(le.Uint16(b))) / fullScale16
		case c.width == 1: // the only unsigned kind
			samples[i] = float32(int(b[0])-128) / (1 << 7)
		case c.width == 3:
			samples[i] = float32(int32(b[0])<<8|int32(b[1])<<16|int32(b[2])<<24) / (1 << 31)
		case !c.float:
			samples[i] = float32(int32(le.Uint32(b))) / (1 << 31)
		case c.width == 4:
			samples[i] = clip(float64(math.Float32frombits(le.Uint32(b))))
		default:
			samples[i] = clip(math.Float64frombits(le.Uint64(b)))
		}
	}
	return int64(run) * wavRun, samples, nil
}

// clip keeps a sample within full scale, and silences one that is no number.
func clip(sample float64) float32 {
	if math.IsNaN(sample) {
		return 0
	}
	return float32(max(-1, min(sample, 1)))
}
