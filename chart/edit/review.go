package edit

import (
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/internal/chart/check"
)

// Review is how hard a document's levels are, and what `chart check` finds in them.
type Review struct {
	Ratings  [len(chart.Levels)]float64
	Findings []Finding
}

// Finding is something that the author should mend.
type Finding struct {
	Level   chart.Level   // empty if it is about no one level
	Time    time.Duration // where it is, if Timed is set
	Timed   bool
	IsError bool   // otherwise it is a warning
	Message string // in English
	Fault   Fault  // zero for a finding about the file, such as a repair
}

// Fault is the facts of a finding, from which an editor can word it in any language: the Rule that is broken, such as
// "overlap", and whichever of a Lane, a Count, a Limit and a Part that concerns.
type Fault = check.Fault

// Review rates and checks the document. That can take longer than a frame, so an editor calls it on another goroutine.
func (d *Document) Review() Review {
	var review Review
	song := d.Song()
	for _, c := range song.Charts {
		rank, _ := c.Level.Rank()
		review.Ratings[rank] = arrange.Rating(c.Chart)
	}
	for _, f := range check.Song(song) {
		review.Findings = append(review.Findings, Finding{
			Level:   f.Level,
			Time:    f.Time,
			Timed:   f.Timed,
			IsError: f.Severity == check.Error,
			Message: f.Message,
			Fault:   f.Fault,
		})
	}
	return review
}

// Density cuts a span into as many equal pieces as series has, and fills in a level's keys a second in each.
// It is quick enough for every frame.
func (d *Document) Density(level chart.Level, span chart.Span, series []float64) {
	if span.Length() <= 0 {
		clear(series)
		return
	}
	notes := d.Notes(level)
	pieces := time.Duration(len(series))
	from := firstAt(notes, d.Tick(span.From))
	for i := range series {
		to := firstAt(notes, d.Tick(span.From+span.Length()*time.Duration(i+1)/pieces))
		series[i] = float64(to-from) * float64(pieces) / span.Length().Seconds()
		from = to
	}
}
