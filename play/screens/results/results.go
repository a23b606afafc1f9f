// Package results has the screen that shows how a play went, and offers what to do next.
// It does not know how a song is played: the screen that opens it passes in the actions.
package results

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/internal/describe"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/play/screens/internal/graph"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/play/view"
	"github.com/stavefall/stavefall/skin/scene"
)

// The shortcuts that have a button of their own on a gamepad.
var (
	saveTakeKeys = menu.Shortcut{"s", "gamepad-x"}
	retryKeys    = menu.Shortcut{"r", RetryKey, "gamepad-y"}
)

type results struct {
	game    *play.Game
	result  session.Result
	actions Actions

	rating    float64 // of the notes that were played, at their speed
	histogram []float64
	along     []float64
	timing    judge.Timing
	solos     string

	history   history
	timings   timings
	mistakes  mistakes
	weakSpots weakSpots
	offer     offer

	row     buttonRow
	onGraph bool // the arrows and Enter work on the mistakes, and not on the buttons
}

// New returns the results screen of a play. It only keeps the game for later, so it may be called on any goroutine.
func New(g *play.Game, result session.Result, player Player, actions Actions) play.State {
	r := &results{
		game:      g,
		result:    result,
		actions:   actions,
		rating:    arrange.RatingAt(result.Judge.Chart(), result.Speed),
		histogram: graph.Histogram(result),
		along:     graph.AccuracyAlong(result),
		timing:    judge.TimingOf(slices.Values(result.Judge.Hits())),
		solos:     percentagesOf(result.Judge.Solos()),
		history:   newHistory(result, player),
		timings:   newTimings(result.Judge, player.Mirror),
		mistakes:  newMistakes(result),
		weakSpots: newWeakSpots(result),
		offer:     newOffer(g, result),
	}
	r.row = newButtonRow(r.buttons())
	return r
}

func (r *results) Describe(v *scene.View) {
	v.Scene = "results"
	tally := func() judge.Tally { return r.result.Judge.Tally() }
	view.DescribeSession(v, &r.result.Session)
	view.DescribeTally(v, tally)
	v.Number("rating", "how hard the notes that were played are at that speed", func() float64 { return r.rating })
	v.Flag("full-combo", "whether nothing was missed", func() bool { return tally().Combo == tally().Notes+tally().Wrong })
	v.Series("histogram", "how many presses fell at each timing error, from the earliest to the latest, scaled from 0 to 1",
		func() []float64 { return r.histogram })
	v.Series("along", "the accuracy at each point of the song", func() []float64 { return r.along })
	v.Number("mean", "how late the presses were on average, in milliseconds", func() float64 { return describe.Milliseconds(r.timing.Mean) })
	v.Number("spread", "the standard deviation of the presses' timing, in milliseconds",
		func() float64 { return describe.Milliseconds(r.timing.Spread) })
	v.Int("mines", "how many mines the chart has", func() int { return tally().Mines })
	v.Int("count.mines", "how many of them went off", func() int { return tally().Exploded })
	v.Text("solos", "the percentage of each solo's notes that were hit, if the chart has any", func() string { return r.solos })
	r.history.describe(v)
	r.timings.describe(v)
	r.mistakes.describe(v)
	v.Flag("on-graph", "whether the arrows move among the mistakes, and not among the buttons", func() bool { return r.onGraph })
	r.weakSpots.describe(v)
	r.offer.describe(v)
	r.row.describe(v)
	var hints []scene.Hint
	v.Hints(func() []scene.Hint {
		hints = r.appendHints(hints[:0])
		return hints
	})
}

func (r *results) appendHints(hints []scene.Hint) []scene.Hint {
	if r.onGraph {
		return append(hints, menu.Hint("enter", "hint.watch-from-here"), menu.Hint("left right", "hint.mistake"), menu.Hint("down", "hint.back"))
	}
	hints = append(hints, menu.Hint("enter", r.row.buttons[r.row.list.Selected].label), menu.Hint("left right", "hint.choose"))
	if r.canWatchMistakes() {
		hints = append(hints, menu.Hint("up", "hint.pick-mistake"))
	}
	if r.actions.SaveTake != nil {
		hints = append(hints, saveTakeKeys.Hint("hint.save-take"))
	}
	return hints
}

func (r *results) Handle(e input.Event) {
	switch {
	case r.handleGraph(e), r.offer.handle(e), menu.Back(r.game, r, e):
	case r.weakSpots.selects(e) && r.actions.Drill != nil:
		r.game.Sound("accept")
		r.actions.Drill(r, r.weakSpots.selected())
	case r.row.handle(r.game, e):
	case e.Is(saveTakeKeys...) && r.actions.SaveTake != nil:
		r.actions.SaveTake()
	}
}

// ButtonFor implements play.ButtonNamer.
func (*results) ButtonFor(key input.Key) input.Key {
	return menu.ButtonAmong([]menu.Shortcut{saveTakeKeys, retryKeys}, key)
}

// handleGraph reports whether an event picks a mistake or watches the replay from one, and does that if so.
func (r *results) handleGraph(e input.Event) bool {
	g := r.game
	m := &r.mistakes
	steps := menu.Steps(e, input.Left, input.Right)
	switch {
	case !r.canWatchMistakes():
		return false
	case e.Is(graphKey):
		m.followPointer(g)
		r.watchMistake()
	case e.Is(input.Up, input.Down):
		g.Sound("move")
		r.onGraph = !r.onGraph
	case !r.onGraph:
		return false
	case steps != 0:
		g.Sound("move")
		m.picked = menu.Wrap(m.picked+steps, len(m.all))
	case e.Is(input.Enter):
		r.watchMistake()
	default:
		return false
	}
	return true
}

func (r *results) canWatchMistakes() bool { return r.actions.Watch != nil && len(r.mistakes.all) > 0 }

func (r *results) watchMistake() {
	r.game.Sound("accept")
	r.actions.Watch(r.mistakes.current().at)
}

func (r *results) Update(time.Duration) { r.mistakes.followPointer(r.game) }

// percentagesOf lists how much of each solo was hit. It rounds down, so that 100% means every note.
func percentagesOf(solos []judge.Phrase) string {
	percentages := make([]string, len(solos))
	for i, solo := range solos {
		percentages[i] = fmt.Sprint(100*solo.Hits/solo.Notes, "%")
	}
	return strings.Join(percentages, ", ")
}
