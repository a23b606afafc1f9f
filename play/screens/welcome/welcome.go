// Package welcome has the screen that takes a newcomer through their keys, a calibration and one easy song.
// It does not know who is a newcomer, or which screen lies under it.
package welcome

import (
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/screens/internal/sample"
	"github.com/stavefall/stavefall/play/screens/results"
	"github.com/stavefall/stavefall/play/screens/settings"
	"github.com/stavefall/stavefall/play/screens/stage"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/skin/scene"
)

// firstSong is the embedded song that most newcomers know already.
const firstSong = "ode-to-joy"

// The steps, in order.
const (
	keysStep = iota
	timingStep
	songStep
)

var stepNames = []string{keysStep: "keys", timingStep: "timing", songStep: "song"}

// Screen is this package's row in the table of screens.
var Screen = sample.Screen{Blank: &welcome{}, Show: func(g *play.Game, _ session.Session) { Open(g, nil, func() {}) }}

type welcome struct {
	game   *play.Game
	next   *results.Next
	done   func()
	step   int
	steps  scene.List
	menu   menu.Menu
	keys   laneKeys
	remark string // the key of a message about the calibration, or ""
}

// Open pushes the screen. It calls done when the player skips it or starts the song, but not if they close the game.
// The first song's results offer next, unless that is nil.
func Open(g *play.Game, next *results.Next, done func()) {
	w := &welcome{game: g, next: next, done: done, steps: scene.List{Count: len(stepNames)}, keys: laneKeys{game: g}}
	w.goTo(keysStep, "")
	g.Push(w)
}

// goTo shows a step. Enter takes its first row, so Enter alone goes through them all.
func (w *welcome) goTo(step int, remark string) {
	w.step = step
	w.steps.Selected = step
	w.remark = remark
	switch step {
	case keysStep:
		w.menu = menu.New(
			menu.Item{Label: "welcome.keep-keys", Act: func() { w.goTo(timingStep, "") }},
			menu.Item{Label: "welcome.change-keys", Act: func() { settings.OpenKeys(w.game) }},
		)
	case timingStep:
		w.menu = menu.New(
			menu.Item{Label: "welcome.calibrate", Act: func() { settings.CalibrateOnce(w.game, w.calibrated) }},
			menu.Item{Label: "welcome.calibrate-later", Act: func() { w.goTo(songStep, "") }},
		)
	case songStep:
		w.menu = menu.New(
			menu.Item{Label: "welcome.play", Act: w.playFirstSong},
			menu.Item{Label: "welcome.choose", Act: w.leave},
		)
	}
}

func (w *welcome) calibrated(steady bool) {
	if steady {
		w.goTo(songStep, "welcome.calibrated")
	} else {
		w.goTo(timingStep, "welcome.uneven")
	}
}

func (w *welcome) playFirstSong() {
	g := w.game
	open := func() (session.Session, error) { return session.Open(firstSong, library.Choice{Level: chart.Easy}) }
	play.Prepare(g, open, func(s session.Session, err error) {
		if err != nil {
			g.Fail("notice.unopened", err)
			return
		}
		w.done()
		g.Store.Carry(profile.Carried{Lanes: s.Chart.Lanes, Level: s.Chart.Level})
		stage.PlayBefore(g, w, s, w.next)
	})
}

func (w *welcome) leave() {
	w.done()
	w.game.Close(w)
}

// Shown takes up the keys, which the player may have changed.
func (w *welcome) Shown() { w.keys.load() }

func (w *welcome) Describe(v *scene.View) {
	v.Scene = "welcome"
	w.menu.Describe(v)
	w.keys.describe(v)
	v.Choice("step", "the step that the player has come to", stepNames, func() int { return w.step })
	v.List("steps", "all the steps; the selected one is that step", &w.steps)
	v.Choice("steps.name", "the row's step", stepNames, w.steps.Row)
	v.Flag("steps.done", "whether the player has passed it", func() bool { return w.steps.Row() < w.step })
	v.Word("remark", "how the calibration went, if there has been one", func() string { return w.remark })
	menu.DescribeHints(v, menu.ChooseHint, menu.SelectHint, menu.Hint("escape", "hint.skip-welcome"))
}

func (w *welcome) Handle(e input.Event) {
	triesLane := w.keys.light(e) && w.step == keysStep
	switch {
	case w.menu.Handle(w.game, e):
	case e.Is(input.Escape) && !triesLane: // a gamepad's B is one of the lanes
		w.game.Sound("back")
		w.leave()
	}
}

// ButtonFor implements play.ButtonNamer.
func (*welcome) ButtonFor(key input.Key) input.Key { return menu.StartForEscape(key) }

func (*welcome) Update(time.Duration) {}
