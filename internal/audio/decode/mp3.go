package decode

import (
	"bytes"
	"errors"
	"io"

	gomp3 "github.com/hajimehoshi/go-mp3"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/mp3"
)

const (
	mp3Reservoir  = 511 // bytes of earlier MP3 frames that a frame may draw on
	mp3Overhead   = 38  // bytes of an MP3 frame, at most, that are no part of the reservoir
	mp3LowestRate = 16000
)

// mp3Codec feeds the library one MP3 frame at a time, so that a damaged frame shifts none of the others.
// Each run is one MP3 frame.
type mp3Codec struct {
	runs    [][]byte
	starts  []int64
	feed    bytes.Buffer
	decoder *gomp3.Decoder
	pcm     []byte // one run, as 16-bit stereo
	samples []float32
}

func openMP3(data []byte, start chart.MP3Start, l *layout) (codec, error) {
	stream, ok := mp3.Open(data)
	if !ok {
		return nil, errors.New("it is not WAV, Ogg Vorbis, Opus, MP3 or FLAC audio")
	}
	first := stream.First
	if first.Rate < mp3LowestRate {
		return nil, errors.New("MP3 below 16 kHz (MPEG 2.5) is not supported: save it at a higher sample rate")
	}
	c := &mp3Codec{pcm: make([]byte, 4*first.Samples), samples: make([]float32, 2*first.Samples)}
	skipped := stream.Skipped(start)
	count := 0 // of MP3 frames so far, including those lost to damage
	bytesInRuns := 0
	for data = stream.Frames; len(data) > 0; count++ {
		h := mp3.ReadHeader(data)
		if h.Rate != first.Rate {
			var gap int
			gap, h = mp3.FindFrame(data, first.Rate)
			if h.Size == 0 {
				break
			}
			l.noteDamage(errDamaged)
			data = data[gap:]
			// The gap is taken to have held frames of the average size so far.
			count += (gap*max(1, len(c.runs)) + bytesInRuns/2) / max(bytesInRuns, h.Size)
		}
		c.runs = append(c.runs, data[:h.Size])
		c.starts = append(c.starts, int64(count*h.Samples-skipped))
		data = data[h.Size:]
		bytesInRuns += h.Size
	}
	padding := max(0, stream.Padding-mp3.DecoderDelay)
	if count < stream.FrameCount-1 { // some encoders count the tag's own frame
		l.noteDamage(errCutShort)
		padding = 0
	}
	l.rate = first.Rate
	l.channels = 2
	l.starts = c.starts
	l.length = int64(count*first.Samples - skipped - padding)
	return c, nil
}

func (c *mp3Codec) prime(run int) {
	const overlap = 2 // MP3 frames whose sound reaches into this one
	first := max(0, run-overlap)
	for held := 0; first > 0 && held < mp3Reservoir; {
		first--
		held += max(1, len(c.runs[first])-mp3Overhead)
	}
	c.decoder = nil
	for earlier := first; earlier < run; earlier++ {
		// The first of these lack their own reservoir, so they may fail.
		_ = recovering(func() error {
			_, _, err := c.decode(earlier)
			return err
		})
	}
}

func (c *mp3Codec) decode(run int) (start int64, samples []float32, err error) {
	c.feed.Reset()
	c.feed.Write(c.runs[run])
	if c.decoder == nil {
		c.decoder, err = gomp3.NewDecoder(&c.feed)
		if err != nil {
			return 0, nil, err
		}
	}
	if _, err := io.ReadFull(c.decoder, c.pcm); err != nil {
		return 0, nil, err
	}
	for i := range c.samples {
		c.samples[i] = float32(int16(le.Uint16(c.pcm[2*i:]))) / fullScale16
	}
	return c.starts[run], c.samples, nil
}
