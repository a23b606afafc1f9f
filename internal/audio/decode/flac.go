package decode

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

// flacHeader is what the header of a FLAC frame says.
type flacHeader struct {
	size          int   // of the header, in bytes
	start, frames int64 // where its sound starts, and how long that is
}

func openFLAC(data []byte, l *layout) (codec, error) {
	const ( // where the file's first block of metadata has its fields
		blockSizeAt = 10
		formatAt    = 18 // 20 bits of rate, 3 of channels, 5 of bits in a sample, and 36 of length
		infoEnd     = 42
	)
	if len(data) < infoEnd {
		return nil, errCutShort
	}
	blockSize := int64(binary.BigEndian.Uint16(data[blockSizeAt:]))
	format := binary.BigEndian.Uint64(data[formatAt:])
	l.rate = int(format >> 44)
	l.channels = int(format>>41&7) + 1
	statedLength := int64(format & (1<<36 - 1))
	c := &flacCodec{channels: l.channels, bits: int(format>>36&31) + 1}
	if c.bits > 24 {
		return nil, errors.New("FLAC with more than 24 bits is not supported: save it with 24")
	}
	c.findRuns(skipFLACMetadata(data), blockSize, l)
	l.starts = c.starts
	if l.length < statedLength {
		l.noteDamage(errCutShort)
	}
	return c, nil
}

// skipFLACMetadata returns a file from its first frame on.
func skipFLACMetadata(file []byte) []byte {
	const headerSize = 4 // of a block: a bit that marks the last, 7 of type, and 24 of size
	rest := file[len("fLaC"):]
	for isLast := false; !isLast && len(rest) >= headerSize; {
		isLast = rest[0]&0x80 != 0
		size := int(binary.BigEndian.Uint32(rest) & 0xFFFFFF)
		rest = rest[min(len(rest), headerSize+size):]
	}
	return rest
}

// findRuns makes each FLAC frame a run. Sound data may look like a header by chance, so a header counts
// only if it follows on from the last that did or, after damage, if the next follows on from it.
func (c *flacCodec) findRuns(data []byte, blockSize int64, l *layout) {
	// add starts a run, which is given to the end of the file, and ends the one before it there.
	add := func(h flacHeader, run []byte) {
		if n := len(c.runs); n > 0 {
			c.runs[n-1] = c.runs[n-1][:len(c.runs[n-1])-len(run)]
		}
		c.runs = append(c.runs, run)
		c.starts = append(c.starts, h.start)
		l.length = h.start + h.frames
	}
	var unconfirmed flacHeader
	var unconfirmedRun []byte
	for at := bytes.IndexByte(data, 0xFF); at >= 0; at = bytes.IndexByte(data, 0xFF) {
		run := data[at:]
		data = run[1:]
		h, ok := readFLACHeader(run, blockSize)
		switch {
		case !ok || h.start < l.length:
		case h.start == l.length:
			add(h, run)
			unconfirmedRun = nil
		case unconfirmedRun != nil && h.start == unconfirmed.start+unconfirmed.frames:
			l.noteDamage(errDamaged)
			add(unconfirmed, unconfirmedRun)
			add(h, run)
		default:
			unconfirmed = h
			unconfirmedRun = run
		}
	}
}

// readFLACHeader reads the header that data starts with, and reports whether it is one.
func readFLACHeader(data []byte, blockSize int64) (h flacHeader, ok bool) {
	if len(data) < 2 || data[1]&0xFE != 0xF8 { // the rest of the sync code
		return h, false
	}
	var b [flacLongestHeader + 1]byte
	copy(b[:], data)
	// The frame's place is coded as UTF-8 codes a character: the leading ones count its bytes.
	ones := bits.LeadingZeros8(^b[4])
	h.size = 4 + max(1, ones)
	h.start = int64(b[4] & (0x7F >> ones))
	for _, more := range b[5:h.size] {
		h.start = h.start<<6 | int64(more&0x3F)
	}
	if countsBlocks := b[1]&1 == 0; countsBlocks {
		h.start *= blockSize
	}
	switch lengthCode := b[2] >> 4; {
	case lengthCode == 0:
		return h, false
	case lengthCode == 1:
		h.frames = 192
	case lengthCode <= 5:
		h.frames = 144 << lengthCode
	case lengthCode == 6:
		h.frames = int64(b[h.size]) + 1
		h.size++
	case lengthCode == 7:
		h.frames = int64(binary.BigEndian.Uint16(b[h.size:])) + 1
		h.size += 2
	default:
		h.frames = 1 << lengthCode
	}
	switch rateCode := b[2] & 15; rateCode { // these say that the rate follows as a number
	case 12:
		h.size++
	case 13, 14:
		h.size += 2
	}
	h.size++ // the checksum
	return h, h.size < len(data) && flacSum8(b[:h.size]) == 0
}

func (*flacCodec) prime(int) {}

func (c *flacCodec) decode(run int) (int64, []float32, error) {
	f, err := flac.New(bytes.NewReader(withoutLoggedRate(c.runs[run])))
	if err != nil {
		return 0, nil, err
	}
	f.BitsPerSample = uint8(c.bits) // a frame may leave that to the stream
	if f.Channels.Count() != c.channels {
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
	const code176kHz, code24kHz = 2, 7
	if code := run[2] & 15; code != code176kHz && code != code24kHz {
		return run
	}
	h, _ := readFLACHeader(run, 0)
	quiet := slices.Clone(run)
	end := len(run) - 2 // where the frame's checksum is
	quiet[2] &^= 15
	quiet[h.size-1] = flacSum8(quiet[:h.size-1])
	// The sum is changed by the difference, so that damage still shows.
	binary.BigEndian.PutUint16(quiet[end:], binary.BigEndian.Uint16(run[end:])^flacSum16(run[:end])^flacSum16(quiet[:end]))
	return quiet
}

func flacSum8(data []byte) uint8   { return uint8(crc(data, 0x0700) >> 8) }
func flacSum16(data []byte) uint16 { return crc(data, 0x8005) }

// crc returns a cyclic redundancy check of 16 bits. One of 8 bits is its upper half, given a polynomial there.
func crc(data []byte, polynomial uint16) (sum uint16) {
	for _, b := range data {
		sum ^= uint16(b) << 8
		for range 8 {
			sum = sum<<1 ^ sum>>15*polynomial
		}
	}
	return sum
}
