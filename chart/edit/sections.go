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
	sections := withoutSectionAt(d.sections, e.Tick)
	if name := text.Line(e.Name); name != "" {
		sections = append(sections, Section{Tick: e.Tick, Name: name})
	}
	return d.changeSections(sections), nil
}

// MoveSection moves the section that starts at one tick to another. It replaces any that starts there.
type MoveSection struct{ From, To int64 }

// On implements Edit.
func (e MoveSection) On(d *Document) (Change, error) {
	i := slices.IndexFunc(d.sections, func(s Section) bool { return s.Tick == e.From })
	if i < 0 {
		return Change{}, ErrMismatch
	}
	if !d.contains(e.To) {
		return Change{}, ErrOutside
	}
	others := withoutSectionAt(slices.Concat(d.sections[:i], d.sections[i+1:]), e.To)
	return d.changeSections(append(others, Section{Tick: e.To, Name: d.sections[i].Name})), nil
}

// RemoveSection removes the section that starts at a tick, if there is one.
type RemoveSection struct{ Tick int64 }

// On implements Edit.
func (e RemoveSection) On(d *Document) (Change, error) {
	return d.changeSections(withoutSectionAt(d.sections, e.Tick)), nil
}

func withoutSectionAt(sections []Section, tick int64) []Section {
	return slices.DeleteFunc(slices.Clone(sections), func(s Section) bool { return s.Tick == tick })
}

// changeSections returns the change that gives the document other sections. It sorts them.
func (d *Document) changeSections(sections []Section) Change {
	slices.SortFunc(sections, compareSections)
	return Change{Sections: differenceOf(d.sections, sections, compareSections)}
}
