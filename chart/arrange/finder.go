package arrange

import (
	"slices"

	"github.com/stavefall/stavefall/chart"
)

// crowdSize is the number of notes on one instant above which a set finds one faster than a search does.
const crowdSize = 32

// finder looks for notes in a list that is in time order. It must be asked in time order too.
type finder struct {
	later   []chart.Note
	current []chart.Note        // the latest notes that start together
	crowd   map[chart.Note]bool // the same notes, if there are more than crowdSize
}

func newFinder(notes []chart.Note) *finder { return &finder{later: notes} }

// has reports whether n is in the list.
func (f *finder) has(n chart.Note) bool {
	for len(f.later) > 0 && f.later[0].Time <= n.Time {
		f.advance()
	}
	if f.crowd != nil {
		return f.crowd[n]
	}
	return slices.Contains(f.current, n)
}

func (f *finder) advance() {
	count := 1
	for count < len(f.later) && f.later[count].Time == f.later[0].Time {
		count++
	}
	f.current, f.later = f.later[:count], f.later[count:]
	f.crowd = nil
	if count > crowdSize {
		f.crowd = map[chart.Note]bool{}
		for _, n := range f.current {
			f.crowd[n] = true
		}
	}
}
