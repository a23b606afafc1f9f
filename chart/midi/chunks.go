package midi

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"time"
)

// container is a MIDI file cut into its chunks.
type container struct {
	format       int
	resolution   int64         // ticks per quarter note
	smpteQuarter time.Duration // fixed by SMPTE timing; 0 where tempo events set it
	division     []byte        // as the header has it
	tracks       [][]byte
	others       [][]byte // unknown chunks, whole
	cutTrack     int      // the index of the track in which the file ends too soon, or -1
}

// size returns how many bytes the tracks have.
func (c *container) size() int {
	size := 0
	for _, events := range c.tracks {
		size += len(events)
	}
	return size
}

const (
	chunkHeading = 8 // a tag and a length
	headerLength = 6
	mostTracks   = 1<<16 - 1 // that a header can count
)

var errTracks = fmt.Errorf("more than the limit of %d tracks for a MIDI file", mostTracks)

// splitChunks frames the chunks of data. No declared length or count is believed beyond the bytes present.
func splitChunks(data []byte, repairs *repairs) (container, error) {
	start := bytes.Index(data[:min(len(data), 4096)], []byte("MThd")) // past an RMID or MacBinary wrapper
	switch {
	case len(data) == 0:
		return container{}, errors.New("not a MIDI file: it is empty")
	case start < 0:
		return container{}, errors.New("not a MIDI file: it has no MIDI header")
	case bytes.HasPrefix(data, []byte("RIFF")) && start >= chunkHeading:
		size := binary.LittleEndian.Uint32(data[start-4:])
		data = data[:min(int64(len(data)), int64(start)+int64(size))]
	case start > 0:
		repairs.add(wholeFile, 0, fmt.Sprintf("%d bytes come before the MIDI header", start), "skipped them")
	}
	header, rest, _ := cutChunk(data[start:])
	if len(header) < headerLength {
		return container{}, errors.New("the MIDI header is cut short")
	}
	c := container{format: int(binary.BigEndian.Uint16(header)), division: header[4:6], cutTrack: -1}
	if c.format > 2 {
		return c, fmt.Errorf("unknown MIDI format %d", c.format)
	}
	if err := c.setDivision(header[4], header[5]); err != nil {
		return c, err
	}
	c.cutTracks(rest, repairs)
	declared := int(binary.BigEndian.Uint16(header[2:]))
	switch {
	case len(c.tracks) == 0 && declared > 0:
		return c, errors.New("the file ends before its first track")
	case len(c.tracks) > mostTracks:
		return c, errTracks
	case len(c.tracks) < declared:
		message := fmt.Sprintf("the file is cut short, or its header is wrong: it promises %d tracks", declared)
		repairs.add(wholeFile, 0, message, fmt.Sprintf("read the %d that are there", len(c.tracks)))
	case len(c.tracks) > declared:
		repairs.add(wholeFile, 0, fmt.Sprintf("the header promises %d tracks", declared), fmt.Sprintf("read the %d that are there", len(c.tracks)))
	}
	return c, nil
}

func (c *container) setDivision(high, low byte) error {
	c.resolution = int64(high)<<8 | int64(low)
	if high >= 0x80 { // SMPTE: frames a second, negated, and ticks a frame; a second stands for a quarter note
		frames := -int64(int8(high))
		c.smpteQuarter = time.Second
		if frames == 29 { // 29.97
			frames, c.smpteQuarter = 30, 1001*time.Millisecond
		}
		c.resolution = frames * int64(low)
	}
	if c.resolution == 0 {
		return errors.New("the MIDI header gives zero ticks per beat")
	}
	return nil
}

func (c *container) cutTracks(data []byte, repairs *repairs) {
	trackTag := []byte("MTrk")
	for len(data) > 0 && len(c.tracks) <= mostTracks {
		body, rest, whole := cutChunk(data)
		switch {
		case bytes.HasPrefix(data, trackTag):
			if at := bytes.Index(body, []byte("\xff\x2f\x00MTrk")); at >= 0 {
				repairs.add(len(c.tracks), 0, "the track's length runs into the next track", "ended it at its End of Track")
				body, rest = body[:at+3], data[chunkHeading+at+3:]
			} else if !whole {
				c.cutTrack = len(c.tracks)
			}
			c.tracks = append(c.tracks, body)
		case bytes.HasPrefix(data, []byte("MThd")):
			repairs.add(wholeFile, 0, "a second MIDI file is appended", "ignored it")
			return
		case !whole || !isTag(data[:4]): // not an unknown chunk, which the standard says to skip
			stray := bytes.Index(data, trackTag)
			if stray < 0 {
				stray = len(data)
			}
			repairs.add(wholeFile, 0, "there are stray bytes outside the tracks", "skipped them")
			rest = data[stray:]
		default:
			c.others = append(c.others, data[:len(data)-len(rest)])
		}
		data = rest
	}
}

func cutChunk(data []byte) (body, rest []byte, whole bool) {
	if len(data) < chunkHeading {
		return nil, nil, false
	}
	length, data := int64(binary.BigEndian.Uint32(data[4:])), data[chunkHeading:]
	if length > int64(len(data)) {
		return data, nil, false
	}
	return data[:length], data[length:], true
}

func isTag(tag []byte) bool {
	return !bytes.ContainsFunc(tag, func(r rune) bool { return r < ' ' || r > '~' })
}
