package audio

import "time"

// Ahead returns a source that plays source earlier by a stretch of song time, to make up for
// sound that lags behind its notes.
func Ahead(source Source, by time.Duration) Source {
	if source == nil || by == 0 {
		return source
	}
	return ahead{source, by}
}

type ahead struct {
	Source
	by time.Duration
}

func (a ahead) Render(out [][2]float64, from time.Duration, speed float64) {
	a.Source.Render(out, from+a.by, speed)
}

func (a ahead) Seek(at time.Duration) { a.Source.Seek(at + a.by) }
