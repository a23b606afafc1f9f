package view

import (
	"cmp"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// The places along a lane between which notes are shown. The line is at 0, and the far end at 1.
const (
	nearestPlace  = -0.4
	furthestPlace = 1.1
)

// Where the notes stand still, any time may be on screen. These limit how far from now the window looks.
const (
	scrollsBehind = 4 // in the time that a note takes to cross the lanes at the player's own speed
	furthestAhead = time.Hour
)

// steadyCourse is that of a chart with no scroll changes.
var steadyCourse = chart.Scroll{}.Course()

// window is the stretches of a song that are on screen. At a steady rate there is only one.
type window struct {
	spans    []chart.Span // in time order
	course   *chart.Course
	line     time.Duration  // the song time at the line
	atLine   chart.Distance // of that time
	depth    time.Duration  // the song time from there to the far end, at a rate of 1
	zoom     float64
	furthest float32 // the furthest place that is shown
}

// moveWindow brings the window to the conductor's time.
func (p *Performance) moveWindow() {
	w := &p.window
	w.course = &p.course
	if p.Motion.Steady {
		w.course = &steadyCourse
	}
	w.line = p.timeAtLine()
	w.atLine = w.course.Distance(w.line)
	w.depth = p.songTime(cmp.Or(p.Motion.Scroll, time.Second))
	w.zoom = w.course.Zoom(w.line)
	w.furthest = furthestPlace
	if p.Motion.Cover > 0 {
		w.furthest = 1 - p.Motion.Cover
	}
	w.findSpans(p.performer.Awaited())
}

// timeAtLine returns the song time that the picture shows at the line.
func (p *Performance) timeAtLine() time.Duration {
	return p.performer.Conductor().TimeBefore(p.FrameLag) + p.songTime(p.Motion.PictureOffset)
}

func (p *Performance) songTime(realTime time.Duration) time.Duration {
	return p.performer.Conductor().SongTime(realTime)
}

// findSpans finds the times that are on screen. Those from an awaited row on are among them, because its notes stop at the line.
func (w *window) findSpans(awaited time.Duration) {
	nearest := w.distanceOf(nearestPlace)
	furthest := w.distanceOf(w.furthest)
	atLine := chart.Span{From: min(awaited, w.line), To: w.line + 1}
	w.spans = w.course.AppendSpans(w.spans[:0], chart.Span{From: w.line - scrollsBehind*w.depth, To: atLine.From}, nearest, furthest)
	w.spans = append(w.spans, atLine)
	w.spans = w.course.AppendSpans(w.spans, chart.Span{From: atLine.To, To: w.line + furthestAhead}, nearest, furthest)
}

// distanceOf returns the distance at a place other than the line. It is infinite if the zoom is 0.
func (w *window) distanceOf(place float32) chart.Distance {
	return w.atLine + chart.Distance(float64(place)*float64(w.depth)/w.zoom)
}

// placeOf returns where along a lane a distance lies, which may be far off screen.
func (w *window) placeOf(d chart.Distance) float32 {
	return float32(float64(d-w.atLine) * w.zoom / float64(w.depth))
}

// place returns where along a lane a song time lies, up to the furthest place that is shown.
func (w *window) place(at time.Duration) float32 {
	return min(w.placeOf(w.course.Distance(at)), w.furthest)
}

// ends returns where to draw the head and tail of a note between two distances, and whether any of it is on screen.
// While the notes run backwards a hold's tail would come before its head, so only the head is shown.
func (w *window) ends(from, to chart.Distance) (head, tail float32, shown bool) {
	head = w.placeOf(from)
	tail = max(w.placeOf(to), head)
	return max(head, nearestPlace), min(tail, w.furthest), head < w.furthest && tail >= nearestPlace
}
