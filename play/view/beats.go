package view

import (
	"iter"
	"time"

	"github.com/stavefall/stavefall/chart"
)

type beat struct {
	tick     int64
	time     time.Duration
	downbeat bool
}

// beatsIn yields the beats of a span, up to mostLines of them.
func beatsIn(grid *chart.Grid, span chart.Span) iter.Seq[beat] {
	return func(yield func(beat) bool) {
		end := grid.Tick(span.To)
		for tick, count := grid.Tick(span.From), 0; tick < end && count < mostLines; {
			this, next, downbeat := grid.Beat(tick)
			if at := grid.Time(this); at >= span.From {
				if !yield(beat{tick: this, time: at, downbeat: downbeat}) {
					return
				}
				count++
			}
			tick = next
		}
	}
}
