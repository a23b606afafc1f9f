// Package view turns sessions, performers and scores into the values that scenes draw.
// It only reads them: nothing here has a say in timing or judging. It knows no particular screen.
package view

import (
	"github.com/stavefall/stavefall/play/internal/describe"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/skin/scene"
)

// DescribeSession offers the values that every screen about a chart has.
func DescribeSession(v *scene.View, s *session.Session) {
	DescribePass(v, s, func() *session.Session { return s })
}

// DescribePass is DescribeSession for a session that is being played. Whether the music waits, and who plays it,
// are those of the current pass.
func DescribePass(v *scene.View, s *session.Session, pass func() *session.Session) {
	v.Text("title", "the song's title", func() string { return s.Song.Title })
	v.Text("artist", "the song's artist, if known", func() string { return s.Song.Artist })
	v.Text("part", "the name of the part being played", func() string { return s.Part.Name })
	v.Word("level", "the level's name", func() string { return describe.LevelWord(s.Chart.Level) })
	v.Int("lanes", "how many lanes there are", func() int { return s.Chart.Lanes })
	v.Flag("piano", "whether the lanes are a piano's keys", func() bool { return s.Chart.Piano() })
	v.Number("length", "the song's length at its written speed, in seconds", func() float64 { return s.Span.Length().Seconds() })
	v.Number("speed", "how fast the song is played; 1 is as written", func() float64 { return s.Speed })
	v.Flag("off-speed", "whether the speed is other than as written", func() bool { return s.Speed != 1 })
	v.Int("transposition", "the semitones by which the song is moved from its own key", func() int { return s.Song.Transposition })
	v.Int("shuffle", "the seed by which the lanes are shuffled, or 0", func() int { return int(s.Modifiers().Shuffle) })
	v.Flag("no-holds", "whether holds are played as taps", func() bool { return s.Modifiers().NoHolds })
	v.Word("modifiers", "which of those two are on, to follow the level's name", func() string { return ModifiersWord(s.Modifiers()) })
	v.Flag("wait", "whether the music waits for each row", func() bool { return pass().Wait })
	v.Flag("replay", "whether it is a replay", func() bool { return s.Script != nil })
	v.Flag("auto", "whether the game plays by itself", func() bool { return pass().Auto })
}

// ModifiersWord returns the key of the message that names some modifiers after a level, or "" for none.
func ModifiersWord(m session.Modifiers) string {
	switch {
	case m.Shuffle != 0 && m.NoHolds:
		return "modifiers.both"
	case m.Shuffle != 0:
		return "modifiers.shuffled"
	case m.NoHolds:
		return "modifiers.no-holds"
	}
	return ""
}

// DescribeTally offers the totals of a play.
func DescribeTally(v *scene.View, tally func() judge.Tally) {
	v.Int("score", "the score, up to 1,000,000", func() int { return tally().Score() })
	v.Number("accuracy", "the accuracy, from 0 to 1", func() float64 { return tally().Accuracy() })
	describe.Grade(v, "grade", "the letter that this accuracy earns", func() float64 { return tally().Accuracy() })
	v.Int("max-combo", "the longest run of hits", func() int { return tally().MaxCombo })
	v.Int("count.wrong", "how many wrong notes were played", func() int { return tally().Wrong })
	v.Int("count.released-early", "how many holds were released too soon", func() int { return tally().EarlyReleases })
	v.Int("count.released-late", "how many holds were released too late", func() int { return tally().LateReleases })
	for _, j := range judge.Judgements {
		v.Int("count."+j.String(), "how many notes were judged "+j.String(), func() int { return tally().Counts[j] })
	}
}

// DescribeBest offers a personal best under a name. The best is nil while there is none.
func DescribeBest(v *scene.View, name string, best func() *profile.Play) {
	totals := func() judge.Totals {
		if play := best(); play != nil {
			return play.Totals
		}
		return judge.Totals{}
	}
	v.Flag(name, "whether there is a personal best", func() bool { return best() != nil })
	v.Int(name+".score", "the score of the personal best", func() int { return totals().Score })
	v.Number(name+".accuracy", "the accuracy of the personal best, from 0 to 1", func() float64 { return totals().Accuracy })
	describe.Grade(v, name+".grade", "the grade of the personal best", func() float64 { return totals().Accuracy })
}
