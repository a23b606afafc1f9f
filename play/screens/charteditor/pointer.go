package charteditor

import (
	"math"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/edit"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin/scene"
)

// The keys of the components and buttons that can be dragged on. No keyboard has them.
const (
	lanesKey    input.Key = "lanes"
	rulerKey    input.Key = "ruler"
	rollKey     input.Key = "roll"
	waveKey     input.Key = "wave"
	timelineKey input.Key = "timeline"
)

// Distances across the view, as shares of its width.
const (
	reach        = 0.009 // from a note or a bar line, within which the pointer is on it
	shortestDrag = 0.004 // less than this is a click with an unsteady hand
)

// point is where the pointer is on a component, from 0 to 1 across and down.
type point struct{ x, y float32 }

// drag is the pointer's button being held. What it does is shown, and becomes one edit when the button comes up.
type drag struct {
	active        bool
	cancelled     bool // by Escape; the rest of its moves are ignored
	start, latest point
	startTime     time.Duration // that was under the pointer then; the view may have moved since
	moved         bool          // far enough not to be a click

	move  func(to point, held input.Modifiers) // is called as the pointer moves
	click func()                               // is called if it never does; may be nil

	edit    edit.Edit      // that letting go would make; nil if none
	preview *edit.Document // after that edit
	placed  selection      // the notes that it places
	box     scene.RollArea
}

// handlePointer reports whether an event is the pointer's, and acts on it if so.
func (s *editor) handlePointer(e input.Event) bool {
	switch {
	case e.Kind == input.RightClick:
		s.deletePointed()
	case !e.Key.Is(lanesKey, rulerKey, rollKey, waveKey, timelineKey):
		return false
	case e.Kind == input.Press:
		s.drag = drag{}
	case e.Kind == input.Release:
		s.endDrag()
	case s.drag.cancelled:
	case !s.drag.active:
		s.beginDrag(e)
	default:
		s.continueDrag(point{e.X, e.Y}, e.Held)
	}
	return true
}

func (s *editor) beginDrag(e input.Event) {
	at := point{e.X, e.Y}
	s.drag = drag{active: true, start: at, latest: at, startTime: s.roll.TimeAt(at.x)}
	bar, onBarLine := s.barLineAt(at)
	switch {
	case e.Key == lanesKey:
		s.pressLanes(at, e.Held)
	case e.Key == timelineKey:
		s.dragPlayhead(func(x float32) { s.jumpTo(s.snappedTime(time.Duration(float64(x) * float64(s.length())))) })
	case e.Key == waveKey && onBarLine:
		s.dragBarLine(bar)
	case e.Key == waveKey:
		s.dragPlayhead(func(x float32) { s.scrubInView(s.roll.TimeAt(x)) })
	default:
		s.dragPlayhead(func(x float32) { s.scrubInView(s.snappedTime(s.roll.TimeAt(x))) })
	}
}

func (s *editor) continueDrag(to point, held input.Modifiers) {
	s.drag.latest = to
	if s.drag.moved || s.distance(to, s.drag.startTime) >= shortestDrag || s.laneAt(to) != s.laneAt(s.drag.start) {
		s.drag.moved = true
		s.drag.move(to, held)
	}
}

// handleInDrag lets the wheel take a drag beyond the view, and Escape cancel it. Any other key would change the notes under it.
func (s *editor) handleInDrag(e input.Event) {
	switch {
	case e.Kind == input.Scroll:
		s.viewFrom(min(s.roll.Window.From-time.Duration(e.Y)*s.roll.Window.Length()/marginShare, s.length()))
		s.continueDrag(s.drag.latest, e.Held)
	case e.Is(input.Escape):
		s.drag = drag{cancelled: true}
	}
}

func (s *editor) endDrag() {
	ended := s.drag
	s.drag = drag{}
	switch {
	case ended.edit != nil:
		s.place(ended.edit)
		if moved, ok := ended.edit.(edit.MoveBar); ok && !s.playback.Playing { // so that the author hears where it is now
			s.scrubInView(s.document().Bars().BarTime(moved.Bar))
		}
	case !ended.moved && ended.click != nil:
		ended.click()
	}
}

