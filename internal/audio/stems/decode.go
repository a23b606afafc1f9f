package stems

import (
	"errors"
	"time"

	"github.com/gopxl/beep/v2"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart"
)

// Decode returns at most the first longest of an audio file, at audio.Rate. It is for short sounds.
// The error names the file. Where part of a damaged file can be played, that is returned with it.
func Decode(file string, data []byte, longest time.Duration) (*beep.Buffer, error) {
	r, err := openResampled(file, data, chart.MP3Gapless)
	if err != nil {
		return nil, err
	}
	frames := r.resampled(0, int(min(r.frames(), audio.Frames(longest))))
	sound := beep.NewBuffer(beep.Format{SampleRate: audio.Rate, NumChannels: 2, Precision: 2})
	sound.Append(beep.StreamerFunc(func(out [][2]float64) (int, bool) {
		n := min(len(out), len(frames))
		for i, f := range frames[:n] {
			out[i] = [2]float64{float64(f[0]), float64(f[1])}
		}
		frames = frames[n:]
		return n, n > 0
	}))
	return sound, r.err()
}

// IsEmpty reports whether an audio file is undamaged, but has no frames.
func IsEmpty(data []byte) bool {
	err := recovering(func() error { return new(reader).open(data, chart.MP3Gapless) })
	return errors.Is(err, errNoAudio)
}
