// Package decode reads WAV, Ogg Vorbis, Opus, MP3 and FLAC files from any place in them. What is damaged reads as
// silence, and what follows it stays on time. It knows nothing of playing, caching or the sound device.
package decode

import (
	"errors"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/files"
)

// Frame is a left and a right sample, at full scale from -1 to 1.
type Frame = [2]float32

// File is an open audio file, which is read at audio.Rate. It is not safe for use by several goroutines at once.
type File struct {
	resampler
	size int
}

// Open indexes data, which its errors call name, and decodes next to none of it. Start matters only to an MP3.
func Open(name string, data []byte, start chart.MP3Start) (*File, error) {
	r, err := newReader(name, data, start)
	if err != nil {
		return nil, err
	}
	return &File{resampler: newResampler(r), size: len(data)}, nil
}

// Frames returns the file's length.
func (f *File) Frames() int64 { return f.frames() }

// Size returns the bytes of data that the file holds on to.
func (f *File) Size() int { return f.size }

// Read returns n frames from one on, valid until the next call. What lies outside the file is silent.
// It is quickest from one stretch to the next.
func (f *File) Read(from int64, n int) []Frame { return f.resampled(from, n) }

// Err returns the first damage met so far. It names the file.
func (f *File) Err() error { return f.err() }

// CutShort reports whether that damage is only that the file ends sooner than it says.
func (f *File) CutShort() bool { return errors.Is(f.damage, errCutShort) }

// IsEmpty reports whether an audio file is undamaged, but has no frames.
func IsEmpty(data []byte) bool {
	return errors.Is(new(reader).open(data, chart.MP3Gapless), errNoAudio)
}

// Measure returns how long a stem lasts, and the sample rate of its file. It decodes no sound.
func Measure(stem chart.Stem, start chart.MP3Start) (length time.Duration, rate int, err error) {
	r, err := readStem(stem, start)
	if err != nil {
		return 0, 0, err
	}
	return audio.Duration(r.frames()), r.rate, nil
}

func readStem(stem chart.Stem, start chart.MP3Start) (*reader, error) {
	data, err := stem.Read()
	if err != nil {
		return nil, files.Explain(stem.File, err)
	}
	return newReader(stem.File, data, start)
}
