package audio

import (
	"bufio"
	"encoding/binary"
	"errors"
	"io"
	"math"
	"time"

	"github.com/gopxl/beep/v2"

	"github.com/stavefall/stavefall/chart"
)

const (
	// ringOut is how long a recording goes on after its last note, for the sound to die away.
	ringOut = 1500 * time.Millisecond
	// endFade is over how many frames a file's sound ends, so that a cut does not click.
	endFade = 240

	wavHeaderBytes, wavFrameBytes = 44, 4
	longestWAV                    = 3 * time.Hour // many programs read its sizes as signed 32-bit numbers
)

var errLongWAV = errors.New("a WAV file holds at most three hours: choose fewer bars")

// WriteWAV records a span of source at a speed, as 16-bit stereo. With tail set,
// the last sounds are left to ring out, and recorded audio plays to its own end.
func WriteWAV(w io.Writer, source Source, span chart.Span, speed float64, tail bool) error {
	length := float64(span.Length()) / speed
	if tail {
		length += float64(ringOut)
		if loader, ok := source.(Loader); ok {
			length = max(length, float64(loader.End()-span.From)/speed)
		}
	}
	transport := NewTransport()
	transport.Load(Patient(source))
	transport.SetSpeed(speed)
	transport.Play(span.From)
	return EncodeWAV(w, transport, time.Duration(min(length, float64(longestWAV+1))))
}

// EncodeWAV writes exactly length of sound as 16-bit stereo at Rate, with silence if it ends sooner.
func EncodeWAV(w io.Writer, sound beep.Streamer, length time.Duration) error {
	if length > longestWAV {
		return errLongWAV
	}
	left := int(Frames(max(0, length)))
	out := bufio.NewWriterSize(w, 1<<16)
	_, err := out.Write(wavHeader(left))
	var frames [512][2]float64
	var encoded [len(frames) * wavFrameBytes]byte
	for left > 0 && err == nil {
		block := frames[:min(left, len(frames))]
		n, _ := sound.Stream(block)
		clear(block[n:])
		for i, frame := range block {
			left--
			level := float64(min(left, endFade)) / endFade
			binary.LittleEndian.PutUint16(encoded[i*wavFrameBytes:], pcm16(frame[0]*level))
			binary.LittleEndian.PutUint16(encoded[i*wavFrameBytes+2:], pcm16(frame[1]*level))
		}
		_, err = out.Write(encoded[:len(block)*wavFrameBytes])
	}
	if err := out.Flush(); err != nil { // which repeats a failed write's error
		return err
	}
	return sound.Err()
}

func pcm16(sample float64) uint16 {
	return uint16(int16(max(math.MinInt16, min(int64(math.RoundToEven(sample*(1<<15))), math.MaxInt16))))
}

func wavHeader(frames int) []byte {
	const formatBytes, pcm, channels, bits = 16, 1, 2, 16
	le, size := binary.LittleEndian, uint32(frames*wavFrameBytes)
	h := le.AppendUint32([]byte("RIFF"), wavHeaderBytes-8+size)
	h = le.AppendUint32(append(h, "WAVEfmt "...), formatBytes)
	h = le.AppendUint16(le.AppendUint16(h, pcm), channels)
	h = le.AppendUint32(le.AppendUint32(h, Rate), Rate*wavFrameBytes)
	h = le.AppendUint16(le.AppendUint16(h, wavFrameBytes), bits)
	return le.AppendUint32(append(h, "data"...), size)
}
