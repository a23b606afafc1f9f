package songs

import (
	"errors"
	"image"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/screens/internal/graph"
	"github.com/stavefall/stavefall/play/screens/results"
	"github.com/stavefall/stavefall/play/screens/stage"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/play/view"
	"github.com/stavefall/stavefall/skin/scene"
)

// setup is the screen on which the player chooses a song's part, lanes, level or rating, speed and modifiers.
type setup struct {
	game   *play.Game
	song   chart.Hash
	cover  *image.NRGBA
	facts  view.Facts
	keys   transpositions
	chosen chosenChart
	menu   menu.Menu
	page   setupPage
	slider ratingSlider
	next   *results.Next       // the song that follows in the list, or nil
	stale  bool                // another screen has been on top, and may have changed the scores, the hands or the corrections
	left   profile.Preferences // the song's, when that screen opened
}

// chosenChart is a choice of chart, fitted to the player, and what is shown about it.
type chosenChart struct {
	chooser
	stats   levelDetails
	earlier *profile.Play // the best from when the chart had other notes; nil if there is none
	density []float64
}

// OpenSetup reads the song at a path and pushes its set-up screen, or tells the player why it cannot.
func OpenSetup(g *play.Game, path string) {
	reader := newSongReader(g, path, library.Choice{})
	openSetup(g, reader, reader.cancel, nil)
}

// openSetup is OpenSetup for a song that may be being read already. It calls cancel if the player stops waiting.
func openSetup(g *play.Game, reader *songReader, cancel func(), next *results.Next) {
	player := stage.PlayerOf(g)
	build := func() (*setup, error) {
		d, err := reader.read()
		if err != nil {
			return nil, err
		}
		return newSetup(g, d, player), nil
	}
	play.Prepare(g, build, func(s *setup, err error) {
		switch {
		case errors.Is(err, play.ErrCancelled):
			cancel()
		case err != nil:
			g.Fail("notice.unopened", err)
		default:
			s.next = startingInPlaceOf(s, next)
			s.push()
		}
	})
}

// newSetup may be called on any goroutine.
func newSetup(g *play.Game, d details, player session.Player) *setup {
	s := &setup{game: g, song: d.id, cover: d.cover}
	s.keys.lowest, s.keys.highest, s.keys.err = d.song.TranspositionRange()
	s.setChosen(fitChosen(d.id, d.chooser, player))
	s.facts = view.FactsOf(s.chosen.session.Song)
	return s
}

func (s *setup) push() {
	if problems := s.chosen.song.Problems; len(problems) > 0 {
		stage.ReportProblem(s.game, "notice.repaired", problems[0])
	}
	s.game.Push(s)
}

// fitChosen fits the chosen chart to a player, and works out what is shown about it.
func fitChosen(song chart.Hash, c chooser, player session.Player) chosenChart {
	transposed, err := c.session.Transposed(c.transposition)
	if err != nil { // the song has been given a recording since it was last transposed
		c.transposition = 0
	}
	c.session = player.Fit(c.modifiers.applyTo(transposed))
	return chosenChart{
		chooser: c,
		stats:   levelDetailsOf(song, c.session, player),
		earlier: player.EarlierBest(song, c.session),
		density: graph.Density(c.session),
	}
}

func (s *setup) setChosen(chosen chosenChart) {
	s.chosen = chosen
	s.menu.SetItems(s.items()...)
	s.slider.outdated = true
	s.arrangeInBackground()
}

// practise opens practice as it was left. The chosen session keeps its own bars and speed, for an ordinary play.
func (s *setup) practise() {
	stage.Practise(s.game, s.chosen.session.AsLeft(s.game.Store.Preferences(s.song).Desk))
}

func (s *setup) watch() {
	watched := s.chosen.session
	watched.Auto = true
	stage.Play(s.game, watched, nil)
}

