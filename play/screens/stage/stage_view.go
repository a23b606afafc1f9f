package stage

import (
	"time"

	"github.com/stavefall/stavefall/play/internal/describe"
	"github.com/stavefall/stavefall/play/internal/word"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/play/view"
	"github.com/stavefall/stavefall/skin/scene"
)

// describe offers the values of the play scene, which the practice scene draws within itself.
func (s *stage) describe(v *scene.View) {
	elapsed := func() time.Duration { return s.conductor.Time() - s.session.Span.From }
	v.Flag("practising", "whether this is practice, which has a timeline and hints of its own", func() bool { return s.practising })
	v.Number("cover", "the share of the lanes' far end that is hidden", func() float64 {
		return float64(s.game.Settings.LaneCover) / 100
	})
	v.Number("dim", "how much the player has darkened what lies behind the lanes, from 0 to 1", func() float64 {
		return float64(s.game.Settings.BackgroundDim) / 100
	})
	view.DescribePass(v, &s.session, func() *session.Session { return s.performer.Session() })
	s.performance.Describe(v)
	s.describeSheet(v)
	s.background.describe(v)
	s.describeLoudness(v)
	v.Number("time", "seconds into the song", func() float64 { return min(elapsed(), s.session.Span.Length()).Seconds() })
	v.Number("progress", "how far through the song, from 0 to 1", func() float64 {
		return float64(elapsed()) / float64(s.session.Span.Length())
	})
	v.Flag("racing", "whether there is a personal best to keep pace with", func() bool {
		_, racing := s.performer.Lead()
		return racing && s.game.Settings.ShowPace
	})
	v.Int("pace", "how far the score is ahead of the personal best's after the same notes", func() int {
		lead, _ := s.performer.Lead()
		return lead
	})
	v.Text("section", "the name of the section being played", func() string {
		return describe.SectionAt(s.session.Song, max(s.conductor.Time(), s.performer.Session().Span.From))
	})
	v.Int("scroll", "how long a note is on screen, in milliseconds",
		func() int { return int(s.performance.Motion.Scroll.Milliseconds()) })
	v.Event("scrolled", "the scroll speed has been changed", &s.scrolled)
	s.describeRetry(v)
	s.lyrics.Describe(v, s.conductorTime, s.wantsLyrics)
	s.layout.describe(v)
}

// wantsLyrics reports whether lyrics have a strip of their own. Sheet music leaves no room for one.
func (s *stage) wantsLyrics() bool { return s.game.Settings.ShowLyrics && !s.sheetShown() }

func (s *stage) conductorTime() time.Duration { return s.conductor.Time() }

// marks returns what the settings ask to be written on the lanes. An ordinary play of ordinary lanes has no use for bar numbers.
func (s *stage) marks() view.Marks {
	settings := &s.game.Settings
	return view.Marks{
		HideNames:    !settings.ShowNoteNames,
		HideFingers:  !settings.ShowFingers,
		HidePedal:    !settings.ShowPedal,
		NumberBars:   settings.ShowBarNumbers && (s.practising || s.session.Chart.Piano()),
		HideTiming:   settings.EarlyLate == word.Never,
		TimePerfects: settings.EarlyLate == word.Always,
	}
}
