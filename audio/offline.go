package audio

import (
	"time"

	"github.com/gopxl/beep/v2"
)

// Offline is a Clock with no device and no real time, for rendering and tests:
// asking what is heard at some moment plays the streamer up to it.
type Offline struct {
	Streamer beep.Streamer             // silence follows its end; nil is all silence
	Record   func(frames [][2]float64) // if set, is given all that is played

	played  int64 // frames
	scratch [maxBlock][2]float64
}

// Heard implements Clock.
func (o *Offline) Heard(at time.Duration) time.Duration {
	for due := Frames(at); o.played < due; {
		frames := o.scratch[:min(due-o.played, int64(len(o.scratch)))]
		streamed := 0
		if o.Streamer != nil {
			streamed, _ = o.Streamer.Stream(frames)
		}
		clear(frames[streamed:])
		o.played += int64(len(frames))
		if o.Record != nil {
			o.Record(frames)
		}
	}
	return at
}
