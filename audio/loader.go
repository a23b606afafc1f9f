package audio

import (
	"time"

	"github.com/stavefall/stavefall/chart"
)

// Loader is a Source that loads its sound in the background, and is silent where that is behind.
type Loader interface {
	Source
	// Await returns once a span of at most a few seconds can be rendered whole.
	Await(chart.Span)
	// End returns the time in the song at which the sound ends.
	End() time.Duration
}

// Patient returns source in a form that waits for its sound to load, and so never leaves any out.
// It is for rendering faster than real time, and not for the sound callback.
func Patient(source Source) Source {
	if loader, ok := source.(Loader); ok {
		return patient{loader}
	}
	return source
}

type patient struct{ Loader }

func (p patient) Render(out [][2]float64, from time.Duration, speed float64) {
	after := func(frames int) time.Duration { return from + time.Duration(float64(Duration(int64(frames)))*speed) }
	for done := 0; done < len(out); done += Rate {
		end := min(done+Rate, len(out))
		p.Await(chart.Span{From: after(done), To: after(end)})
		p.Loader.Render(out[done:end], after(done), speed)
	}
}
