package play

import (
	"fmt"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin/scene"
)

func init() {
	registerScreen(&setup{}, func(g *Game, s Session) { g.Push(newSetup(g, s.Song, library.Parts(s.Song))) })
}

// setup is where the player chooses a song's part, lanes and level.
type setup struct {
	game    *Game
	menu    menu
	parts   []chart.Part
	part    int
	lanes   int
	charts  []chart.Chart // of that part in those lanes; levels that come out the same are one
	level   int
	session Session
	density []float64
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
	s := &setup{game: g, parts: parts, lanes: library.DefaultLanes, session: Session{Song: song, Chart: chart.Chart{Level: chart.Normal}}}
	s.menu = newMenu(
		item{label: "setup.start", act: func() { g.Play(s.session) }},
		item{label: "setup.part", value: func() value { return textValue(s.session.Part.Name) }, adjust: func(steps int) {
			s.part = wrap(s.part+steps, len(s.parts))
			s.arrange()
		}},
		item{label: "setup.lanes", value: func() value { return numberValue(s.session.Chart.Lanes) }, adjust: func(steps int) {
			s.lanes = 1 + wrap(s.lanes-1+steps, chart.MaxLanes)
			s.arrange()
		}},
		item{label: "setup.level", value: func() value { return value{word: levelWord(s.session.Chart.Level)} }, adjust: func(steps int) {
			s.choose(wrap(s.level+steps, len(s.charts)))
		}},
		item{label: "setup.watch", act: func() {
			watched := s.session
			watched.Auto = true
			g.Play(watched)
		}},
	)
	s.arrange()
	return s
}

// arrange makes the charts of the chosen part and lanes, and keeps to the chosen level or the nearest below.
func (s *setup) arrange() {
	all := library.Charts(s.session.Song, s.parts[s.part], s.lanes)
	wanted := max(0, slices.IndexFunc(all, func(c chart.Chart) bool { return c.Level == s.session.Chart.Level }))
	same := func(a, b chart.Chart) bool { return slices.Equal(a.Notes, b.Notes) }
	s.charts = slices.CompactFunc(slices.Clone(all), same)
	s.choose(slices.IndexFunc(s.charts, func(c chart.Chart) bool { return same(c, all[wanted]) }))
}

func (s *setup) choose(level int) {
	s.level, s.session = level, sessionOf(s.session.Song, s.parts[s.part], s.charts[level])
	s.density = density(s.session.Chart, s.session.Song.Length)
}

func (s *setup) Describe(v *scene.View) {
	v.Scene = "setup"
	s.session.describe(v)
	s.menu.describe(v)
	v.Int("notes", "how many notes the chart has", func() int { return len(s.session.Chart.Notes) })
	v.Number("bpm", "the song's first tempo", func() float64 { return s.session.Song.Grid.Tempos[0].BPM() })
	v.Series("density", "how busy the chart is along the song, from 0 to 1", func() []float64 { return s.density })
	v.Hints(hints(hint("up down", "hint.choose"), hint("left right", "hint.change"), hint("enter", "hint.select"), hint("escape", "hint.back")))
}

func (s *setup) Handle(e input.Event) {
	if !s.menu.handle(s.game, e) {
		s.game.back(s, e)
	}
}

func (s *setup) Update(time.Duration) {}
