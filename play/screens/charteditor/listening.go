package charteditor

import (
	"math"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/edit"
	"github.com/stavefall/stavefall/play/screens/stage"
	"github.com/stavefall/stavefall/play/session"
)

// scrubLength is how much of the song sounds each time that the playhead is moved.
const scrubLength = 140 * time.Millisecond

// speeds is those that the song can be listened to at, in the order that their key goes through them.
var speeds = []float64{1, 0.75, 0.5, 0.25}

// listening is how the song is heard in the editor.
type listening struct {
	speed int  // an index in speeds
	ticks bool // each row of the chart makes a click

	scrubbing bool           // a moment of the song is sounding, while the playhead stands still
	scrubbed  time.Duration  // where that moment began
	ticked    *edit.Document // whose rows are clicking; nil if none are
	level     chart.Level    // of those rows
}

func (s *editor) toggleListening() {
	if s.playback.Playing {
		s.stop()
		s.movePlayhead(s.document().Time(s.document().Snapped(s.playback.Position, s.snap)))
		return
	}
	if s.playback.Position >= s.length() {
		s.jumpTo(0)
	}
	s.listening.scrubbing = false
	s.playback.Conductor.SetSpeed(speeds[s.listening.speed])
	s.playback.Playing = true
	s.sendTicks()
	s.playback.Play()
}

// stop silences the song, and leaves the playhead at what was last heard.
func (s *editor) stop() {
	if s.listening.scrubbing {
		s.listening.scrubbing = false
		s.playback.Conductor.Pause(s.game.Now())
	}
	s.playback.Pause(s.game.Now())
	s.playback.Position = min(max(s.playback.Position, 0), s.length())
	s.sendTicks()
}

// scrub plays a moment of the song from the playhead, unless it is playing anyway.
func (s *editor) scrub() {
	if s.playback.Playing {
		return
	}
	s.listening.scrubbing = true
	s.listening.scrubbed = s.playback.Position
	s.playback.Conductor.SetSpeed(1)
	s.playback.Conductor.Seek(s.playback.Position)
	s.playback.Conductor.Play()
}

// followSound ends a scrub, or moves the playhead and the view with the song.
func (s *editor) followSound(now time.Duration) {
	switch {
	case s.listening.scrubbing:
		s.playback.Conductor.Update(now)
		if s.playback.Conductor.Time() >= s.listening.scrubbed+scrubLength {
			s.stop()
		}
	case s.playback.Playing:
		before := s.playback.Position
		s.playback.Update(now)
		s.followPlayhead(s.playback.Position - before)
		s.sendTicks()
		if s.playback.Position > s.length() {
			s.stop()
		}
	}
}

// followPlayhead scrolls with a playhead that has moved on by some time, once that is far enough across.
// If it started further across than that, the view gains on it gently.
func (s *editor) followPlayhead(moved time.Duration) {
	const gain = 3
	from := s.roll.Window.From
	wanted := s.playback.Position - s.roll.Window.Length()/playingShare
	if wanted > from && !s.drag.active {
		s.viewFrom(min(wanted, from+gain*max(moved, 0)))
	}
}

func (s *editor) stepSpeed() {
	s.listening.speed = (s.listening.speed + 1) % len(speeds)
	s.playback.Conductor.SetSpeed(speeds[s.listening.speed])
}

func (s *editor) toggleTicks() { s.listening.ticks = !s.listening.ticks }

// sendTicks has the metronome click on the level's rows while the song plays, and on nothing otherwise.
func (s *editor) sendTicks() {
	var ticked *edit.Document
	if s.listening.ticks && s.playback.Playing {
		ticked = s.document()
	}
	if ticked == s.listening.ticked && s.level() == s.listening.level {
		return
	}
	s.listening.ticked = ticked
	s.listening.level = s.level()
	if ticked == nil {
		s.playback.Conductor.Click(s.document().Bars(), chart.Span{})
		return
	}
	s.playback.Conductor.Click(gridOfRows(ticked.Chart(s.level())))
}

// gridOfRows returns a grid that has a beat on each row of a chart, none of them accented, and the span of those beats.
func gridOfRows(c chart.Chart) (chart.Grid, chart.Span) {
	var tempos []chart.Tempo
	var latest time.Duration
	var span chart.Span
	for row := range c.Rows() {
		at := row[0].Time
		if at > latest {
			tempos = append(tempos, chart.Tempo{Tick: int64(len(tempos)), Quarter: at - latest})
		}
		latest = at
		span = chart.Span{From: c.Notes[0].Time, To: at + 1}
	}
	oneBar := chart.Metre{Tick: -1, Beats: math.MaxInt32, Unit: 4}
	return chart.NewGrid(1, tempos, []chart.Metre{oneBar}), span
}

// playFromHere opens the play screen on the level as it stands. The editor waits below it, as it was left.
func (s *editor) playFromHere() {
	s.stop()
	d := s.document()
	if len(d.Starting(s.level(), s.cursor(), math.MaxInt64)) == 0 {
		s.remark = "editor.nothing-to-play"
		return
	}
	part := s.session.Part
	part.Authored = true // so that it is not arranged again for a drum kit
	tried := session.OfChart(d.Song(), part, d.Chart(s.level()))
	tried.Speed = speeds[s.listening.speed]
	stage.Try(s.game, tried, s.playback.Position)
}
