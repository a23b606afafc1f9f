package edit

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
)

// Arrange replaces the notes of some bars with the arranger's, and keeps the rest.
type Arrange struct {
	Level             chart.Level // or empty for all four
	FirstBar, LastBar int         // both included
	From              string      // the id of the part to arrange; if empty, the document's own
	// Density is a level's name or a rating, such as "6.5", that the whole song would have. If it is empty, each
	// level gets its own.
	Density chart.Level
}

// On implements Edit. It arranges the whole song, which can take longer than a frame. So an editor calls it
// on another goroutine, and applies the Change.
func (e Arrange) On(d *Document) (Change, error) {
	if e.FirstBar < 1 || e.LastBar < e.FirstBar {
		return Change{}, ErrOutside
	}
	part, err := library.Part(d.Music(), cmp.Or(e.From, d.part))
	if err != nil {
		return Change{}, err
	}
	levels := chart.Levels[:]
	if e.Level != "" {
		levels = []chart.Level{e.Level}
	}
	var change Change
	for _, level := range levels {
		picked, err := library.PickOf(d.Music(), part, library.Choice{Lanes: d.lanes, Level: cmp.Or(e.Density, level)})
		if err != nil {
			return Change{}, fmt.Errorf("arranging: %w", err)
		}
		from, to := d.BarTick(e.FirstBar), d.BarTick(e.LastBar+1)
		fresh := d.notesOf(picked.Chart)
		one, err := d.replace(level, d.Starting(level, from, to), fresh[firstAt(fresh, from):firstAt(fresh, to)])
		if err != nil {
			return Change{}, err
		}
		rank := slices.Index(chart.Levels[:], level)
		change.Notes[rank] = one.Notes[rank]
		change.Placed = one.Placed
	}
	return change, nil
}
