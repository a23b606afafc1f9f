package audio

import (
	"time"

	"github.com/stavefall/stavefall/chart"
)

// Loader is a Source that loads its sound in the background, and is silent wherever the loading has not caught up.
type Loader interface {
	Source
	// Await returns once a span of at most a few seconds can be rendered whole.
	Await(chart.Span)
	// End returns the time in the song at which the sound ends.
	End() time.Duration
}

// Blocking returns source in a form that waits for its sound to load, and so never leaves any out.
// It is for rendering faster than real time, and not for the sound callback.
func Blocking(source Source) Source {
	if loader, ok := source.(Loader); ok {
		return blockingLoader{loader}
	}
	return source
}

type blockingLoader struct{ Loader }

// Render waits for one second of output at a time.
func (b blockingLoader) Render(out [][2]float64, from time.Duration, speed float64) {
	songTime := func(frame int) time.Duration {
		return from + time.Duration(float64(Duration(int64(frame)))*speed)
	}
	for start := 0; start < len(out); start += Rate {
		end := min(start+Rate, len(out))
		b.Await(chart.Span{From: songTime(start), To: songTime(end)})
		b.Loader.Render(out[start:end], songTime(start), speed)
	}
}

func (b blockingLoader) TakeEnergies(energies *[Families]float64) { takeEnergies(b.Loader, energies) }
