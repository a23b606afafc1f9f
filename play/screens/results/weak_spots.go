package results

import (
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/internal/describe"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/skin/scene"
)

// DrillKey starts the coach, on every screen where it can be started.
const DrillKey = input.Tab

// passageKeys each start a drill on one of the weak spots.
var passageKeys = []input.Key{"1", "2", "3"}

// weakSpots is the list of the passages that went worst.
type weakSpots struct {
	list  scene.List
	song  *chart.Song
	spots []coach.WeakSpot
}

func newWeakSpots(result session.Result) weakSpots {
	spots := result.WeakSpots(len(passageKeys))
	return weakSpots{list: scene.List{Count: len(spots)}, song: result.Song, spots: spots}
}

// selects reports whether an event is the key of one of the weak spots, and selects that one if so.
func (w *weakSpots) selects(e input.Event) bool {
	row := slices.IndexFunc(passageKeys[:len(w.spots)], func(key input.Key) bool { return e.Is(key) })
	if row >= 0 {
		w.list.Selected = row
	}
	return row >= 0
}

// selected returns the passage to drill, or nil if there is no weak spot.
func (w *weakSpots) selected() *coach.Passage {
	if len(w.spots) == 0 {
		return nil
	}
	return &w.spots[w.list.Selected].Passage
}

func (w *weakSpots) describe(v *scene.View) {
	row := func() coach.WeakSpot {
		if len(w.spots) == 0 {
			return coach.WeakSpot{}
		}
		return w.spots[w.list.Row()]
	}
	v.List("weak", "the passages that went worst, the weakest first", &w.list)
	v.Text("weak.key", "the key that drills the passage", func() string { return string(passageKeys[w.list.Row()]) })
	v.Word("weak.bars", "the passage's bars, in words",
		func() string { return describe.BarsWord(row().Bars, "weak.bar", "weak.bars") })
	song := func() *chart.Song { return w.song }
	describe.Bar(v, "weak.first", "the passage's first bar", song, func() int { return row().First })
	describe.Bar(v, "weak.last", "the passage's last bar", song, func() int { return row().Last })
	v.Text("weak.section", "the section that the passage lies in",
		func() string { return describe.SectionAt(w.song, w.song.Grid.BarTime(row().First)) })
	v.Number("weak.accuracy", "the accuracy of the passage's worst bar in this play", func() float64 { return row().Accuracy })
}
