package stems

import (
	"bytes"
	"encoding/binary"
	"errors"
	"math/bits"
	"slices"

	flac "github.com/mewkiz/flac/frame"
)

const flacLongestHeader = 16 // bytes

// flacCodec finds the FLAC frames by their headers, each of which says where in the sound it belongs.
type flacCodec struct {
	runs           [][]byte
	starts         []int64
	channels, bits int
	samples        []float32
}

type flacHeader struct {
	size          int // in bytes
	start, frames int64
}

func openFLAC(data []byte, l *layout) (codec, error) {
	const streamInfo, streamInfoEnd = 8, 42
	if len(data) < streamInfoEnd {
		return nil, errCutShort
	}
	block := int64(binary.BigEndian.Uint16(data[streamInfo+2:]))
	info := binary.BigEndian.Uint64(data[streamInfo+10:])
	l.rate, l.channels = int(info>>44), int(info>>41&7)+1
	c := &flacCodec{channels: l.channels, bits: int(info>>36&31) + 1}
	if c.bits > 24 {
		return nil, errors.New("FLAC with more than 24 bits is not supported: save it with 24")
	}
	data = data[4:]
	for last := false; !last && len(data) >= 4; { // blocks of metadata
		last = data[0]&0x80 != 0
		data = data[min(len(data), 4+int(binary.BigEndian.Uint32(data)&0xFFFFFF)):]
	}
	c.index(data, block, l)
	if l.starts = c.starts; l.length < int64(info&(1<<36-1)) {
		l.noteDamage(errCutShort)
	}
	return c, nil
}

// index believes a header that follows on from the last believed, or, after damage, two that agree.
func (c *flacCodec) index(data []byte, block int64, l *layout) {
	var doubted flacHeader
	var doubtedRun []byte
	add := func(h flacHeader, run []byte) {
		if n := len(c.runs); n > 0 {
			c.runs[n-1] = c.runs[n-1][:len(c.runs[n-1])-len(run)]
		}
		c.runs, c.starts, l.length = append(c.runs, run), append(c.starts, h.start), h.start+h.frames
	}
	for at := bytes.IndexByte(data, 0xFF); at >= 0; at = bytes.IndexByte(data, 0xFF) {
		switch h, ok := readFLACHeader(data[at:], block); {
		case !ok || h.start < l.length:
		case h.start == l.length:
			add(h, data[at:])
			doubtedRun = nil
		case doubtedRun != nil && h.start == doubted.start+doubted.frames:
			l.noteDamage(errDamaged)
			add(doubted, doubtedRun)
			add(h, data[at:])
		default:
			doubted, doubtedRun = h, data[at:]
		}
		data = data[at+1:]
	}
}

// readFLACHeader reads a frame's header. In a stream of even blocks it counts in those.
func readFLACHeader(data []byte, block int64) (h flacHeader, ok bool) {
	if len(data) < 2 || data[1]&0xFE != 0xF8 {
		return h, false
	}
	var b [flacLongestHeader + 1]byte
	copy(b[:], data)
	ones := bits.LeadingZeros8(^b[4]) // the number is coded like UTF-8
	h.start, h.size = int64(b[4]&(0x7F>>ones)), 4+max(1, ones)
	for _, more := range b[5:h.size] {
		h.start = h.start<<6 | int64(more&63)
	}
	if b[1]&1 == 0 {
		h.start *= block
	}
	switch code := b[2] >> 4; {
	case code == 0:
		return h, false
	case code == 1:
		h.frames = 192
	case code <= 5:
		h.frames = 144 << code
	case code == 6:
		h.frames, h.size = int64(b[h.size])+1, h.size+1
	case code == 7:
		h.frames, h.size = int64(binary.BigEndian.Uint16(b[h.size:]))+1, h.size+2
	default:
		h.frames = 1 << code
	}
	h.size += [16]int{12: 1, 13: 2, 14: 2}[b[2]&15] + 1 // a rate spelt out, and the checksum
	return h, h.size < len(data) && flacSum8(b[:h.size]) == 0
}

func (*flacCodec) prime(int) {}

func (c *flacCodec) decode(run int) (int64, []float32, error) {
	f, err := flac.New(bytes.NewReader(withoutLoggedRate(c.runs[run])))
	if err != nil {
		return 0, nil, err
	}
	if f.BitsPerSample = uint8(c.bits); f.Channels.Count() != c.channels {
		return 0, nil, errDamaged
	}
	if err := f.Parse(); err != nil {
		return 0, nil, err
	}
	scale := 1 / float32(int(1)<<(c.bits-1))
	c.samples = c.samples[:0]
	for i := range f.BlockSize {
		for _, channel := range f.Subframes {
			c.samples = append(c.samples, float32(channel.Samples[i])*scale)
		}
	}
	return c.starts[run], c.samples, nil
}

// withoutLoggedRate rewrites a frame at 24 or 176.4 kHz to say "the stream's rate",
// because the library prints a line to the terminal for each such frame.
func withoutLoggedRate(run []byte) []byte {
	if code := run[2] & 15; code != 2 && code != 7 {
		return run
	}
	h, _ := readFLACHeader(run, 0)
	quiet, end := slices.Clone(run), len(run)-2
	quiet[2] &^= 15
	quiet[h.size-1] = flacSum8(quiet[:h.size-1])
	// The sum is changed by the difference, so that damage still shows.
	binary.BigEndian.PutUint16(quiet[end:], binary.BigEndian.Uint16(run[end:])^flacSum16(run[:end])^flacSum16(quiet[:end]))
	return quiet
}

func flacSum8(data []byte) uint8   { return uint8(crc(data, 0x0700) >> 8) }
func flacSum16(data []byte) uint16 { return crc(data, 0x8005) }

func crc(data []byte, polynomial uint16) (sum uint16) {
	for _, b := range data {
		sum ^= uint16(b) << 8
		for range 8 {
			sum = sum<<1 ^ sum>>15*polynomial
		}
	}
	return sum
}