// preview shows an edit that letting go would make. If it cannot be made, the last that could stays.
func (s *editor) preview(e edit.Edit) {
	if after, change, err := s.document().Apply(s.withRepeats(e)); err == nil {
		s.drag.edit = e
		s.drag.preview = after
		s.drag.placed = selection{notes: change.Placed}
	}
}

func (s *editor) dragPlayhead(goTo func(x float32)) {
	goTo(s.drag.start.x)
	s.drag.move = func(to point, _ input.Modifiers) { goTo(to.x) }
}

// scrubInView is scrubTo with the view standing still under the pointer.
func (s *editor) scrubInView(to time.Duration) {
	if to != s.playback.Position || !s.drag.moved {
		s.movePlayhead(to)
		s.scrub()
	}
}

// barLineAt returns the bar whose line can be dragged from a point of the waveform.
func (s *editor) barLineAt(at point) (bar int, ok bool) {
	bar = s.nearestBarLine(s.roll.TimeAt(at.x))
	return bar, s.hasRecording() && bar > 1 && s.distance(at, s.document().Bars().BarTime(bar)) <= reach
}

func (s *editor) dragBarLine(bar int) {
	line := s.document().Bars().BarTime(bar)
	s.drag.click = func() { s.scrubInView(line) }
	s.drag.move = func(to point, held input.Modifiers) {
		s.preview(edit.MoveBar{Bar: bar, To: line + s.dragged(to), WithLater: held.Has(input.WithShift)})
	}
}

// pressLanes begins what a press on the lanes leads to. That depends on whether it is on a note, and on which part of it.
func (s *editor) pressLanes(at point, held input.Modifiers) {
	s.lane = s.laneAt(at)
	n, onNote := s.noteUnder(at)
	switch {
	case !onNote && held.Has(input.WithShift):
		s.dragNewHold(at)
	case !onNote:
		s.dragBox(at, held.Has(input.WithControl))
	case held.Has(input.WithControl):
		s.selection = s.selection.toggled(n)
		s.drag.move = func(point, input.Modifiers) {}
	default:
		if !s.selection.has(n) {
			s.selection = selection{}.with(n)
		}
		s.drag.click = func() { s.selection = selection{}.with(n) }
		d := s.document()
		toEnd := s.distance(at, d.Time(n.End()))
		if held.Has(input.WithShift) || toEnd <= reach && toEnd < s.distance(at, d.Time(n.Tick)) {
			s.dragEnds(n)
		} else {
			s.dragNotes(n)
		}
	}
}

// dragNotes moves the selection, so that the note that was grabbed snaps. A drag across the lanes alone keeps the notes' times.
func (s *editor) dragNotes(grabbed edit.Note) {
	d := s.document()
	s.drag.move = func(to point, _ input.Modifiers) {
		move := edit.Move{Level: s.level(), Notes: s.selection.notes, Lanes: s.laneAt(to) - grabbed.Lane}
		if s.distance(to, s.drag.startTime) > reach || s.snap == edit.SnapOff {
			move.Ticks = d.Snapped(d.Time(grabbed.Tick)+s.dragged(to), s.snap) - grabbed.Tick
		}
		s.preview(move)
	}
}

// dragEnds lengthens the selection, so that the note that was grabbed ends at the pointer.
func (s *editor) dragEnds(grabbed edit.Note) {
	s.drag.move = func(to point, _ input.Modifiers) {
		s.preview(edit.Lengthen{Level: s.level(), Notes: s.selection.notes, Ticks: s.tickAt(to) - grabbed.End()})
	}
}

func (s *editor) dragNewHold(at point) {
	added := edit.Add{Level: s.level(), Tick: s.tickAt(at), Lane: s.lane}
	s.preview(added)
	s.drag.move = func(to point, _ input.Modifiers) {
		added.Length = max(0, s.tickAt(to)-added.Tick)
		s.preview(added)
	}
}

