package charteditor

import (
	"time"

	"github.com/stavefall/stavefall/chart/edit"
)

// barNudge is how far a key moves a bar line.
const barNudge = 5 * time.Millisecond

// hasRecording reports whether there is something to fit the bar lines to. Without it, moving one would change the music.
func (s *editor) hasRecording() bool { return len(s.document().Music().Recording.Stems) > 0 }

// nearestBarLine returns the bar whose line is nearest to a time.
func (s *editor) nearestBarLine(at time.Duration) int {
	bars := s.document().Bars()
	bar := max(1, bars.BarAt(at))
	if bars.BarTime(bar+1)-at < at-bars.BarTime(bar) {
		return bar + 1
	}
	return bar
}

func (s *editor) nudgeBarLine(step int) {
	bar := s.nearestBarLine(s.playback.Position)
	s.moveBarLine(bar, s.document().Bars().BarTime(bar)+time.Duration(step)*barNudge)
}

// placeBarLine moves the nearest bar line to the playhead. While the song plays, that is tapping the downbeats.
func (s *editor) placeBarLine() {
	s.playback.Update(s.game.Now())
	s.moveBarLine(s.nearestBarLine(s.playback.Position), s.playback.Position)
}

// settleBar takes the mark of doubt off the playhead's bar, and leaves its line where it is.
func (s *editor) settleBar() { s.moveBarLine(s.bar(), s.document().Bars().BarTime(s.bar())) }

func (s *editor) moveBarLine(bar int, to time.Duration) {
	if !s.hasRecording() {
		s.remark = "editor.no-recording"
		return
	}
	s.selection = selection{} // its notes may come to stand for others of the music
	if _, ok := s.do(edit.MoveBar{Bar: bar, To: to}); ok && !s.playback.Playing {
		s.scrubTo(s.document().Bars().BarTime(bar))
	}
}

// doubtfulBars returns when each bar starts that alignment was unsure of.
func doubtfulBars(d *edit.Document) (starts []time.Duration) {
	if len(d.Music().Properties.Confidence) == 0 {
		return nil
	}
	for bar := range d.Bars().BarAt(d.Music().Length) {
		if d.Doubtful(bar + 1) {
			starts = append(starts, d.Bars().BarTime(bar+1))
		}
	}
	return starts
}

func (s *editor) stepDoubtful(step int) {
	s.stepAmong(doubtfulBars(s.document()), step, "editor.no-doubt")
}
