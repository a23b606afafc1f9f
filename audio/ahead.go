package audio

import (
	"time"

	"github.com/stavefall/stavefall/chart"
)

// Ahead returns a source that plays source earlier by a stretch of song time, to make up for
// sound that lags behind its notes. If source is a Loader, so is the result.
func Ahead(source Source, by time.Duration) Source {
	if source == nil || by == 0 {
		return source
	}
	ahead := shifted{Source: source, by: by}
	if loader, ok := source.(Loader); ok {
		return shiftedLoader{shifted: ahead, loader: loader}
	}
	return ahead
}

type shifted struct {
	Source
	by time.Duration
}

func (s shifted) Render(out [][2]float64, from time.Duration, speed float64) {
	s.Source.Render(out, from+s.by, speed)
}

func (s shifted) Seek(at time.Duration) { s.Source.Seek(at + s.by) }

func (s shifted) SendTo(out *MIDIOut) { sendTo(s.Source, out) }

func (s shifted) TakeEnergies(energies *[Families]float64) { takeEnergies(s.Source, energies) }

type shiftedLoader struct {
	shifted
	loader Loader
}

func (s shiftedLoader) Await(span chart.Span) {
	s.loader.Await(chart.Span{From: span.From + s.by, To: span.To + s.by})
}

func (s shiftedLoader) End() time.Duration { return s.loader.End() - s.by }
