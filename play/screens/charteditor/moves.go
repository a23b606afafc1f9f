package charteditor

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/edit"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/menu"
)

// How much of the song is in view.
const (
	shortestWindow = time.Second
	usualWindow    = 6 * time.Second
	longestWindow  = 40 * time.Second
	zoomPercent    = 130
	marginShare    = 12 // this much of the window is one margin; a playhead that goes into it pushes the view along
	playingShare   = 3  // while the song plays, the playhead stays in this much of the window
)

const (
	usualSnap edit.Snap = 16
	freeStep            = 10 * time.Millisecond // that a key moves by when nothing snaps
)

// length returns where the song ends: with its notes, or with its recording if that is later.
func (s *editor) length() time.Duration {
	d := s.document()
	length := max(d.Music().Length, s.wave.recorded, 1)
	if notes := d.Notes(s.level()); len(notes) > 0 {
		length = max(length, d.Time(notes[len(notes)-1].End()))
	}
	return length
}

// cursor returns the tick of the playhead.
func (s *editor) cursor() int64 { return s.document().Tick(s.playback.Position) }

// bar returns the bar that the playhead is in.
func (s *editor) bar() int { return max(1, s.document().BarOf(s.cursor())) }

func (s *editor) barCount() int { return max(1, s.document().BarOf(s.document().Tick(s.length())-1)) }

// snapStep returns the next place after a tick that the snap allows or, for a negative step, the one before.
func (s *editor) snapStep(tick int64, step int) int64 {
	d := s.document()
	switch {
	case s.snap == edit.SnapOff:
		return tick + int64(step)*max(1, d.Tick(d.Time(tick)+freeStep)-tick)
	case step < 0:
		return d.Previous(tick, s.snap)
	}
	return d.Next(tick, s.snap)
}

func (s *editor) stepSnap(step int) { s.scrubTo(s.document().Time(s.snapStep(s.cursor(), step))) }

// stepBar goes to the next bar line or, for a negative step, to the one before.
func (s *editor) stepBar(step int) {
	d := s.document()
	if step < 0 && s.cursor() > d.BarTick(s.bar()) && !s.playback.Playing {
		step = 0
	}
	s.scrubTo(d.Time(d.BarTick(s.bar() + step)))
}

func (s *editor) stepSection(step int) {
	var starts []time.Duration
	for _, section := range s.document().Sections() {
		starts = append(starts, s.document().Time(section.Tick))
	}
	s.stepAmong(starts, step, "editor.no-sections")
}

// stepAmong goes to the next of some rising times or, for a negative step, to the one before. It goes round
// at the ends. If there are no times it makes a remark.
func (s *editor) stepAmong(times []time.Duration, step int, none string) {
	if len(times) == 0 {
		s.remark = none
		return
	}
	s.stop()
	next, _ := slices.BinarySearch(times, s.playback.Position+1)
	if step < 0 {
		here, _ := slices.BinarySearch(times, s.playback.Position)
		next = here - 1
	}
	s.jumpTo(times[menu.Wrap(next, len(times))])
}

func (s *editor) goToEnd(step int) {
	if step < 0 {
		s.jumpTo(0)
	} else {
		s.jumpTo(s.document().Time(s.document().BarTick(s.barCount())))
	}
}

func (s *editor) stepLane(step int) { s.lane = min(max(s.lane+step, 0), s.document().Lanes()-1) }

func (s *editor) changeSnap(step int) {
	s.snap = edit.Snaps[menu.Wrap(slices.Index(edit.Snaps, s.snap)+step, len(edit.Snaps))]
}

// scroll does what some notches of the wheel do. Turned down, it goes later, and the view goes along with the playhead.
func (s *editor) scroll(notches int, held input.Modifiers) {
	step := max(-1, min(notches, 1))
	for range notches * step {
		switch {
		case held.Has(input.WithControl):
			s.zoom(step)
		case held.Has(input.WithAlt):
			s.changeSnap(step)
		case held.Has(input.WithShift), s.playback.Playing:
			s.withViewFollowing(func() { s.stepBar(-step) })
		default:
			s.withViewFollowing(func() { s.stepSnap(-step) })
		}
	}
}

// withViewFollowing calls move, and keeps the playhead at its place on screen.
func (s *editor) withViewFollowing(move func()) {
	ahead := s.playback.Position - s.roll.Window.From
	move()
	s.viewFrom(s.playback.Position - ahead)
}

// scrubTo moves the playhead, and plays a moment of the song from there.
func (s *editor) scrubTo(to time.Duration) {
	s.movePlayhead(to)
	s.keepInView()
	s.scrub()
}

// jumpTo moves the playhead to a place that may be far off, and shows what leads up to it.
func (s *editor) jumpTo(to time.Duration) {
	s.movePlayhead(to)
	if !s.inView(s.playback.Position) {
		s.viewFrom(s.playback.Position - s.roll.Window.Length()/playingShare)
	}
	s.keepInView()
}

// movePlayhead goes to the nearest time that the song has. If the song is playing, it plays on from there.
func (s *editor) movePlayhead(to time.Duration) {
	s.playback.Position = min(max(to, 0), s.length())
	s.selection.stretching = false
	if s.playback.Playing {
		s.playback.Play()
	}
}

func (s *editor) inView(at time.Duration) bool {
	return at >= s.roll.Window.From && at < s.roll.Window.To
}

// keepInView moves the view as little as keeps the playhead out of its margins.
func (s *editor) keepInView() {
	length := s.roll.Window.Length()
	at := s.playback.Position
	s.viewFrom(min(max(s.roll.Window.From, at-length+length/marginShare), at-length/marginShare))
}

func (s *editor) viewFrom(from time.Duration) {
	length := s.roll.Window.Length()
	from = max(from, -length/marginShare)
	s.roll.Window = chart.Span{From: from, To: from + length}
}

// zoom shows less of the song or, for a negative step, more. The playhead keeps its place on screen.
func (s *editor) zoom(step int) {
	place := float64(s.roll.Place(s.playback.Position))
	length := s.roll.Window.Length() * 100 / zoomPercent
	if step < 0 {
		length = s.roll.Window.Length() * zoomPercent / 100
	}
	s.roll.Window = chart.Span{To: min(max(length, shortestWindow), longestWindow)}
	s.viewFrom(s.playback.Position - time.Duration(place*float64(s.roll.Window.Length())))
}
