package decode

import (
	"errors"

	"github.com/stavefall/stavefall/chart"
)

// mostFramesInByte is more than any codec packs, even of silence. A file that claims more is mostly gaps.
const mostFramesInByte = 4096

// ErrTooLong refuses a file that has more frames than were asked for.
var ErrTooLong = errors.New("the file is too long")

// FirstChannel returns the whole of a file's first channel, at the file's own rate and within full scale.
// It is for an instrument's samples, so it refuses any damage, and a file of more than mostFrames.
func FirstChannel(data []byte, mostFrames int64) ([]float32, error) {
	var r reader
	err := r.open(data, chart.MP3Gapless)
	switch {
	case errors.Is(err, errNoAudio):
		return nil, nil
	case err != nil:
		return nil, err
	case r.length > mostFrames:
		return nil, ErrTooLong
	case r.length > mostFramesInByte*int64(len(data)):
		return nil, errDamaged
	}
	samples := make([]float32, 0, r.length)
	for from := int64(0); from < r.length; from += batchFrames {
		for _, f := range r.read(from, min(from+batchFrames, r.length)) {
			samples = append(samples, clip(float64(f[0])))
		}
	}
	if r.damage != nil {
		return nil, r.damage
	}
	return samples, nil
}
