package corrections

import (
	"fmt"
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/menu"
)

// The choices of the rows, in the order that Left and Right go through them. Each starts with leaving it to analysis.
var (
	gridSources = []chart.GridSource{"", chart.FileGrid, chart.FoundGrid}
	metres      = []chart.TimeSignature{
		{},
		{Beats: 2, Unit: 4}, {Beats: 3, Unit: 4}, {Beats: 4, Unit: 4}, {Beats: 5, Unit: 4}, {Beats: 6, Unit: 4}, {Beats: 7, Unit: 4},
		{Beats: 6, Unit: 8}, {Beats: 9, Unit: 8}, {Beats: 12, Unit: 8},
	}
)

// doublingWords has a message for each count of doublings, from -chart.MaxDoublings up.
var doublingWords = [2*chart.MaxDoublings + 1]string{
	"correct.beat.quarter", "correct.beat.half", "correct.unchanged", "correct.beat.double", "correct.beat.quadruple",
}

var automatic = menu.Value{Word: "correct.automatic"}

func (s *screen) barRows() []row {
	return []row{
		{menu.Item{Label: "correct.shift", Value: s.shiftValue, Adjust: s.stepShift}, "correct-help.shift"},
		{menu.Item{Label: "correct.beat", Value: s.beatValue, Adjust: s.stepBeat}, "correct-help.beat"},
		{menu.Item{Label: "correct.metre", Value: s.metreValue, Adjust: s.stepMetre}, "correct-help.metre"},
		{menu.Item{Label: "correct.source", Value: s.sourceValue, Adjust: s.stepSource}, "correct-help.source"},
		{menu.Item{Label: "correct.tap", Value: s.tappedValue, Act: s.startTapping}, "correct-help.tap"},
	}
}

func (s *screen) shiftValue() menu.Value {
	switch shift := s.corrections().Shift; {
	case shift > 0:
		return menu.Value{Word: "correct.later", Number: float64(shift)}
	case shift < 0:
		return menu.Value{Word: "correct.earlier", Number: float64(-shift)}
	}
	return menu.Value{Word: "correct.unchanged"}
}

// stepShift moves the bar lines by a beat. A shift of a whole bar comes round to none.
func (s *screen) stepShift(steps int) {
	grid := s.song().Grid
	mostBeats := int64(1)
	for _, metre := range grid.Metres {
		mostBeats = max(mostBeats, grid.BarTicks(metre)/grid.BeatTicks(metre))
	}
	s.correct(func(c *chart.Corrections) { c.Shift = (c.Shift + steps) % int(mostBeats) })
}

func (s *screen) beatValue() menu.Value {
	return menu.Value{Word: doublingWords[limitDoublings(s.corrections().Doublings)+chart.MaxDoublings]}
}

func (s *screen) stepBeat(steps int) {
	s.correct(func(c *chart.Corrections) { c.Doublings = limitDoublings(c.Doublings + steps) })
}

func limitDoublings(n int) int { return min(max(n, -chart.MaxDoublings), chart.MaxDoublings) }

func (s *screen) metreValue() menu.Value {
	metre := s.corrections().Metre
	if metre == (chart.TimeSignature{}) {
		return automatic
	}
	return menu.Text(fmt.Sprint(metre.Beats, "/", metre.Unit))
}

func (s *screen) stepMetre(steps int) {
	s.correct(func(c *chart.Corrections) { c.Metre = stepAmong(metres, c.Metre, steps) })
}

func (s *screen) sourceValue() menu.Value {
	switch s.corrections().Grid {
	case chart.FileGrid:
		return menu.Value{Word: "correct.source.file"}
	case chart.FoundGrid:
		return menu.Value{Word: "correct.source.found"}
	}
	return automatic
}

func (s *screen) stepSource(steps int) {
	s.correct(func(c *chart.Corrections) { c.Grid = stepAmong(gridSources, c.Grid, steps) })
}

func (s *screen) tappedValue() menu.Value {
	if passages := len(s.corrections().Tapped); passages > 0 {
		return menu.Value{Word: "correct.tapped", Number: float64(passages)}
	}
	return menu.Value{}
}

// stepAmong returns the choice some steps from the current one. One that is not among them counts as the first.
func stepAmong[T comparable](choices []T, current T, steps int) T {
	return choices[menu.Wrap(max(0, slices.Index(choices, current))+steps, len(choices))]
}
