package decode

import (
	"bytes"
	"errors"
	"hash/crc32"
	"math/bits"
)

// The layout of an Ogg page's header. The sizes of the page's segments, its lacing, follow.
const (
	oggFlagsAt    = 5
	oggGranuleAt  = 6 // the granule position: how many frames the stream has had by the end of the page
	oggSerialAt   = 14
	oggChecksumAt = 22
	oggSegmentsAt = 26
	oggHeaderSize = 27
)

// The flags of an Ogg page.
const (
	oggContinued = 1 // it starts in the middle of a packet
	oggFirst     = 2 // of its stream
	oggLast      = 4
)

// oggFullSegment is the size of a segment after which its packet goes on.
const oggFullSegment = 255

// packetDecoder is Vorbis or Opus.
type packetDecoder interface {
	// restart forgets what was decoded, and returns how many packets it takes to settle again.
	restart() int
	// appendPacket adds a packet's interleaved samples to samples.
	appendPacket(samples []float32, packet []byte) ([]float32, error)
}

// oggCodec decodes a page at a time. Each page says at which frame it ends,
// so the audio stays on time after a seek and after a lost page.
type oggCodec struct {
	packets  [][]byte
	pages    []oggPage // those on which a packet of audio ends
	decoder  packetDecoder
	channels int
	origin   int64 // the granule position of the first frame that is heard
	samples  []float32
	// justOpened is set while samples still has the first page, which opening the file decoded.
	// That page may be all of a short sample, so it is not decoded twice.
	justOpened bool
}

type oggPage struct {
	first, end int   // of its packets
	granule    int64 // where its samples end
	last       bool  // it ends the stream, so its granule position may cut its samples short
	intact     bool  // nothing was lost before it
}

func openOgg(data []byte, l *layout) (codec, error) {
	c := &oggCodec{}
	c.split(data, l)
	var headers int
	var err error
	switch {
	case len(c.packets) == 0 && l.damage == nil:
		err = errors.New("it is an Ogg file with neither Vorbis nor Opus audio")
	case len(c.packets) < 3:
		err = errors.New("the Ogg headers are damaged or cut short")
	case bytes.HasPrefix(c.packets[0], opusMagic):
		headers = 2
		c.decoder, c.origin, err = openOpus(c.packets[0], l)
	default:
		headers = 3
		c.decoder, err = openVorbis(c.packets[0], c.packets[2], l)
	}
	if err != nil {
		return nil, err
	}
	c.dropHeaders(headers)
	c.channels = l.channels
	if len(c.pages) == 0 {
		return c, nil
	}
	start, _, err := c.decode(0)
	c.justOpened = err == nil
	if err == nil && c.pages[0].intact {
		c.origin += max(0, start+c.origin) // a stream cut from a longer one does not count from zero
	}
	l.length = -c.origin
	for _, page := range c.pages {
		l.starts = append(l.starts, l.length)
		l.length = page.granule - c.origin
	}
	return c, nil
}

// split finds the packets of the first Vorbis or Opus stream, on the pages whose checksums are right.
func (c *oggCodec) split(data []byte, l *layout) {
	var serial []byte  // of the stream that is played
	var partial []byte // the start of a packet that goes on in the next page
	var scratch []byte
	var granule int64
	ended := false
	for len(data) > 0 {
		lacing, body, ok := cutOggPage(data, &scratch)
		if !ok {
			next := bytes.Index(data[1:], []byte("OggS"))
			if next < 0 || ended {
				break
			}
			l.noteDamage(errDamaged)
			data = data[1+next:]
			partial = nil
			continue
		}
		header := data[:oggHeaderSize]
		data = data[oggHeaderSize+len(lacing)+len(body):]
		if header[oggFlagsAt]&oggFirst != 0 && ended {
			l.noteDamage(errors.New("it holds several streams in a row, and all but the first are left out"))
			break
		}
		if serial == nil && (bytes.HasPrefix(body, opusMagic) || bytes.HasPrefix(body, vorbisMagic)) {
			serial = header[oggSerialAt:][:4]
		}
		if !bytes.Equal(serial, header[oggSerialAt:][:4]) {
			continue
		}
		ended = header[oggFlagsAt]&oggLast != 0
		first := len(c.packets)
		partial = c.addPackets(lacing, body, partial, header[oggFlagsAt]&oggContinued != 0)
		if len(c.packets) > first {
			granule = max(granule, int64(le.Uint64(header[oggGranuleAt:])))
			page := oggPage{first: first, end: len(c.packets), granule: granule, last: ended, intact: l.damage == nil}
			c.pages = append(c.pages, page)
		}
	}
	if !ended && len(data) > 0 {
		l.noteDamage(errCutShort)
	}
}

