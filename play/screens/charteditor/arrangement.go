package charteditor

import (
	"cmp"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/chart/edit"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/menu"
)

// The densities that bars can be arranged at, besides their level's own.
const (
	densityStep  = 0.5 // in points of rating
	densitySteps = 24
)

// arrangement is how some bars are to be arranged afresh.
type arrangement struct {
	firstBar, lastBar int
	part              string // its id; empty for the chart's own
	density           int    // in steps of densityStep; 0 for each level's own
	allLevels         bool
}

// openArrangement asks how the chosen bars are to be arranged. It first lists the parts, which takes time in a long song.
func (s *editor) openArrangement() {
	s.stop()
	s.arranging.firstBar, s.arranging.lastBar = s.chosenBars()
	d := s.document()
	listParts := func() ([]arrange.Outline, error) { return library.Outlines(d.Music()), nil }
	play.Prepare(s.game, listParts, func(parts []arrange.Outline, err error) {
		switch {
		case err != nil:
			s.game.Fail("editor.failed", err)
		case len(parts) == 0:
			s.remark = "editor.no-music"
		default:
			s.askArrangement(parts)
		}
	})
}

func (s *editor) askArrangement(parts []arrange.Outline) {
	a := &s.arranging
	id := cmp.Or(a.part, s.document().Part())
	part := max(0, slices.IndexFunc(parts, func(p arrange.Outline) bool { return strings.EqualFold(p.ID, id) }))
	a.part = parts[part].ID
	ask := &dialog{editor: s, heading: "editor.arrange-heading", help: "editor.arrange-help"}
	ask.open(
		ask.choice("editor.arrange", s.arrange),
		menu.Item{
			Label: "editor.first-bar",
			Value: func() menu.Value { return menu.Number(a.firstBar) },
			Adjust: func(steps int) {
				a.firstBar = min(max(a.firstBar+steps, 1), s.barCount())
				a.lastBar = max(a.lastBar, a.firstBar)
			},
		},
		menu.Item{
			Label: "editor.last-bar",
			Value: func() menu.Value { return menu.Number(a.lastBar) },
			Adjust: func(steps int) {
				a.lastBar = min(max(a.lastBar+steps, 1), s.barCount())
				a.firstBar = min(a.firstBar, a.lastBar)
			},
		},
		menu.Item{
			Label: "setup.part",
			Value: func() menu.Value { return menu.Text(parts[part].Name) },
			Adjust: func(steps int) {
				part = menu.Wrap(part+steps, len(parts))
				a.part = parts[part].ID
			},
		},
		menu.Item{Label: "editor.density", Value: a.densityValue, Adjust: s.stepDensity},
		menu.Item{
			Label:  "editor.all-levels",
			Value:  func() menu.Value { return menu.OnOff(a.allLevels) },
			Adjust: func(int) { a.allLevels = !a.allLevels },
		},
	)
}

// stepDensity leaves the level's own density for the rating that the level has, and comes back to it past either end.
func (s *editor) stepDensity(steps int) {
	a := &s.arranging
	if a.density == 0 {
		a.density = min(int(s.review.ratings[s.levels.Selected]/densityStep), densitySteps)
	}
	a.density = menu.Wrap(a.density+steps, densitySteps+1)
}

func (a *arrangement) densityValue() menu.Value {
	if a.density == 0 {
		return menu.Value{Word: "editor.own-density"}
	}
	return menu.Value{Word: "editor.rated-density", Number: float64(a.density) * densityStep}
}

func (s *editor) arrange() {
	a := s.arranging
	asked := edit.Arrange{FirstBar: a.firstBar, LastBar: a.lastBar, From: a.part}
	if !a.allLevels {
		asked.Level = s.level()
	}
	if a.density > 0 {
		asked.Density = chart.RatedLevel(float64(a.density) * densityStep)
	}
	d := s.document()
	work := func() (edit.Change, error) { return asked.On(d) }
	play.Prepare(s.game, work, func(change edit.Change, err error) {
		switch {
		case err != nil:
			s.refuse(err)
		case change.Empty() && !s.everyRepeat:
			s.remark = "editor.arranged-same"
		default:
			s.do(change)
			s.selection = selection{notes: s.document().Starting(s.level(), d.BarTick(a.firstBar), d.BarTick(a.lastBar+1))}
		}
	})
}
