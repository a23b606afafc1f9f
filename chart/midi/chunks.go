package midi

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"time"

	"github.com/stavefall/stavefall/internal/riff"
)

// container is a MIDI file cut into its chunks.
type container struct {
	format       int
	division     []byte        // the header's two bytes of timing
	resolution   int64         // ticks per quarter note
	smpteQuarter time.Duration // the fixed tempo of SMPTE timing; 0 where tempo events set it
	tracks       [][]byte      // the events of each
	others       [][]byte      // unknown chunks, with their headers
	cutTrack     int           // the index of the track in which the file ends too soon, or -1
}

const (
	headerTag = "MThd"
	trackTag  = "MTrk"

	chunkHeaderSize = 8 // a tag and a length
	fileHeaderSize  = 6 // the format, the number of tracks and the division
	longestWrapper  = 4096
	maxTracks       = 1<<16 - 1 // that a header can count
)

var errTooManyTracks = fmt.Errorf("more than the limit of %d tracks for a MIDI file", maxTracks)

// splitChunks finds the chunks of a file. It believes no declared length or count beyond the bytes that are there.
func splitChunks(data []byte, repairs *repairs) (container, error) {
	data, err := unwrap(data, repairs)
	if err != nil {
		return container{}, err
	}
	header, rest, _ := cutChunk(data)
	if len(header) < fileHeaderSize {
		return container{}, errors.New("the MIDI header is cut short")
	}
	c := container{format: int(binary.BigEndian.Uint16(header)), division: header[4:6], cutTrack: -1}
	if c.format > 2 {
		return c, fmt.Errorf("unknown MIDI format %d", c.format)
	}
	if err := c.readDivision(); err != nil {
		return c, err
	}
	c.findTracks(rest, repairs)
	return c, c.checkTrackCount(int(binary.BigEndian.Uint16(header[2:])), repairs)
}

// unwrap returns the file from its MIDI header on, without an RMID container or a wrapper such as MacBinary.
func unwrap(data []byte, repairs *repairs) ([]byte, error) {
	if len(data) == 0 {
		return nil, errors.New("not a MIDI file: it is empty")
	}
	if rmid, err := riff.Open(bytes.NewReader(data), int64(len(data))); err == nil {
		if chunk, found := rmid.ToEnd().Find("data"); found {
			data = chunk.In(data)
		}
	}
	start := bytes.Index(data[:min(len(data), longestWrapper)], []byte(headerTag))
	if start < 0 {
		return nil, errors.New("not a MIDI file: it has no MIDI header")
	}
	if start > 0 {
		repairs.add(wholeFile, 0, fmt.Sprintf("%d bytes come before the MIDI header", start), "skipped them")
	}
	return data[start:], nil
}

// readDivision works out the resolution. With SMPTE timing, a second stands for a quarter note.
func (c *container) readDivision() error {
	high, low := c.division[0], c.division[1]
	c.resolution = int64(high)<<8 | int64(low)
	if high >= 0x80 {
		framesPerSecond := -int64(int8(high))
		ticksPerFrame := int64(low)
		c.smpteQuarter = time.Second
		if framesPerSecond == 29 { // which stands for 29.97
			framesPerSecond = 30
			c.smpteQuarter = 1001 * time.Millisecond
		}
		c.resolution = framesPerSecond * ticksPerFrame
	}
	if c.resolution == 0 {
		return errors.New("the MIDI header gives zero ticks per beat")
	}
	return nil
}

// findTracks goes through the chunks after the header.
func (c *container) findTracks(data []byte, repairs *repairs) {
	for len(data) > 0 && len(c.tracks) <= maxTracks {
		_, rest, whole := cutChunk(data)
		switch {
		case bytes.HasPrefix(data, []byte(trackTag)):
			rest = c.addTrack(data, repairs)
		case bytes.HasPrefix(data, []byte(headerTag)):
			repairs.add(wholeFile, 0, "a second MIDI file is appended", "ignored it")
			return
		case whole && isTag(data[:4]): // the standard says to skip an unknown chunk
			c.others = append(c.others, data[:len(data)-len(rest)])
		default:
			repairs.add(wholeFile, 0, "there are stray bytes outside the tracks", "skipped them")
			next := bytes.Index(data, []byte(trackTag))
			if next < 0 {
				return
			}
			rest = data[next:]
		}
		data = rest
	}
}

// addTrack takes the track chunk that data starts with, and returns what follows it.
func (c *container) addTrack(data []byte, repairs *repairs) (rest []byte) {
	const endEvent = "\xff\x2f\x00"
	events, rest, whole := cutChunk(data)
	if at := bytes.Index(events, []byte(endEvent+trackTag)); at >= 0 {
		repairs.add(len(c.tracks), 0, "the track's length runs into the next track", "ended it at its End of Track")
		events = events[:at+len(endEvent)]
		rest = data[chunkHeaderSize+len(events):]
	} else if !whole {
		c.cutTrack = len(c.tracks)
	}
	c.tracks = append(c.tracks, events)
	return rest
}

func (c *container) checkTrackCount(declared int, repairs *repairs) error {
	found := len(c.tracks)
	message := "the header promises %d tracks"
	switch {
	case found > maxTracks:
		return errTooManyTracks
	case found == declared:
		return nil
	case found == 0:
		return errors.New("the file ends before its first track")
	case found < declared:
		message = "the file is cut short, or its header is wrong: it promises %d tracks"
	}
	repairs.add(wholeFile, 0, fmt.Sprintf(message, declared), fmt.Sprintf("read the %d that are there", found))
	return nil
}

// size returns how many bytes the tracks have.
func (c *container) size() int {
	size := 0
	for _, events := range c.tracks {
		size += len(events)
	}
	return size
}

// cutChunk returns the body of the chunk that data starts with, what follows it, and whether all of it is there.
func cutChunk(data []byte) (body, rest []byte, whole bool) {
	if len(data) < chunkHeaderSize {
		return nil, nil, false
	}
	length := int64(binary.BigEndian.Uint32(data[4:]))
	data = data[chunkHeaderSize:]
	if length > int64(len(data)) {
		return data, nil, false
	}
	return data[:length], data[length:], true
}

func isTag(tag []byte) bool {
	return !bytes.ContainsFunc(tag, func(r rune) bool { return r < ' ' || r > '~' })
}
