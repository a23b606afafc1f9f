package play

import (
	"image"
	"path/filepath"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/skin/scene"
)

func init() {
	registerScreen(&setup{}, func(g *Game, s Session) {
		d, _ := detailsOf(s.Song, g.player()) // a session's song has notes
		sample := newSetup(g, d)
		g.Push(sample)
		sample.best, sample.mastery = best{profile.Play{Record: sampleResult(s).Replay().Record}, true}, 0.6
	})
}

// setup is where the player chooses a song's part, lanes and level.
type setup struct {
	survey
	game *Game
	song chart.Hash
	art  *image.NRGBA
	menu menu
}

// survey is a choice of chart, and what is said about it.
type survey struct {
	choosing
	density         []float64
	rating, mastery float64
	best            best
}

// OpenSetup pushes the set-up screen of a song.
func (g *Game) OpenSetup(song *chart.Song) error {
	d, err := detailsOf(song, g.player())
	if err == nil {
		g.Push(newSetup(g, d))
	}
	return err
}

// openSong goes to the set-up of the song that read gives, or says why it cannot.
func (g *Game) openSong(read func() (details, error)) {
	var opened *setup
	g.prepare(func() {
		if d, err := read(); err != nil {
			g.Fail("notice.unopened", err)
		} else {
			opened = newSetup(g, d)
		}
	}, func() {
		if opened != nil {
			g.Push(opened)
		}
	})
}

func newSetup(g *Game, d details) *setup {
	song := d.session.Song
	if len(song.Problems) > 0 {
		first := song.Problems[0]
		first.File = filepath.Base(first.File) // a whole path would leave no room for the fault
		g.Notify("notice.repaired", first.Error())
	}
	s := &setup{game: g, song: song.ID(), art: d.art}
	s.show(s.surveyOf(d.choosing))
	return s
}

// items returns the menu's rows, of which piano lanes have one more.
func (s *setup) items() []item {
	g := s.game
	items := []item{
		{label: "setup.start", act: func() { g.Play(s.session) }},
		{label: "setup.practise", act: func() { g.Practise(s.session) }},
		{label: "setup.part", value: func() value { return textValue(s.session.Part.Name) }, adjust: s.adjusting((*choosing).stepPart)},
		{label: "setup.lanes", value: s.lanesValue, adjust: s.adjusting((*choosing).stepLanes)},
		{label: "setup.level", value: func() value { return value{word: levelWord(s.session.Chart.Level)} }, adjust: s.adjusting((*choosing).stepLevel)},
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
		item{label: "setup.scores", act: func() {
			g.open(nil, func() State { return newScores(g, s.session, g.Store.Plays(s.song)) })
		}},
	)
}

func (s *setup) lanesValue() value {
	if s.session.Chart.Piano() {
		return value{word: "piano.lanes"}
	}
	return numberValue(s.session.Chart.Lanes)
}

// adjusting returns what takes a step, remembers the choice and shows its chart.
func (s *setup) adjusting(step func(*choosing, int)) func(int) {
	return func(steps int) {
		s.change(func(c *choosing) {
			step(c, steps)
			s.game.Store.Prefer(s.song, c.remember)
		})
	}
}

// Shown takes up what a play or the piano's set-up may have changed.
func (s *setup) Shown() {
	s.change(func(c *choosing) { c.setHands(handsOf(s.game.Store.Preferences(s.song))) })
}

func (s *setup) change(how func(*choosing)) {
	next := s.survey
	s.game.prepare(func() {
		how(&next.choosing)
		next = s.surveyOf(next.choosing)
	}, func() { s.show(next) })
}

func (s *setup) surveyOf(c choosing) survey {
	g := s.game
	c.session = g.player().fitted(c.session)
	chosen := c.session.Chart
	return survey{
		choosing: c, density: density(chosen, c.session.Song.Length), rating: arrange.Rating(chosen),
		mastery: masteryOf(c.session, g.Store.Attempts(profile.KeyOf(s.song, chosen))), best: g.player().bestOf(s.song, c.session),
	}
}

func (s *setup) show(next survey) {
	s.survey = next
	s.menu.items = s.items()
	s.menu.Count = len(s.menu.items)
}

func (s *setup) Describe(v *scene.View) {
	v.Scene = "setup"
	s.session.describe(v)
	s.menu.describe(v)
	v.Picture("art", "the song's cover, if it has one", func() *image.NRGBA { return s.art })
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
