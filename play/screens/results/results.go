// Package results has the screen that shows how a play went, and offers what to do next.
// It does not know how a song is played: the screen that opens it passes in the actions.
package results

import (
	"math"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/internal/describe"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/screens/internal/graph"
	"github.com/stavefall/stavefall/play/screens/internal/sample"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/play/view"
	"github.com/stavefall/stavefall/skin/scene"
)

// Screen is this package's row in the table of screens.
var Screen = sample.Screen{Blank: &results{}, Show: func(g *play.Game, s session.Session) {
	g.Push(New(g, sample.Result(s), sample.Plays(s), Actions{SaveTake: func() {}}))
}}

// Actions are the ways on from the results. Each is given the screen, to replace. A nil action does nothing.
type Actions struct {
	Retry func(from play.State)
	// Drill starts the coach on a passage, which is nil if no passage went badly.
	Drill func(from play.State, passage *coach.Passage)
	// SaveTake saves what was played as a MIDI file. It is offered only if it is set.
	SaveTake func()
	// Next is the song that follows this one, or nil if none does.
	Next *Next
}

// Next is the song that the song list has lined up: the next of "For you", of a collection, or of the list as it stood.
type Next struct {
	Title string
	// Start plays it at once, without set-up, in place of the given screen.
	Start func(from play.State)
}

type results struct {
	game    *play.Game
	result  session.Result
	actions Actions

	rating    float64 // of the notes that were played, at their speed
	histogram []float64
	along     []float64
	mean      float64 // of the hits' offsets, in milliseconds
	spread    float64 // their standard deviation

	history   history
	weakSpots weakSpots
	offer     offer
}

// New returns the results screen of a play. Earlier is the song's plays before this one, the oldest first.
// It only keeps the game for later, so it may be called on any goroutine.
func New(g *play.Game, result session.Result, earlier []profile.Play, actions Actions) play.State {
	r := &results{
		game:      g,
		result:    result,
		actions:   actions,
		rating:    arrange.RatingAt(result.Judge.Chart(), result.Speed),
		histogram: graph.Histogram(result),
		along:     graph.AccuracyAlong(result),
		history:   newHistory(result, earlier),
		weakSpots: newWeakSpots(result),
		offer:     newOffer(g, result),
	}
	r.mean, r.spread = meanAndSpread(result.Judge.Hits())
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
	v.Number("mean", "how late the presses were on average, in milliseconds", func() float64 { return r.mean })
	v.Number("spread", "the standard deviation of the presses' timing, in milliseconds", func() float64 { return r.spread })
	r.history.describe(v)
	r.weakSpots.describe(v)
	r.offer.describe(v)
	hints := []scene.Hint{menu.Hint("enter", "hint.continue"), menu.Hint("r", "hint.retry"), menu.Hint(string(DrillKey), "hint.drill")}
	withTake := append(slices.Clone(hints), menu.Hint("s", "hint.save-take"))
	v.Hints(func() []scene.Hint {
		if r.actions.SaveTake != nil {
			return withTake
		}
		return hints
	})
}

func (r *results) Handle(e input.Event) {
	passage, drill := r.weakSpots.choose(e)
	switch {
	case drill && r.actions.Drill != nil:
		r.game.Sound("accept")
		r.actions.Drill(r, passage)
	case r.offer.handle(e), menu.Back(r.game, r, e):
	case e.Is("r") && r.actions.Retry != nil:
		r.actions.Retry(r)
	case e.Is("s", "gamepad-x") && r.actions.SaveTake != nil:
		r.actions.SaveTake()
	case e.Is(input.Enter):
		r.game.Sound("back")
		r.game.Close(r)
	}
}

func (r *results) Update(time.Duration) {}

// meanAndSpread returns the mean and the standard deviation of how late the hits were, in milliseconds.
func meanAndSpread(hits []judge.Hit) (mean, spread float64) {
	var count, sum, squares float64
	for _, hit := range hits {
		if hit.Head.Judgement != judge.Miss {
			off := describe.Milliseconds(hit.Head.Off)
			count++
			sum += off
			squares += off * off
		}
	}
	count = max(count, 1)
	mean = sum / count
	return mean, math.Sqrt(max(0, squares/count-mean*mean))
}
