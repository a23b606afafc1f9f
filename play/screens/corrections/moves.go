package corrections

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/menu"
)

// The keys of every page. No keyboard has the last two, which are the skin's buttons.
const (
	undoKey     input.Key = "z"
	resetKey    input.Key = "delete"
	rollKey     input.Key = "roll"
	timelineKey input.Key = "timeline"
)

// How much of the song the roll shows.
const (
	shortestWindow = 2 * time.Second
	usualWindow    = 10 * time.Second // unless the notes are too close together for that
	longestWindow  = 40 * time.Second
	chordsInWindow = 40 // at the song's usual pace
	zoomPercent    = 140
	marginShare    = 16 // this much of the window is one margin, into which the playhead does not go

	leadOut = time.Second // of playing after the last note has ended
)

// windowFor returns how much of a song to show at first, so that its usual notes have room for their fingers.
func windowFor(notes []chart.LaneNote) time.Duration {
	const enough = 2000 // gaps to judge by
	var gaps []time.Duration
	for i := 1; i < len(notes) && len(gaps) < enough; i++ {
		if gap := notes[i].Time - notes[i-1].Time; gap > chart.ChordSpread {
			gaps = append(gaps, gap)
		}
	}
	if len(gaps) == 0 {
		return usualWindow
	}
	slices.Sort(gaps)
	return min(max(chordsInWindow*gaps[len(gaps)/2], 2*shortestWindow), usualWindow)
}

// handleMoves reports whether an event starts or stops the song, moves through it or zooms, and does that if so.
func (s *screen) handleMoves(e input.Event) bool {
	bars := menu.Steps(e, input.PageUp, input.PageDown)
	if e.Kind == input.Scroll {
		bars = -int(e.Y)
	}
	switch {
	case e.Is(input.Space) && s.playback.Playing:
		s.playback.Pause(e.At)
	case e.Is(input.Space):
		s.playback.RewindIfOver(s.song())
		s.playback.Play()
	case bars != 0:
		s.seek(s.song().Grid.BarTime(s.bar() + bars))
	case e.Is(input.Home):
		s.seek(0)
	case e.Is(input.End):
		s.seek(s.song().Grid.BarTime(s.analysis.session.BarCount()))
	case e.Kind == input.Drag && e.Key == timelineKey:
		s.seek(time.Duration(float64(e.X) * float64(s.song().Length)))
	case e.Kind == input.Drag && e.Key == rollKey:
		s.movePlayhead(s.roll.TimeAt(e.X))
	case e.Steps("-"):
		s.zoom(s.roll.Window.Length() * zoomPercent / 100)
	case e.Steps("="):
		s.zoom(s.roll.Window.Length() * 100 / zoomPercent)
	default:
		return false
	}
	return true
}

// bar returns the bar that the playhead is in.
func (s *screen) bar() int {
	return min(max(s.analysis.session.BarAt(s.playback.Position), 1), s.analysis.session.BarCount())
}

// seek moves the playhead, and takes the roll and the picked note along.
func (s *screen) seek(to time.Duration) {
	s.movePlayhead(to)
	s.keepInView(s.playback.Position)
	if s.page == handsPage {
		s.picker.pickNear(s.analysis.played, s.playback.Position)
	}
}

// movePlayhead goes to the nearest time that the song has. If the song is playing, it plays on from there.
func (s *screen) movePlayhead(to time.Duration) {
	s.playback.Position = min(max(to, 0), s.song().Length)
	if s.playback.Playing {
		s.playback.Play()
	}
}

// followPlayback turns the roll's page as the song plays, and stops at its end.
func (s *screen) followPlayback(now time.Duration) {
	if !s.playback.Playing {
		return
	}
	s.playback.Update(now)
	s.keepInView(s.playback.Position)
	switch {
	case s.playback.Position < s.song().Length+leadOut:
	case s.tapping:
		s.finishTapping()
	default:
		s.playback.Pause(now)
	}
}

// keepInView turns the page if a time is off the roll, or in its right margin.
// Otherwise the notes stand still, so that they can be read and clicked.
func (s *screen) keepInView(at time.Duration) {
	window := s.roll.Window
	switch {
	case at >= window.To-window.Length()/marginShare:
		s.turnTo(at)
	case at < window.From:
		s.turnTo(at - window.Length()/2)
	}
}

// turnTo has the roll start one margin before a time.
func (s *screen) turnTo(at time.Duration) {
	length := s.roll.Window.Length()
	from := min(max(at, 0), s.song().Length) - length/marginShare
	s.roll.Window = chart.Span{From: from, To: from + length}
}

func (s *screen) zoom(length time.Duration) {
	s.roll.Window = chart.Span{To: min(max(length, shortestWindow), longestWindow)}
	s.turnTo(s.playback.Position - s.roll.Window.Length()/4)
}

// sendClicks has the metronome follow the bars while those are being corrected, and silences it otherwise.
func (s *screen) sendClicks() {
	var clicks chart.Span
	if s.page == barsPage && !s.tapping {
		clicks.To = audio.Never
	}
	s.playback.Conductor.Click(s.song().Grid, clicks)
}
