package decode

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/mp3"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
)

// A file that states a sample rate outside these is taken to be damaged.
const (
	lowestRate  = 1000
	highestRate = 768000
)

// batchFrames is how many are read at a time, where a file is read from start to end.
const batchFrames = 1 << 16

// codec decodes a file in runs: Ogg pages, MP3 or FLAC frames, or stretches of a WAV file.
type codec interface {
	// prime prepares to decode a run that does not follow the last one.
	prime(run int)
	// decode returns a run's interleaved samples, valid until the next call, and the frame at which they start.
	decode(run int) (start int64, samples []float32, err error)
}

// layout is what opening a file tells. Frames are at the file's rate, with any encoder delay removed.
type layout struct {
	rate, channels int
	length         int64   // in frames
	starts         []int64 // for each run, a frame before which it has nothing
	damage         error   // the first fault that was played around
}

var (
	errCutShort = errors.New("the file is cut short")
	errDamaged  = errors.New("part of the audio is damaged")
	errNoAudio  = errors.New("the file holds no audio")
)

// reader gives any stretch of a file's frames, and is quickest from one stretch to the next.
type reader struct {
	layout
	file   string
	codec  codec
	next   int     // the run to decode
	primed bool    // the codec is ready for that run
	base   int64   // the frame at which window starts
	window []Frame // what has been decoded
}

// newReader opens data, which its errors call file. Start matters only to an MP3.
func newReader(file string, data []byte, start chart.MP3Start) (*reader, error) {
	r := &reader{file: file}
	if err := r.open(data, start); err != nil {
		return nil, problem.In(file, "%v", err)
	}
	return r, nil
}

func (r *reader) open(data []byte, start chart.MP3Start) error {
	return recovering(func() error { return r.index(data, start) })
}

// index finds the file's layout. It tells the format by its content, since names often lie.
func (r *reader) index(data []byte, start chart.MP3Start) (err error) {
	data = mp3.SkipID3(data)
	switch {
	case bytes.HasPrefix(data, []byte("RIFF")), bytes.HasPrefix(data, []byte("RF64")):
		r.codec, err = openWAV(data, start, &r.layout)
	case bytes.HasPrefix(data, []byte("OggS")):
		r.codec, err = openOgg(data, &r.layout)
	case bytes.HasPrefix(data, []byte("fLaC")):
		r.codec, err = openFLAC(data, &r.layout)
	default:
		r.codec, err = openMP3(data, start, &r.layout)
	}
	if err := cmp.Or(err, r.check()); err != nil {
		return err
	}
	if r.length <= 0 || len(r.starts) == 0 {
		return cmp.Or(r.damage, errNoAudio)
	}
	if r.length/int64(r.rate) > int64(limit.SongLength.Seconds()) {
		return limit.ErrSongLength
	}
	return nil
}

// check refuses the channels and rates that cannot be played.
func (l *layout) check() error {
	if l.channels < 1 || l.channels > 2 {
		return fmt.Errorf("it has %d channels: save it as mono or stereo", l.channels)
	}
	if l.rate < lowestRate || l.rate > highestRate {
		return fmt.Errorf("it has a sample rate of %d Hz, outside %d to %d", l.rate, lowestRate, highestRate)
	}
	return nil
}

// noteDamage keeps a fault, if it is the first.
func (l *layout) noteDamage(damage error) { l.damage = cmp.Or(l.damage, damage) }

// frames returns the file's length at audio.Rate.
func (l *layout) frames() int64 { return (l.length*audio.Rate + int64(l.rate) - 1) / int64(l.rate) }

// err returns the first fault met so far.
func (r *reader) err() error {
	if r.damage == nil {
		return nil
	}
	return problem.In(r.file, "%v", r.damage).Repaired("the rest is played")
}

// read returns the frames from from until to, valid until the next call.
// What is damaged or lies outside the file is silent.
func (r *reader) read(from, to int64) []Frame {
	if skip := from - r.base; r.primed && skip >= 0 && skip <= int64(len(r.window)) {
		r.window = r.window[:copy(r.window, r.window[skip:])]
	} else {
		after, _ := slices.BinarySearch(r.starts, from+1)
		r.next = max(0, after-1)
		r.primed = false
		r.window = r.window[:0]
	}
	r.base = from
	r.extend(to)
	for ; from < r.length && r.next < len(r.starts) && r.starts[r.next] < to; r.next++ {
		start, samples := r.decodeNext()
		if start >= to && len(samples) > 0 { // beyond a gap, which may be too long to hold
			r.primed = false
			break
		}
		r.place(start, samples)
	}
	return r.window[:to-from]
}

// decodeNext decodes the next run. A damaged one is noted, and gives no samples.
func (r *reader) decodeNext() (start int64, samples []float32) {
	if !r.primed {
		r.primed = true
		_ = recovering(func() error { // a fault here belongs to an earlier run
			r.codec.prime(r.next)
			return nil
		})
	}
	err := recovering(func() (err error) {
		start, samples, err = r.codec.decode(r.next)
		return err
	})
	if err != nil {
		seconds := max(0, r.starts[r.next]) / int64(r.rate)
		r.noteDamage(fmt.Errorf("%w at %s", errDamaged, text.Clock(float64(seconds))))
		return 0, nil
	}
	return start, samples
}

// place copies samples, which begin at the frame start, into the window.
func (r *reader) place(start int64, samples []float32) {
	end := min(start+int64(len(samples)/r.channels), r.length)
	r.extend(end)
	for at := max(start, r.base, 0); at < end; at++ {
		i := int(at-start) * r.channels
		r.window[at-r.base] = Frame{samples[i], samples[i+r.channels-1]}
	}
}

// extend pads the window with silence up to a frame.
func (r *reader) extend(to int64) {
	if more := to - r.base - int64(len(r.window)); more > 0 {
		r.window = append(r.window, make([]Frame, more)...)
	}
}

// recovering turns a panic, which is how the decoding libraries meet many damaged files, into an error.
func recovering(decode func() error) (err error) {
	defer func() {
		if recover() != nil {
			err = errors.New("the file is damaged")
		}
	}()
	return decode()
}
