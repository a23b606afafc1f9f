package edit

import (
	"cmp"
	"slices"

	"github.com/stavefall/stavefall/internal/text"
)

// Section is a named place in the song, such as a verse. It is saved as a marker.
type Section struct {
	Tick int64  `json:"tick"`
	Name string `json:"name"`
}

func compareSections(a, b Section) int {
	return cmp.Or(cmp.Compare(a.Tick, b.Tick), cmp.Compare(a.Name, b.Name))
}

// Sections returns the sections in time order: the file's or, if it names none, those that analysis found.
func (d *Document) Sections() []Section { return d.sections }

// NameSection starts a section at a tick, or renames the one that starts there. An empty name removes it.
type NameSection struct {
	Tick int64
	Name string
}

// On implements Edit.
func (e NameSection) On(d *Document) (Change, error) {
	if !d.contains(e.Tick) {
		return Change{}, ErrOutside
	}
	sections := slices.DeleteFunc(slices.Clone(d.sections), func(s Section) bool { return s.Tick == e.Tick })
	if name := text.Line(e.Name); name != "" {
		sections = append(sections, Section{Tick: e.Tick, Name: name})
	}
	slices.SortFunc(sections, compareSections)
	return Change{Sections: differenceOf(d.sections, sections, compareSections)}, nil
}
