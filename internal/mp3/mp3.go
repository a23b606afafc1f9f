// Package mp3 finds the frames of an MP3 file, and where in them each game's player starts the sound.
// It decodes no audio.
package mp3

import (
	"bytes"
	"encoding/binary"
	"time"

	"github.com/stavefall/stavefall/chart"
)

const (
	// DecoderDelay is how many samples late every decoder gives the sound.
	DecoderDelay = 529
	// usualEncoderDelay is how many samples LAME and ffmpeg put before the sound.
	usualEncoderDelay = 576
)

// Stream is the frames of a file, and what its tag says about them. A tag is a silent first frame.
type Stream struct {
	Frames     []byte // from the first frame of sound to the end of the file
	First      Header
	FrameCount int // as the tag states it, or 0
	Padding    int // samples that the encoder added at the end, as the tag states them

	tag         string // "Xing", "Info", "VBRI", or empty
	delay       int    // samples that the encoder added at the start, as the tag states them
	namesItself bool   // the tag has the encoder's name, so that even a delay of 0 is meant
}

// Open finds the stream in a file, and reports whether there is one.
func Open(file []byte) (Stream, bool) {
	file = SkipID3(file)
	at, first := FindFrame(file, 0)
	if first.Size == 0 {
		return Stream{}, false
	}
	s := Stream{Frames: file[at:], First: first}
	s.readTag(s.Frames[first.mainData:first.Size])
	if s.tag != "" {
		s.Frames = s.Frames[first.Size:]
	}
	return s, true
}

// Skipped returns how many of the decoded samples come before time zero. It is negative where
// a player puts silence in front of them.
func (s Stream) Skipped(start chart.MP3Start) int {
	switch {
	case start == chart.MP3Untrimmed && (s.tag == "Info" || s.tag == "VBRI"):
		return -s.First.Samples
	case start == chart.MP3Untrimmed, start == chart.MP3TrimmedByTag && s.delay == 0:
		return 0
	case s.delay > 0 || s.namesItself:
		return s.delay + DecoderDelay
	}
	return usualEncoderDelay + DecoderDelay
}

// Shift returns how much later every sound in a file comes when it is started as to says, than as
// from says. It is zero if the file is no MP3.
func Shift(file []byte, from, to chart.MP3Start) time.Duration {
	s, ok := Open(file)
	if !ok {
		return 0
	}
	return time.Duration(s.Skipped(from)-s.Skipped(to)) * time.Second / time.Duration(s.First.Rate)
}

// readTag reads the main data of the first frame, in case it is a tag.
func (s *Stream) readTag(body []byte) {
	const (
		flagsEnd     = 8  // after the tag's name and four bytes of flags
		vbriEnd      = 27 // "VBRI" stands at a fixed place in the frame, which is within this much of its main data
		lameGaps     = 20 // where the LAME extension has the delay and the padding, in 12 bits each
		hasFrameFlag = 1
	)
	if len(body) < flagsEnd+4 {
		return
	}
	if name := string(body[:4]); name != "Xing" && name != "Info" {
		if bytes.Contains(body[:min(len(body), vbriEnd)], []byte("VBRI")) {
			s.tag = "VBRI"
		}
		return
	}
	s.tag = string(body[:4])
	flags := body[flagsEnd-1]
	if flags&hasFrameFlag != 0 {
		s.FrameCount = int(binary.BigEndian.Uint32(body[flagsEnd:]))
	}
	// Each flag adds a field before the LAME extension: frames, bytes, a seek table and quality.
	lame := flagsEnd
	for bit, size := range [...]int{4, 4, 100, 4} {
		if flags&(1<<bit) != 0 {
			lame += size
		}
	}
	if len(body) < lame+lameGaps+4 {
		return
	}
	gaps := int(binary.BigEndian.Uint32(body[lame+lameGaps:]))
	s.delay = gaps >> 12 & 0xFFF
	s.Padding = gaps & 0xFFF
	s.namesItself = body[lame] != 0
}

// SkipID3 returns a file without the ID3 tags at its start, which people add to audio of any format.
func SkipID3(file []byte) []byte {
	const headerSize = 10
	for len(file) >= headerSize && string(file[:3]) == "ID3" {
		size := 0
		for _, b := range file[6:headerSize] { // seven bits in each
			size = size<<7 | int(b&0x7F)
		}
		file = file[min(len(file), headerSize+size):]
	}
	return file
}
