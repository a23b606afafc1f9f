package stems

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"

	"github.com/hajimehoshi/go-mp3"
)

const (
	mp3DecoderDelay = 529 // frames
	mp3UsualDelay   = 576 // frames that an encoder adds, where no LAME tag tells
	mp3Reservoir    = 511 // bytes of earlier frames that a frame may draw on
	mp3Overhead     = 38  // bytes of a frame, at most, that are no part of the reservoir
)

var (
	mp3Rates    = [4][4]int{3: {44100, 48000, 32000}, 2: {22050, 24000, 16000}, 0: {11025, 12000, 8000}}
	mp3Kilobits = [2][16]int{
		{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160},
		{0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320},
	}
)

// mp3Codec feeds the library one MP3 frame at a time, which keeps count of the time whatever is damaged.
type mp3Codec struct {
	runs    [][]byte
	starts  []int64
	feed    bytes.Buffer
	decoder *mp3.Decoder
	pcm     []byte
	samples []float32
}

type mp3Header struct {
	rate, frames int
	size, side   int // bytes in all, and before the main data
}

func openMP3(data []byte, l *layout) (codec, error) {
	at, first := findMP3(data, 0)
	if first.size == 0 {
		return nil, errors.New("is not WAV, Ogg Vorbis, Opus, MP3 or FLAC audio")
	}
	if first.rate < 16000 {
		return nil, errors.New("MP3 below 16 kHz (MPEG 2.5) is not supported: save it at a higher sample rate")
	}
	data = data[at:]
	tag, tagged := readMP3Tag(data[first.side:first.size])
	if tagged {
		data = data[first.size:]
	}
	c := &mp3Codec{pcm: make([]byte, 4*first.frames), samples: make([]float32, 2*first.frames)}
	count, used := 0, 0
	for len(data) > 0 {
		h := readMP3Header(data)
		if h.rate != first.rate {
			if at, h = findMP3(data, first.rate); h.size == 0 {
				break
			}
			l.note(errDamaged)
			data, count = data[at:], count+(at*max(1, len(c.runs))+used/2)/max(used, h.size) // as many as would have fitted
		}
		c.runs = append(c.runs, data[:h.size])
		c.starts = append(c.starts, int64(count*h.frames-tag.delay-mp3DecoderDelay))
		data, count, used = data[h.size:], count+1, used+h.size
	}
	if count < tag.count-1 { // some encoders count the tag's own frame
		l.note(errCutShort)
		tag.padding = 0
	}
	l.rate, l.channels, l.starts = first.rate, 2, c.starts
	l.length = int64(count*first.frames - tag.delay - max(tag.padding, mp3DecoderDelay))
	return c, nil
}

// readMP3Header returns the zero header unless data starts with a whole frame of layer III.
func readMP3Header(data []byte) mp3Header {
	if len(data) < 4 || data[0] != 0xFF || data[1]&0xE6 != 0xE2 {
		return mp3Header{}
	}
	version, stereo := data[1]>>3&3, min(1, 3-data[3]>>6)
	mpeg1 := version / 3
	h := mp3Header{rate: mp3Rates[version][data[2]>>2&3], frames: 576 << mpeg1}
	kilobits := mp3Kilobits[mpeg1][data[2]>>4]
	if h.rate == 0 || kilobits == 0 {
		return mp3Header{}
	}
	h.side = 4 + [3]int{9, 17, 32}[mpeg1+stereo]
	if h.size = h.frames*125*kilobits/h.rate + int(data[2]>>1&1); h.size > len(data) {
		return mp3Header{}
	}
	return h
}

// findMP3 finds the first of several frames in a row, since other data may look like one. Rate 0 is any.
func findMP3(data []byte, rate int) (int, mp3Header) {
	const convincing = 4
	for at := range data {
		first := readMP3Header(data[at:])
		if first.size == 0 || rate != 0 && first.rate != rate {
			continue
		}
		rest, found := data[at:], 0
		for h := first; h.rate == first.rate && found < convincing; h = readMP3Header(rest) {
			rest, found = rest[h.size:], found+1
		}
		if found == convincing || found > 1 && len(rest) == 0 {
			return at, first
		}
	}
	return 0, mp3Header{}
}

// mp3Tag is what a silent first frame says about the rest.
type mp3Tag struct {
	count          int // of MP3 frames
	delay, padding int // frames that the encoder added before and after
}

func readMP3Tag(body []byte) (tag mp3Tag, ok bool) {
	tag.delay = mp3UsualDelay
	if len(body) < 12 || string(body[:4]) != "Xing" && string(body[:4]) != "Info" {
		return tag, bytes.Contains(body[:min(len(body), 27)], []byte("VBRI"))
	}
	flags, lame := body[7], 8
	if flags&1 != 0 {
		tag.count = int(binary.BigEndian.Uint32(body[8:]))
	}
	for bit, size := range [...]int{4, 4, 100, 4} {
		lame += size * int(flags>>bit&1)
	}
	if len(body) >= lame+24 && body[lame] != 0 { // the encoder's name
		gaps := int(binary.BigEndian.Uint32(body[lame+20:]))
		tag.delay, tag.padding = gaps>>12&0xFFF, gaps&0xFFF
	}
	return tag, true
}

func (c *mp3Codec) prime(run int) {
	const overlap = 2 // frames whose sound reaches into this one
	first := max(0, run-overlap)
	for held := 0; first > 0 && held < mp3Reservoir; held += max(1, len(c.runs[first])-mp3Overhead) {
		first--
	}
	for c.decoder = nil; first < run; first++ {
		_ = guarded(func() error { _, _, err := c.decode(first); return err }) // the first lack their reservoir
	}
}

func (c *mp3Codec) decode(run int) (start int64, samples []float32, err error) {
	c.feed.Reset()
	c.feed.Write(c.runs[run])
	if c.decoder == nil {
		if c.decoder, err = mp3.NewDecoder(&c.feed); err != nil {
			return 0, nil, err
		}
	}
	if _, err := io.ReadFull(c.decoder, c.pcm); err != nil {
		return 0, nil, err
	}
	for i := range c.samples {
		c.samples[i] = float32(int16(le.Uint16(c.pcm[2*i:]))) / (1 << 15)
	}
	return c.starts[run], c.samples, nil
}
