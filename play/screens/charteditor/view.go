package charteditor

import (
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/edit"
	"github.com/stavefall/stavefall/play/internal/describe"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/play/view"
	"github.com/stavefall/stavefall/skin/scene"
)

func (s *editor) Describe(v *scene.View) {
	v.Scene = "editor"
	view.DescribeSession(v, &s.session)
	v.List("levels", "the four levels; the selected one is being edited", &s.levels)
	v.Word("levels.name", "the row's level", func() string { return describe.LevelWord(chart.Levels[s.levels.Row()]) })
	v.Number("levels.rating", "how hard that level is, or 0 until that is known", func() float64 { return s.review.ratings[s.levels.Row()] })
	v.Int("notes", "how many notes the level has", func() int { return len(s.picture.document.Notes(s.level())) })
	v.Int("selected", "how many of them are selected", func() int { return len(s.picture.selection.notes) })
	v.Word("remark", "what came of the latest command, if that needs saying", func() string { return s.remark })
	s.describeFile(v)
	s.describeTools(v)
	s.describePlace(v)
	s.describeFindings(v)
	s.describeHints(v)
}

func (s *editor) describeTools(v *scene.View) {
	v.Word("snap", "what notes snap to, in words", func() string {
		switch s.snap {
		case edit.SnapOff:
			return "editor.snap-off"
		case edit.SnapToMusic:
			return "editor.snap-music"
		}
		return "editor.snap-grid"
	})
	v.Int("snap.steps", "the steps of a whole note that notes snap to, if they snap to the grid", func() int { return int(s.snap) })
	v.Flag("every-repeat", "whether an edit is made in every repeat of its bars too", func() bool { return s.everyRepeat })
	v.Int("repeats", "how many repeats the chosen bars have then", func() int { return s.picture.repeats })
	v.Flag("playing", "whether the song is playing", func() bool { return s.playback.Playing })
	v.Flag("ticks", "whether each row of the chart clicks while it plays", func() bool { return s.listening.ticks })
	v.Number("listening-speed", "how fast it plays; 1 is as written", func() float64 { return speeds[s.listening.speed] })
}

func (s *editor) describePlace(v *scene.View) {
	v.Roll("roll", "a few bars of the song, with their sound and the level's notes", &s.roll.Roll)
	v.Number("roll.from", "where the roll starts in the song, from 0 to 1", func() float64 { return s.shareOf(s.roll.Window.From) })
	v.Number("roll.to", "where the roll ends in the song, from 0 to 1", func() float64 { return s.shareOf(s.roll.Window.To) })
	v.Flag("music", "whether the song has notes for the roll to show", func() bool { return len(s.picture.music.Notes) > 0 })
	v.Flag("measuring", "whether some of the waveform is still being worked out", func() bool { return s.wave.pending })
	v.Series("density", "how busy the level is along the song, from 0 to 1", func() []float64 { return s.picture.density })
	v.Series("doubtful", "where along the song the bars are that alignment was unsure of, from 0 to 1", func() []float64 { return s.picture.doubtful })
	v.Int("doubtful.count", "how many of those there are", func() int { return len(s.picture.doubtful) })
	v.Flag("doubtful.first", "whether there are some, and the playhead is not on a finding", func() bool {
		f := s.nextFinding()
		return len(s.picture.doubtful) > 0 && (!f.Timed || f.Time != s.playback.Position)
	})
	v.Int("this-bar", "the bar that the playhead is in", s.bar)
	v.Int("bars", "how many bars the song has", s.barCount)
	v.Number("time", "where the playhead is, in seconds", func() float64 { return s.playback.Position.Seconds() })
	v.Number("bpm", "the tempo there, in quarter notes a minute", func() float64 {
		bars := s.picture.document.Bars()
		return bars.TempoAt(bars.Tick(s.playback.Position)).BPM()
	})
}

func (s *editor) describeFindings(v *scene.View) {
	v.Int("findings", "how many things the check finds in the level", func() int { return len(s.findings()) })
	v.Series("findings.places", "where along the song they are, from 0 to 1", func() []float64 { return s.picture.faults })
	describeFinding(v, "the first of them from the playhead on", s.nextFinding, s.barAt)
}

func (s *editor) describeHints(v *scene.View) {
	help := menu.Hint("f1", "hint.all-keys")
	undo := menu.Hint("control+z", "hint.undo")
	usual := []scene.Hint{
		menu.Hint("space", "hint.listen"), menu.Hint("enter", "hint.note"), undo,
		menu.Hint("f5", "hint.play-from-here"), menu.Hint("control+s", "hint.save"), help, menu.BackHint,
	}
	playing := []scene.Hint{menu.Hint("space", "hint.stop"), menu.Hint("1 2 3", "hint.tap-notes"), menu.Hint("l", "hint.speed"), help}
	selected := []scene.Hint{
		menu.Hint("[ ]", "hint.length"), menu.Hint("c", "hint.copy"), menu.Hint("m", "hint.mirror"),
		menu.Hint("a", "hint.arrange"), menu.Hint("delete", "hint.delete"), help, menu.Hint("escape", "hint.deselect"),
	}
	brief := []scene.Hint{menu.Hint("space", "hint.listen"), menu.Hint("control+s", "hint.save"), help, menu.BackHint}
	v.Hints(func() []scene.Hint {
		switch {
		case s.game.InTerminal(): // which has room for one short line
			return brief
		case s.playback.Playing:
			return playing
		case len(s.selection.notes) > 0:
			return selected
		}
		return usual
	})
}