// addPackets cuts a page into packets, and returns the start of one that goes on in the next page.
func (c *oggCodec) addPackets(lacing, body, partial []byte, continued bool) []byte {
	orphan := continued && partial == nil // the start of its first packet was lost
	size := 0
	for _, segment := range lacing {
		size += int(segment)
		if segment == oggFullSegment {
			continue
		}
		packet := body[:size]
		if partial != nil {
			packet = append(partial, packet...)
		}
		if !orphan {
			c.packets = append(c.packets, packet)
		}
		body = body[size:]
		size = 0
		partial = nil
		orphan = false
	}
	if orphan {
		return nil
	}
	return append(partial, body...)
}

// dropHeaders leaves the stream's first packets, which hold no sound, out of its pages.
func (c *oggCodec) dropHeaders(headers int) {
	for len(c.pages) > 0 && c.pages[0].end <= headers {
		c.pages = c.pages[1:]
	}
	if len(c.pages) > 0 {
		c.pages[0].first = headers
	}
}

// cutOggPage returns the segment sizes and the body of the page that data starts with, if it is whole and right.
func cutOggPage(data []byte, scratch *[]byte) (lacing, body []byte, ok bool) {
	if len(data) < oggHeaderSize || string(data[:5]) != "OggS\x00" || len(data) < oggHeaderSize+int(data[oggSegmentsAt]) {
		return nil, nil, false
	}
	lacing = data[oggHeaderSize:][:data[oggSegmentsAt]]
	size := oggHeaderSize + len(lacing)
	for _, segment := range lacing {
		size += int(segment)
	}
	if size > len(data) {
		return nil, nil, false
	}
	// Ogg's checksum is the usual CRC-32 with the order of all bits reversed, which lets the fast hash/crc32 work it out.
	*scratch = append((*scratch)[:0], data[:size]...)
	mirror := *scratch
	for i, b := range mirror {
		mirror[i] = bits.Reverse8(b)
	}
	clear(mirror[oggChecksumAt:][:4])
	sum := bits.Reverse32(^crc32.Update(^uint32(0), crc32.IEEETable, mirror))
	return lacing, data[oggHeaderSize+len(lacing) : size], sum == le.Uint32(data[oggChecksumAt:])
}

func (c *oggCodec) prime(run int) {
	if c.justOpened && run == 0 {
		return
	}
	c.justOpened = false
	first := c.pages[run].first
	settling := c.decoder.restart()
	for _, packet := range c.packets[max(c.pages[0].first, first-settling):first] {
		c.samples, _ = c.decoder.appendPacket(c.samples[:0], packet) // a fault belongs to an earlier page
	}
}

func (c *oggCodec) decode(run int) (start int64, samples []float32, err error) {
	page := c.pages[run]
	if !c.justOpened {
		if err := c.decodePage(page); err != nil {
			return 0, nil, err
		}
	}
	c.justOpened = false
	start = page.granule - int64(len(c.samples)/c.channels)
	if page.last && run == 0 {
		start = max(start, 0)
	} else if page.last {
		start = max(start, c.pages[run-1].granule)
	}
	return start - c.origin, c.samples, nil
}

// decodePage replaces the codec's samples with those of a page.
func (c *oggCodec) decodePage(page oggPage) (err error) {
	c.samples = c.samples[:0]
	for _, packet := range c.packets[page.first:page.end] {
		if len(packet) == 0 {
			continue
		}
		c.samples, err = c.decoder.appendPacket(c.samples, packet)
		if err != nil {
			return err
		}
	}
	return nil
}
