package play

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/skin/scene"
)

// Session is what is to be played, and how.
type Session struct {
	Song   *chart.Song
	Part   chart.Part
	Chart  chart.Chart
	Span   chart.Span // the whole song, unless bars were chosen
	Rules  judge.Rules
	Speed  float64
	Wait   bool          // the music stands still at each row until it is pressed
	Auto   bool          // the game plays by itself
	Script []judge.Input // with Auto, a replay's inputs to play in place of perfect ones

	piano pianoFit
}

// Result is a session played to its end.
type Result struct {
	Session
	Judge *judge.Judge
}

// Complete reports whether the result can be a personal best: the player's own play of the whole
// song, not in wait mode. It competes only with plays under the same rules and at the same speed.
func (r Result) Complete() bool { return !r.Auto && !r.Wait && r.Whole() }

// FullSpeed reports whether the result is complete and was never slowed.
func (r Result) FullSpeed() bool { return r.Complete() && r.Judge.Slowest() >= 1 }

// NewSession returns a session of the whole of the chosen chart, at full speed.
func NewSession(song *chart.Song, choice library.Choice) (Session, error) {
	part, chosen, err := library.Choose(song, choice)
	s := sessionOf(song, part, chosen)
	s.piano.hands = choice.Hands
	return s, err
}

func sessionOf(song *chart.Song, part chart.Part, c chart.Chart) Session {
	song = song.ForChart(c)
	return Session{Song: song, Part: part, Chart: c, Span: wholeOf(song), Rules: rulesOf(c, judge.Standard), Speed: 1}
}

// rulesOf returns a set of timing windows as they apply to a chart.
func rulesOf(c chart.Chart, timing judge.Rules) judge.Rules {
	timing.TimedReleases = !c.UntimedReleases
	return timing
}

// wholeOf returns a span that holds every note, even one of no length at the very end.
func wholeOf(song *chart.Song) chart.Span { return chart.Span{To: song.Length + 1} }

// Whole reports whether the session covers all of its song.
func (s Session) Whole() bool { return s.Span == wholeOf(s.Song) }

// WithBars returns the session cut down to the bars from first to last, counted from 1.
func (s Session) WithBars(first, last int) (Session, error) {
	grid, bars := s.Song.Grid, s.bars()
	if first > bars {
		return s, fmt.Errorf("there is no bar %d: the song has %d", first, bars)
	}
	s.Span = chart.Span{From: grid.BarTime(first), To: grid.BarTime(min(last, bars) + 1)}
	return s, nil
}

// voices returns the names of what can be muted, in the order that a Mute cue counts them.
func (s Session) voices() (names []string) {
	for _, part := range slices.Concat(s.Song.Parts, s.Song.Imported) {
		names = append(names, part.Name)
	}
	return names
}

// bars returns how many bars the song has.
func (s Session) bars() int {
	bars := s.Song.Grid.BarAt(s.Song.Length)
	if s.Song.Length <= s.Song.Grid.BarTime(bars) {
		return max(1, bars-1)
	}
	return bars
}

// Autoplay plays the session perfectly and at once.
func (s Session) Autoplay() Result {
	j := s.newJudge(s.Span.From)
	for _, in := range judge.Autoplay(j.Chart()) {
		j.Apply(in)
	}
	j.Finish()
	return Result{s, j}
}

// judged returns the part of the chart that lies in the span.
func (s Session) judged() chart.Chart { return s.Chart.Within(s.Span) }

func (s Session) newJudge(from time.Duration) *judge.Judge {
	j := judge.New(s.judged(), s.Rules)
	j.Apply(judge.Input{Time: from, Kind: judge.Speed, Speed: s.Speed})
	return j
}

// songTime returns how much of the song passes in a stretch of real time.
func (s Session) songTime(realTime time.Duration) time.Duration {
	return time.Duration(float64(realTime) * s.Speed)
}

// describe offers the values that every screen about a chart has.
func (s *Session) describe(v *scene.View) {
	v.Text("title", "the song's title", func() string { return s.Song.Title })
	v.Text("artist", "who it is by, if known", func() string { return s.Song.Artist })
	v.Text("part", "the name of the part being played", func() string { return s.Part.Name })
	v.Word("level", "the level's name", func() string { return levelWord(s.Chart.Level) })
	v.Int("lanes", "how many lanes there are", func() int { return s.Chart.Lanes })
	v.Flag("piano", "whether they are a piano's keys", func() bool { return s.Chart.Piano() })
	v.Number("length", "seconds that it lasts as written", func() float64 { return s.Span.Length().Seconds() })
	v.Number("speed", "how fast it is played; 1 is as written", func() float64 { return s.Speed })
	v.Flag("off-speed", "whether the speed is other than as written", func() bool { return s.Speed != 1 })
	v.Flag("wait", "whether the music waits for each row", func() bool { return s.Wait })
	v.Flag("replay", "whether it is a replay", func() bool { return s.Script != nil })
	v.Flag("auto", "whether the game plays by itself", func() bool { return s.Auto })
}

var levelWords = map[chart.Level]string{
	chart.Easy: "level.easy", chart.Normal: "level.normal", chart.Hard: "level.hard", chart.Expert: "level.expert",
}

// levelWord returns a level's message key. A level with a name of its own has none, and so shows as that name.
func levelWord(level chart.Level) string { return cmp.Or(levelWords[level], string(level)) }
