package stage

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/session"
)

const (
	mostCells  = 300 // in the mastery strip; in a longer song, a cell shows the weakest of its bars
	phraseBars = 4   // the length of a section, in a song that names none
)

// timeline is a song laid out in bars of equal width. A place on it runs from 0 to 1.
type timeline struct {
	grid chart.Grid
	bars int

	sectionStarts []int     // the first bar of each section, starting with bar 1; empty if the song has none
	sectionPlaces []float64 // where each section after the first begins

	mastery []float64 // for each cell; NaN where there are no notes
	overall float64

	dragged coach.Bars // from where the pointer went down to where it is; zero while it is up
}

func newTimeline(s session.Session) timeline {
	t := timeline{grid: s.Song.Grid, bars: s.BarCount()}
	starts := []int{1}
	for _, section := range s.Song.Sections {
		bar := s.NearestBarLine(section.Time) // a marker is often set a little off the line that it means
		if bar > starts[len(starts)-1] && bar <= t.bars {
			starts = append(starts, bar)
			t.sectionPlaces = append(t.sectionPlaces, t.placeOfBar(bar))
		}
	}
	if len(starts) > 1 {
		t.sectionStarts = starts
	}
	return t
}

// paint fills the mastery strip with what the coach knows.
func (t *timeline) paint(c *coach.Coach, now time.Time) {
	t.mastery = c.Strip(t.bars, mostCells, now)
	t.overall = c.Overall(now)
}

// clamp returns the nearest bar that the song has.
func (t *timeline) clamp(bar int) int { return min(max(bar, 1), t.bars) }

// placeOfBar returns the place of the line at which a bar begins.
func (t *timeline) placeOfBar(bar int) float64 { return float64(bar-1) / float64(t.bars) }

func (t *timeline) placeOfTime(at time.Duration) float64 {
	bar := coach.BarAt(t.grid, at)
	start := t.grid.BarTime(bar)
	length := max(1, t.grid.BarTime(bar+1)-start)
	return t.placeOfBar(bar) + float64(at-start)/float64(length)/float64(t.bars)
}

// stepSection returns the section that holds a bar. If the loop is exactly that section already,
// it returns the section before or after.
func (t *timeline) stepSection(loop coach.Bars, bar, steps int) coach.Bars {
	here := t.sectionAt(bar)
	switch {
	case here != loop:
		return here
	case steps < 0:
		return t.sectionAt(t.clamp(here.First - 1))
	}
	return t.sectionAt(t.clamp(here.Last + 1))
}

func (t *timeline) sectionAt(bar int) coach.Bars {
	if len(t.sectionStarts) == 0 {
		first := bar - (bar-1)%phraseBars
		return coach.Bars{First: first, Last: t.clamp(first + phraseBars - 1)}
	}
	next, _ := slices.BinarySearch(t.sectionStarts, bar+1)
	section := coach.Bars{First: t.sectionStarts[next-1], Last: t.bars}
	if next < len(t.sectionStarts) {
		section.Last = t.sectionStarts[next] - 1
	}
	return section
}

// dragTo starts a drag at a place, or extends the drag to it.
func (t *timeline) dragTo(place float64) {
	t.dragged.Last = t.clamp(1 + int(place*float64(t.bars)))
	if t.dragged.First == 0 {
		t.dragged.First = t.dragged.Last
	}
}

// highlighted returns the bars that are being dragged over, or else the loop.
func (t *timeline) highlighted(loop coach.Bars) coach.Bars {
	if t.dragged.First == t.dragged.Last {
		return loop
	}
	return coach.Bars{First: min(t.dragged.First, t.dragged.Last), Last: max(t.dragged.First, t.dragged.Last)}
}
