package play

import (
	"fmt"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/skin/scene"
)

func init() {
	registerScreen(&setup{}, func(g *Game, s Session) {
		sample := newSetup(g, s.Song, library.Parts(s.Song))
		g.Push(sample)
		sample.best, sample.mastery = best{profile.Play{Record: sampleResult(s).Replay().Record}, true}, 0.6
	})
}

// setup is where the player chooses a song's part, lanes and level.
type setup struct {
	choosing
	game *Game
	song chart.Hash
	menu menu

	density         []float64
	rating, mastery float64
	best            best
}

// OpenSetup pushes the set-up screen of a song.
func (g *Game) OpenSetup(song *chart.Song) error {
	parts := library.Parts(song)
	if len(parts) == 0 {
		return fmt.Errorf("%s: %w", song.Title, library.ErrNoNotes)
	}
	if len(song.Problems) > 0 {
		g.Notify("notice.repaired", song.Problems[0].Error())
	}
	g.Push(newSetup(g, song, parts))
	return nil
}

func newSetup(g *Game, song *chart.Song, parts []chart.Part) *setup {
	s := &setup{game: g, song: song.ID()}
	s.choosing = newChoosing(song, parts, g.Store.Preferences(s.song))
	return s
}

// items returns the menu's rows, of which piano lanes have one more.
func (s *setup) items() []item {
	g := s.game
	items := []item{
		{label: "setup.start", act: func() { g.Play(s.session) }},
		{label: "setup.practise", act: func() { g.Practise(s.session) }},
		{label: "setup.part", value: func() value { return textValue(s.session.Part.Name) }, adjust: s.adjusting(s.stepPart)},
		{label: "setup.lanes", value: s.lanesValue, adjust: s.adjusting(s.stepLanes)},
		{label: "setup.level", value: func() value { return value{word: levelWord(s.session.Chart.Level)} }, adjust: s.adjusting(s.stepLevel)},
	}
	if s.session.Chart.Piano() {
		items = append(items, g.pianoItem(&s.session))
	}
	return append(items,
		item{label: "setup.watch", act: func() {
			watched := s.session
			watched.Auto = true
			g.Play(watched)
		}},
		item{label: "setup.scores", act: func() { g.Push(newScores(g, s.session, g.Store.Plays(s.song))) }},
	)
}

func (s *setup) lanesValue() value {
	if s.session.Chart.Piano() {
		return value{word: "piano.lanes"}
	}
	return numberValue(s.session.Chart.Lanes)
}

// adjusting returns what takes a step, remembers the choice and shows its chart.
func (s *setup) adjusting(step func(int)) func(int) {
	return func(steps int) {
		step(steps)
		s.game.Store.Prefer(s.song, s.remember)
		s.Shown()
	}
}

// Shown works out what is said about the chart, which a play may have changed.
func (s *setup) Shown() {
	s.setHands(handsOf(s.game.Store.Preferences(s.song)))
	s.session = s.game.fitted(s.session)
	s.menu.items = s.items()
	s.menu.Count = len(s.menu.items)
	c := s.session.Chart
	s.density, s.rating = density(c, s.session.Song.Length), arrange.Rating(c)
	s.best, s.mastery = s.game.bestOf(s.song, s.session), masteryOf(s.session, s.game.Store.Attempts(profile.KeyOf(s.song, c)))
}

func (s *setup) Describe(v *scene.View) {
	v.Scene = "setup"
	s.session.describe(v)
	s.menu.describe(v)
	v.Int("notes", "how many notes the chart has", func() int { return len(s.session.Chart.Notes) })
	v.Number("bpm", "the song's first tempo", func() float64 { return s.session.Song.Grid.Tempos[0].BPM() })
	v.Number("rating", "how hard the chart is, from about 1 to 10", func() float64 { return s.rating })
	v.Number("mastery", "how much of it has been mastered, from 0 to 1", func() float64 { return s.mastery })
	v.Series("density", "how busy the chart is along the song, from 0 to 1", func() []float64 { return s.density })
	describeBest(v, "best", func() *best { return &s.best })
	v.Hints(hints(hint("up down", "hint.choose"), hint("left right", "hint.change"), hint("enter", "hint.select"), hint("escape", "hint.back")))
}

func (s *setup) Handle(e input.Event) {
	if !s.menu.handle(s.game, e) {
		s.game.back(s, e)
	}
}

func (s *setup) Update(time.Duration) {}