// dragBox selects the notes that start in a box. A click adds a note instead, or drops the selection if there is one.
func (s *editor) dragBox(at point, adding bool) {
	d := s.document()
	before := s.selection
	if !adding {
		s.selection = selection{}
	}
	kept := s.selection
	s.drag.click = func() {
		if len(before.notes) == 0 && !adding {
			s.do(edit.Add{Level: s.level(), Tick: s.tickAt(at), Lane: s.lane})
		}
	}
	s.drag.move = func(to point, _ input.Modifiers) {
		from, until := min(s.drag.startTime, s.roll.TimeAt(to.x)), max(s.drag.startTime, s.roll.TimeAt(to.x))
		box := scene.RollArea{
			From: s.roll.Place(from), To: s.roll.Place(until),
			Lowest: min(s.lane, s.laneAt(to)), Highest: max(s.lane, s.laneAt(to)),
		}
		notes := slices.Clone(d.Starting(s.level(), d.Tick(from), d.Tick(until)+1))
		s.selection = kept.with(slices.DeleteFunc(notes, func(n edit.Note) bool { return n.Lane < box.Lowest || n.Lane > box.Highest })...)
		s.drag.box = box
	}
}

// deletePointed deletes the note under the pointer, and the rest of the selection if it is in that.
func (s *editor) deletePointed() {
	key, x, y := s.game.Pointed()
	n, onNote := s.noteUnder(point{x, y})
	if key != lanesKey || !onNote || s.drag.active {
		return
	}
	if !s.selection.has(n) {
		s.selection = selection{}.with(n)
	}
	s.deleteNotes()
}

// ghost returns the note that a click would add now.
func (s *editor) ghost() (_ edit.Note, ok bool) {
	key, x, y := s.game.Pointed()
	at := point{x, y}
	if key != lanesKey || s.drag.active || len(s.selection.notes) > 0 || s.playback.Playing {
		return edit.Note{}, false
	}
	_, onNote := s.noteUnder(at)
	return edit.Note{Tick: s.tickAt(at), Lane: s.laneAt(at)}, !onNote
}

// noteUnder returns the note whose head is nearest to a point of the lanes and within reach, or else the hold there.
// A note that starts where the point snaps to counts too, since a click could only replace it.
func (s *editor) noteUnder(at point) (found edit.Note, ok bool) {
	d := s.document()
	lane := s.laneAt(at)
	around := chart.Span{From: s.roll.TimeAt(at.x - reach), To: s.roll.TimeAt(at.x + reach)}
	least := math.Inf(1)
	for _, n := range d.Starting(s.level(), d.Tick(around.From), d.Tick(around.To)+1) {
		if distance := s.distance(at, d.Time(n.Tick)); n.Lane == lane && distance < least {
			found = n
			least = distance
			ok = true
		}
	}
	for _, tick := range [...]int64{d.Tick(around.From), s.tickAt(at)} {
		if !ok {
			found, ok = d.NoteAt(s.level(), tick, lane)
		}
	}
	return found, ok
}

func (s *editor) laneAt(at point) int {
	lanes := s.document().Lanes()
	return min(max(int((1-at.y)*float32(lanes)), 0), lanes-1)
}

// tickAt returns the tick that a point snaps to.
func (s *editor) tickAt(at point) int64 { return s.document().Snapped(s.roll.TimeAt(at.x), s.snap) }

func (s *editor) snappedTime(at time.Duration) time.Duration {
	return s.document().Time(s.document().Snapped(at, s.snap))
}

// distance returns how far a point is from a time, as a share of the view's width.
func (s *editor) distance(from point, to time.Duration) float64 {
	return math.Abs(float64(from.x - s.roll.Place(to)))
}

// dragged returns the song time from where the drag began to a point.
func (s *editor) dragged(to point) time.Duration {
	return s.roll.TimeAt(to.x) - s.drag.startTime
}
