package play

import (
	"time"

	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin/scene"
)

// drillKey starts the coach wherever it can be started.
const drillKey = input.Tab

// passageKeys each drill one of the weakest passages.
var passageKeys = []input.Key{"1", "2", "3"}

// weakest is the passages that went worst in one play, each a key away from a drill.
type weakest struct {
	scene.List
	game     *Game
	session  Session
	passages []coach.WeakSpot
}

func newWeakest(g *Game, result Result) weakest {
	w := weakest{game: g, session: result.Session}
	if !result.Auto && !result.Wait {
		w.passages = coach.WeakSpots(result.Song.Grid, result.Chart, result.Judge, len(passageKeys))
	}
	w.Count = len(w.passages)
	return w
}

func (w *weakest) describe(v *scene.View) {
	row := func() coach.WeakSpot {
		if w.Count == 0 {
			return coach.WeakSpot{}
		}
		return w.passages[w.Row()]
	}
	v.List("weak", "the passages that went worst, the weakest first", &w.List)
	v.Text("weak.key", "the key that drills it", func() string { return string(passageKeys[w.Row()]) })
	v.Word("weak.bars", "which bars it is", func() string { return barsWord(row().Bars, "weak.bar", "weak.bars") })
	v.Int("weak.first", "its first bar", func() int { return row().First })
	v.Int("weak.last", "its last bar", func() int { return row().Last })
	v.Text("weak.section", "the section that it lies in", func() string {
		return sectionAt(w.session.Song, w.session.Song.Grid.BarTime(row().First))
	})
	v.Number("weak.accuracy", "the accuracy of its worst bar in this play", func() float64 { return row().Accuracy })
}

// handle reports whether the event starts a drill, which then takes the place of a state.
func (w *weakest) handle(state State, e input.Event) bool {
	for i, key := range passageKeys[:w.Count] {
		if e.Is(key) {
			w.Selected, e.Key = i, drillKey
		}
	}
	if e.Is(drillKey) {
		w.drill(state)
	}
	return e.Is(drillKey)
}

// drill starts the coach on the selected passage or, where nothing went wrong, on its own choice.
func (w *weakest) drill(state State) {
	w.game.Sound("accept")
	w.game.open(state, func() State {
		p := newPractice(w.game, w.session)
		if w.Count > 0 {
			p.follow(p.coach.DrillOn(w.passages[w.Selected].Passage))
		} else {
			p.follow(p.coach.Drill(time.Now()))
		}
		return p
	})
}

// barsWord picks the message for one bar or for several.
func barsWord(bars coach.Bars, one, several string) string {
	if bars.First == bars.Last {
		return one
	}
	return several
}
