package decode

import (
	"time"

	"github.com/gopxl/beep/v2"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart"
)

// Short returns at most the first longest of an audio file, at audio.Rate. It is for short sounds.
// The error names the file. Where part of a damaged file can be played, that is returned with it.
func Short(name string, data []byte, longest time.Duration) (*beep.Buffer, error) {
	file, err := Open(name, data, chart.MP3Gapless)
	if err != nil {
		return nil, err
	}
	frames := file.Read(0, int(min(file.Frames(), audio.Frames(longest))))
	sound := beep.NewBuffer(beep.Format{SampleRate: audio.Rate, NumChannels: 2, Precision: 2})
	sound.Append(beep.StreamerFunc(func(out [][2]float64) (int, bool) {
		n := min(len(out), len(frames))
		for i, f := range frames[:n] {
			out[i] = [2]float64{float64(f[0]), float64(f[1])}
		}
		frames = frames[n:]
		return n, n > 0
	}))
	return sound, file.Err()
}
