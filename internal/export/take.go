package export

import (
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
)

// mainChart returns the chart that decides which recording is exported, if the song has several.
func mainChart(part chartedPart) chart.Chart {
	return part.charts[library.Nearest(part.charts, chart.Normal)]
}

// playedLike returns a part without the levels that are played to another recording than main is.
func (j Job) playedLike(main chart.Chart, part chartedPart) chartedPart {
	part.charts = slices.DeleteFunc(slices.Clone(part.charts), func(c chart.Chart) bool {
		other := j.Song.TakeOf(c) != j.Song.TakeOf(main)
		if other {
			j.noticef("level %q of %s is left out: it has a recording of its own, so export it by itself", c.Level, part.ID)
		}
		return other
	})
	return part
}
