package play

import (
	"math"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/input"
)

// timelineKey is the key of the skin's button over the timeline. No keyboard has it.
const timelineKey input.Key = "timeline"

const (
	mostCells  = 300 // in the heat strip; past that, a cell shows the weakest of its bars
	phraseBars = 4   // stand in for sections where a song names none
)

// timeline is a song laid out in bars of equal width.
type timeline struct {
	grid    chart.Grid
	bars    int
	played  []int     // the bars that have notes
	starts  []int     // the first bar of each section, from bar 1; empty if none is named
	marks   []float64 // and their places
	heat    []float64
	overall float64
	dragged coach.Bars // from where the pointer went down to where it is; zero while it is up
}

func newTimeline(s Session) timeline {
	t := timeline{grid: s.Song.Grid, bars: s.bars(), played: coach.PlayedBars(s.Song.Grid, s.Chart)}
	t.heat = make([]float64, min(t.bars, mostCells))
	for _, section := range s.Song.Sections {
		// A marker is often set a little off the line that it means.
		bar := barAt(t.grid, section.Time)
		if section.Time-t.grid.BarTime(bar) > t.grid.BarTime(bar+1)-section.Time {
			bar++
		}
		if bar > 1 && bar <= t.bars && (len(t.starts) == 0 || bar > t.starts[len(t.starts)-1]) {
			t.starts, t.marks = append(t.starts, bar), append(t.marks, t.line(bar))
		}
	}
	if len(t.starts) > 0 {
		t.starts = slices.Insert(t.starts, 0, 1)
	}
	return t
}

// paint colours the heat strip by what the coach knows.
func (t *timeline) paint(c *coach.Coach) {
	now := time.Now()
	for i := range t.heat {
		t.heat[i] = math.NaN()
	}
	for _, bar := range t.played {
		mastery, _ := c.Mastery(bar, now)
		if cell := &t.heat[(t.clamp(bar)-1)*len(t.heat)/t.bars]; !(*cell <= mastery) {
			*cell = mastery
		}
	}
	t.overall = c.Overall(now)
}

func (t *timeline) whole() coach.Bars { return coach.Bars{First: 1, Last: t.bars} }
func (t *timeline) clamp(bar int) int { return min(max(bar, 1), t.bars) }

// line returns the place of a bar's line, from 0 to 1.
func (t *timeline) line(bar int) float64 { return float64(bar-1) / float64(t.bars) }

// place returns the place of a time in the song.
func (t *timeline) place(at time.Duration) float64 {
	bar := barAt(t.grid, at)
	from, to := t.grid.BarTime(bar), t.grid.BarTime(bar+1)
	return t.line(bar) + float64(at-from)/float64(max(1, to-from))/float64(t.bars)
}

// section returns the section that holds a bar or, if the loop is just that, the one so many steps on.
func (t *timeline) section(loop coach.Bars, bar, steps int) coach.Bars {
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
	if len(t.starts) == 0 {
		first := bar - (bar-1)%phraseBars
		return coach.Bars{First: first, Last: t.clamp(first + phraseBars - 1)}
	}
	next, _ := slices.BinarySearch(t.starts, bar+1)
	if next == len(t.starts) {
		return coach.Bars{First: t.starts[next-1], Last: t.bars}
	}
	return coach.Bars{First: t.starts[next-1], Last: t.starts[next] - 1}
}

// shown returns the bars being dragged over, or else the loop.
func (t *timeline) shown(loop coach.Bars) coach.Bars {
	if d := t.dragged; d.First != d.Last {
		return coach.Bars{First: min(d.First, d.Last), Last: max(d.First, d.Last)}
	}
	return loop
}

// handleTimeline reports whether an event is the pointer's on the timeline. A click goes to a bar,
// and a drag loops the bars that it covers.
func (p *practice) handleTimeline(e input.Event) bool {
	if e.Key != timelineKey {
		return false
	}
	t := &p.timeline
	switch dragged := t.dragged; {
	case e.Kind == input.Press:
		t.dragged = coach.Bars{}
	case e.Kind == input.Drag:
		if t.dragged.Last = t.clamp(1 + int(float64(e.X)*float64(t.bars))); dragged.First == 0 {
			t.dragged.First = t.dragged.Last
		}
	case e.Kind == input.Release && dragged.First > 0:
		if t.dragged = (coach.Bars{}); dragged.First == dragged.Last {
			p.seekBar(dragged.First)
		} else {
			p.setLoop(dragged)
		}
		p.Shown()
	}
	return true
}