// adjuster returns a row's Adjust, which takes a step and remembers the choice.
func (s *setup) adjuster(step func(*chooser, int)) func(int) {
	return func(steps int) {
		remember := func() { s.chosen.save(s.game.Store, s.song) }
		s.change(func(c *chooser) { step(c, steps) }, remember)
	}
}

// change edits a copy of the chooser in the background, and then shows its chart and calls done.
func (s *setup) change(edit func(*chooser), done func()) {
	next := s.chosen.chooser
	facts := s.facts
	song := s.song
	player := stage.PlayerOf(s.game)
	work := func() (chosenChart, error) {
		before := next
		edit(&next)
		chosen := fitChosen(song, next, player)
		if next.song != before.song || next.transposition != before.transposition {
			facts = view.FactsOf(chosen.session.Song)
		}
		return chosen, nil
	}
	play.Prepare(s.game, work, func(chosen chosenChart, err error) {
		if err != nil {
			s.game.Fail("notice.unopened", err)
			return
		}
		s.facts = facts
		s.setChosen(chosen)
		done()
	})
}

// Hidden implements play.Hider.
func (s *setup) Hidden() {
	s.closePage()
	s.stale = true
	s.left = s.game.Store.Preferences(s.song)
}

// Shown takes up what a play, its results, the piano's set-up or a correction may have changed.
// Shuffled lanes get a new order for the next play.
func (s *setup) Shown() {
	if !s.stale {
		return
	}
	preferences := s.game.Store.Preferences(s.song)
	kit := s.game.Devices.Drumming
	left := s.left
	follow := func(c *chooser) {
		c.follow(preferences, kit)
		if preferences.Level != left.Level && preferences.Level != c.session.Chart.Level {
			c.level = preferences.Level
			c.arrange(nil)
		}
		if preferences.Speed != left.Speed {
			c.modifiers.speed = speedOf(preferences)
		}
		c.modifiers.setShuffled(c.modifiers.shuffled())
	}
	s.change(follow, func() { s.stale = false })
}

func (s *setup) Describe(v *scene.View) {
	v.Scene = "setup"
	chosen := &s.chosen
	view.DescribeSession(v, &chosen.session)
	s.menu.Describe(v)
	v.Picture("art", "the song's cover, if it has one", func() *image.NRGBA { return s.cover })
	v.Int("notes", "how many notes the chart has", func() int { return len(chosen.session.Chart.Notes) })
	s.facts.Describe(v, func() time.Duration { return 0 })
	v.Number("length-at-speed", "how long the song takes at the chosen speed, in seconds", func() float64 {
		return chosen.session.Span.Length().Seconds() / chosen.session.Speed
	})
	v.Number("bpm-at-speed", "its usual tempo at that speed", func() float64 { return s.facts.BPM * chosen.session.Speed })
	v.Number("rating", "how hard the chart is at its speed, from about 1 to over 10", func() float64 { return chosen.stats.rating })
	v.Number("mastery", "how much of the chart has been mastered, from 0 to 1", func() float64 { return chosen.stats.mastery })
	v.Series("density", "how busy the chart is along the song, from 0 to 1", func() []float64 { return chosen.density })
	view.DescribeBest(v, "best", func() *profile.Play { return chosen.stats.best })
	v.Int("earlier-best", "the best score from when the chart had other notes, or 0", func() int {
		if chosen.earlier == nil {
			return 0
		}
		return chosen.earlier.Score
	})
	v.Word("rating.remark", "what there is to say about the rating that was asked for, if anything", s.ratingRemark)
	v.Hints(s.menu.Hints(menu.BackHint))
}

func (s *setup) Handle(e input.Event) {
	switch {
	case s.menu.Handle(s.game, e), menu.DismissesNotice(s.game, e):
	case e.Is(input.Escape) && s.page.items != nil:
		s.game.Sound("back")
		s.closePage()
	default:
		menu.Back(s.game, s, e)
	}
}

func (s *setup) Update(time.Duration) {}
