package audio

import (
	"bufio"
	"errors"
	"io"
	"math"
	"time"

	"github.com/gopxl/beep/v2"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/wav"
)

const (
	// ringOut is how long a recording goes on after its last note, for the sound to die away.
	ringOut = 1500 * time.Millisecond
	// endFade is how many frames a file's sound fades out over, so that a cut does not click.
	endFade = 240
	// longestWAV keeps a file's sizes within the signed 32-bit numbers that many programs read them as.
	longestWAV = 3 * time.Hour
)

var (
	errLongWAV = errors.New("a WAV file holds at most three hours: choose fewer bars")
	errNoSpeed = errors.New("the speed must be above 0")
)

// WriteWAV records a span of source at a speed, as 16-bit stereo. With tail set,
// the last sounds are left to ring out, and recorded audio plays to its own end.
func WriteWAV(w io.Writer, source Source, span chart.Span, speed float64, tail bool) error {
	if speed <= 0 || math.IsNaN(speed) {
		return errNoSpeed
	}
	length := float64(span.Length()) / speed
	if tail {
		length += float64(ringOut)
		if loader, ok := source.(Loader); ok {
			length = max(length, float64(loader.End()-span.From)/speed)
		}
	}
	if length > float64(longestWAV) { // checked here too, since it may not fit a Duration
		return errLongWAV
	}
	transport := NewTransport()
	transport.deck.mix.song.unmetered = true
	transport.Load(Blocking(source))
	transport.SetSpeed(speed)
	transport.Play(span.From)
	return EncodeWAV(w, transport, time.Duration(length))
}

// EncodeWAV writes exactly length of sound as 16-bit stereo at Rate, with silence if it ends sooner.
func EncodeWAV(w io.Writer, sound beep.Streamer, length time.Duration) error {
	if length > longestWAV {
		return errLongWAV
	}
	framesLeft := int(Frames(max(0, length)))
	buffered := bufio.NewWriterSize(w, 1<<16)
	file, err := wav.NewWriter(buffered, Rate, framesLeft)
	if err != nil {
		return err
	}
	var frames [512][2]float64
	for framesLeft > 0 {
		block := frames[:min(framesLeft, len(frames))]
		n, _ := sound.Stream(block)
		clear(block[n:])
		framesLeft -= len(block)
		fadeOut(block, framesLeft)
		if err := file.Write(block); err != nil {
			return err
		}
	}
	if err := buffered.Flush(); err != nil {
		return err
	}
	return sound.Err()
}

// fadeOut fades the part of a block that lies within endFade of the file's end.
func fadeOut(block [][2]float64, framesAfter int) {
	for i := len(block) - 1; i >= 0 && framesAfter < endFade; i-- {
		level := float64(framesAfter) / endFade
		block[i][0] *= level
		block[i][1] *= level
		framesAfter++
	}
}
