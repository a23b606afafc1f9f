package progress

import (
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/internal/describe"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/play/skill"
	"github.com/stavefall/stavefall/skin/scene"
)

var (
	patternNames = []string{skill.Streams.String(), skill.Chords.String(), skill.Jacks.String(), skill.Holds.String()}
	verdicts     = append([]string{"unknown", "none"}, patternNames...)
)

func (s *screen) Describe(v *scene.View) {
	v.Scene = "profile"
	v.Int("pending", "how many earlier plays are still being read", func() int { return s.pending })
	v.List("modes", "each number of lanes that has been played; the rest of the values are of the selected one", &s.modes)
	v.Int("modes.lanes", "how many lanes they are", func() int { return s.pageAt(s.modes.Row()).lanes })
	v.Flag("modes.piano", "whether they are piano lanes", func() bool { return s.pageAt(s.modes.Row()).lanes == chart.PianoLanes })
	s.describeHistory(v)
	s.describePatterns(v)
	s.describeBests(v)

	hints := []scene.Hint{menu.Hint("left right", "setup.lanes"), menu.ChooseHint, menu.BackHint}
	v.Hints(func() []scene.Hint {
		switch {
		case s.modes.Count > 1:
			return hints
		case s.bests.Count > 1:
			return hints[1:]
		}
		return hints[2:]
	})
}

func (s *screen) describeHistory(v *scene.View) {
	v.Int("plays", "how many plays count towards the skill", func() int { return s.page().Plays })
	v.Text("first", "the date of the first of them", func() string { return s.page().first })
	v.Text("last", "the date of the latest", func() string { return s.page().last })
	v.Int("recent", "how many of the latest plays are the recent ones", func() int { return min(s.page().Plays, skill.RecentPlays) })
	v.Number("skill", "the player's skill, on the scale of chart ratings", func() float64 { return s.page().Recent.Skill })
	v.Number("gain", "what the recent plays added to it", func() float64 { return s.page().Gain })
	v.Number("accuracy", "the recent plays' accuracy under the standard windows, from 0 to 1",
		func() float64 { return s.page().Recent.Accuracy })
	v.Number("spread", "the standard deviation of their timing, in milliseconds",
		func() float64 { return describe.Milliseconds(s.page().Recent.Spread) })
	describePlot(v, "skill", func() *plot { return &s.page().skill })
	describePlot(v, "accuracy", func() *plot { return &s.page().accuracy })
	describePlot(v, "spread", func() *plot { return &s.page().spread })
}

func describePlot(v *scene.View, name string, p func() *plot) {
	v.Series(name+".history", "`"+name+"` from the first play to the latest, between 0 and 1", func() []float64 { return p().shares })
	v.Number(name+".least", "what 0 stands for there", func() float64 { return p().least })
	v.Number(name+".most", "what 1 stands for there", func() float64 { return p().most })
}

func (s *screen) describePatterns(v *scene.View) {
	row := func() int { return max(0, s.patterns.Row()) }
	lead := func() float64 {
		own, others := s.page().Patterns[row()].Accuracy()
		return own - others
	}
	describe.Choice(v, "weakest", "the player's weakest pattern, if enough has been played to tell and one is clearly behind",
		verdicts, func() string { return s.page().weakest })
	v.List("patterns", "the patterns of notes", &s.patterns)
	v.Choice("patterns.name", "which pattern it is", patternNames, row)
	v.Flag("patterns.known", "whether enough of it has been played to tell", func() bool { return s.page().Patterns[row()].Known() })
	v.Flag("patterns.weakest", "whether it is the weakest", func() bool { return patternNames[row()] == s.page().weakest })
	v.Number("patterns.ahead", "how far its accuracy is above that of other notes in equally busy bars, or 0",
		func() float64 { return max(0, lead()) })
	v.Number("patterns.behind", "how far it is below that, or 0", func() float64 { return max(0, -lead()) })
}

func (s *screen) describeBests(v *scene.View) {
	best := func() (p skill.Play) {
		if s.bests.Row() < len(s.page().Bests) {
			p = s.page().Bests[s.bests.Row()]
		}
		return p
	}
	v.List("bests", "the plays that make up the skill, one for each song", &s.bests)
	v.Text("bests.title", "the song's title", func() string { return best().Title })
	v.Number("bests.rating", "the rating of the notes that were hit, at the play's speed", func() float64 { return best().Rating })
	v.Number("bests.accuracy", "the play's accuracy under the standard windows, from 0 to 1", func() float64 { return best().Accuracy })
	v.Number("bests.worth", "the skill that the two are worth", func() float64 { return best().Worth() })
}
