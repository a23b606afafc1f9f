package edit

import (
	"cmp"
	"sync"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
)

// Arrange replaces the notes that start in some bars with the arranger's, and keeps the rest.
// Where the new notes meet the old, it is the new that give way: see join.
type Arrange struct {
	Level             chart.Level // or empty for all four
	FirstBar, LastBar int         // both included
	From              string      // the id of the part to arrange; if empty, the document's own
	// Density is a level's name or a rating, such as "6.5", that the whole song would have. If it is empty, each
	// level gets its own.
	Density chart.Level
}

// On implements Edit. It arranges the whole song, so that the bars get the keys that they would have in it.
// That can take longer than a frame, so an editor calls it on another goroutine, and applies the Change.
func (e Arrange) On(d *Document) (Change, error) {
	if e.FirstBar < 1 || e.LastBar < e.FirstBar {
		return Change{}, ErrOutside
	}
	arranged, err := e.arranger(d)
	if err != nil {
		return Change{}, err
	}
	levels := chart.Levels[:]
	if e.Level != "" {
		levels = []chart.Level{e.Level}
	}
	from, to := d.BarTick(e.FirstBar), d.BarTick(e.LastBar+1)
	var change Change
	for _, level := range levels {
		rank, err := rankOf(level)
		if err != nil {
			return Change{}, err
		}
		whole, err := arranged(cmp.Or(e.Density, level))
		if err != nil {
			return Change{}, err
		}
		fresh := d.notesOf(whole)
		notes := d.joined(level, fresh[firstAt(fresh, from):firstAt(fresh, to)], from, to)
		change.Notes[rank] = differenceOf(d.levels[rank], notes, compareNotes)
		change.Placed = notes[firstAt(notes, from):firstAt(notes, to)]
	}
	return change, nil
}

// arranger returns a function that arranges the whole song at a level or a rating.
func (e Arrange) arranger(d *Document) (func(chart.Level) (chart.Chart, error), error) {
	part, err := library.Part(d.Music(), cmp.Or(e.From, d.part))
	if err != nil {
		return nil, err
	}
	arranger := library.Arranger(d.Music(), part, library.Choice{Lanes: d.lanes})
	if rating, isNumber := e.Density.Rating(); isNumber {
		rated := sync.OnceValue(func() chart.Chart { return library.Rated(arranger, rating) })
		return func(chart.Level) (chart.Chart, error) { return rated(), nil }, nil
	}
	levels := arranger.Levels()
	return func(level chart.Level) (chart.Chart, error) { return library.Level(levels[:], level) }, nil
}
