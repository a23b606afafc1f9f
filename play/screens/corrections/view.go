package corrections

import (
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/internal/describe"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/play/view"
	"github.com/stavefall/stavefall/skin/scene"
)

var gridWords = map[view.BarSource]string{
	view.FileBars:      "correct.grid.file",
	view.FoundBars:     "correct.grid.found",
	view.CorrectedBars: "correct.grid.corrected",
}

func (s *screen) Describe(v *scene.View) {
	v.Scene = "corrections"
	view.DescribeSession(v, &s.analysis.session)
	s.analysis.facts.Describe(v, func() time.Duration { return s.playback.Position })
	v.Word("grid.name", "where the bars come from, in words", func() string { return gridWords[s.analysis.facts.Bars] })
	s.menu.Describe(v)
	v.List("pages", "what can be corrected", &s.tabs)
	v.Choice("pages.name", "what the page corrects", pageNames, s.tabs.Row)
	v.Word("help", "how to use the selected row, or the page", s.help)
	v.Flag("playing", "whether the song is playing", func() bool { return s.playback.Playing })
	v.Flag("tapping", "whether the player is tapping downbeats", func() bool { return s.tapping })
	v.Int("taps", "how many downbeats have been tapped", func() int { return len(s.taps) })
	s.describePlace(v)
	s.describePicked(v)
	s.describeHints(v)
}

func (s *screen) describePlace(v *scene.View) {
	share := func(at time.Duration) float64 { return min(max(float64(at)/float64(max(1, s.song().Length)), 0), 1) }
	metre := func() chart.Metre { return s.song().Grid.MetreAt(s.song().Grid.BarTick(s.bar())) }
	v.Roll("roll", "a few bars of the song", &s.roll.Roll)
	v.Number("roll.from", "where the roll starts in the song, from 0 to 1", func() float64 { return share(s.roll.Window.From) })
	v.Number("roll.to", "where the roll ends in the song, from 0 to 1", func() float64 { return share(s.roll.Window.To) })
	describe.Bar(v, "this-bar", "the bar that the playhead is in", s.song, s.bar)
	describe.BarCount(v, s.song, func() int { return s.analysis.session.BarCount() })
	v.Int("metre.beats", "the upper number of that bar's time signature", func() int { return metre().Beats })
	v.Int("metre.unit", "the lower number of that bar's time signature", func() int { return metre().Unit })
}

func (s *screen) describePicked(v *scene.View) {
	hands := []string{chart.NoHand.String(), chart.RightHand.String(), chart.LeftHand.String()}
	v.Flag("passage", "whether a passage is picked, and not a single note", func() bool { return s.picker.hasPassage })
	v.Text("note", "the name of the picked note, such as Bb4", func() string { return s.pickedName })
	v.Choice("note.hand", "the hand that plays the picked note", hands, func() int { return int(s.picked.Hand) })
	v.Int("note.finger", "the finger that plays the picked note, or 0", func() int { return int(s.picked.Label.Finger()) })
}

func (s *screen) describeHints(v *scene.View) {
	hints := func(first scene.Hint, space string) []scene.Hint {
		return []scene.Hint{
			first,
			menu.Hint("space", space),
			menu.Hint("pageup pagedown", "hint.bar"),
			menu.Hint("- =", "hint.zoom"),
			menu.Hint("tab", "hint.page"),
			menu.Hint(string(undoKey), "hint.undo"),
			menu.Hint(string(resetKey), "hint.reset"),
			menu.BackHint,
		}
	}
	pick := menu.Hint("left right up down", "hint.note")
	inMenu := [...][]scene.Hint{hints(menu.ChangeHint, "hint.listen"), hints(menu.ChangeHint, "hint.stop")}
	onRoll := [...][]scene.Hint{hints(pick, "hint.listen"), hints(pick, "hint.stop")}
	tapping := []scene.Hint{menu.Hint("space", "hint.tap"), menu.Hint("backspace", "hint.undo"), menu.Hint("escape", "hint.done")}
	v.Hints(func() []scene.Hint {
		stoppedOrPlaying := &inMenu
		if s.page == handsPage {
			stoppedOrPlaying = &onRoll
		}
		switch {
		case s.tapping:
			return tapping
		case s.playback.Playing:
			return stoppedOrPlaying[1]
		}
		return stoppedOrPlaying[0]
	})
}

func (s *screen) help() string {
	switch {
	case s.tapping:
		return "correct-help.tapping"
	case s.page != handsPage:
		return s.helps[s.menu.Selected]
	case s.picker.following:
		return "correct-help.stretch"
	case s.picker.hasPassage:
		return "correct-help.passage"
	}
	return "correct-help.note"
}

// updateRoll brings the picture up to date. Each page colours the notes by what it corrects.
func (s *screen) updateRoll() {
	roll := &s.roll
	onHands := s.page == handsPage
	roll.Hands = s.page != melodyPage
	roll.Melody = s.page == melodyPage
	roll.Fingers = onHands
	picked := s.picker.picked()
	roll.Fill(s.analysis.music, s.song(), func(n chart.LaneNote) bool {
		return onHands && n.Hand != chart.NoHand && covers(picked, n.Time, n.Pitch)
	})
	if n := s.picker.note(s.analysis.played); n != s.picked || s.pickedName == "" {
		s.picked = n
		s.pickedName = chart.NoteName(n.Pitch, n.Label.Accidental())
	}

	roll.Passage = scene.RollArea{}
	if onHands && s.picker.hasPassage {
		roll.Passage = scene.RollArea{From: roll.Place(picked.From), To: roll.Place(picked.To), Lowest: int(picked.Lowest), Highest: int(picked.Highest)}
	}
	roll.Taps = roll.Taps[:0]
	for _, tap := range s.taps {
		roll.Taps = append(roll.Taps, roll.Place(tap))
	}
	seen := s.playback.Position
	if s.playback.Playing {
		seen += time.Duration(s.game.Settings.PictureOffsetMS) * time.Millisecond
	}
	roll.Playhead = roll.Place(seen)
	roll.Playing = s.playback.Playing
}
