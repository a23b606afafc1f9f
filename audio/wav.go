package audio

import (
	"errors"
	"io"
	"math"
	"time"

	"github.com/gopxl/beep/v2"
	"github.com/gopxl/beep/v2/wav"

	"github.com/stavefall/stavefall/chart"
)

// ringOut is how long a recording goes on after its last note, for the sound to die away.
const ringOut = 1500 * time.Millisecond

// WriteWAV records a span of source at a speed, as 16-bit stereo.
// With tail set, the last sounds are left to ring out.
func WriteWAV(w io.WriteSeeker, source Source, span chart.Span, speed float64, tail bool) error {
	length := time.Duration(float64(span.Length()) / speed)
	if tail {
		length += ringOut
	}
	format := beep.Format{SampleRate: Rate, NumChannels: 2, Precision: 2}
	if Frames(length)*int64(format.Width()) > math.MaxInt32 {
		return errors.New("a WAV file holds at most three hours: choose fewer bars")
	}
	transport := NewTransport()
	transport.Load(source)
	transport.SetSpeed(speed)
	transport.Play(span.From)
	return wav.Encode(w, beep.Take(int(Frames(length)), transport), format)
}
