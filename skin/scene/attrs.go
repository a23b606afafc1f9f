package scene

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/stavefall/stavefall/internal/skin/markup"
	"github.com/stavefall/stavefall/internal/text"
)

// Attrs gives a component's Build its attributes. Most methods take an attribute's name, its
// default as it would be written, and a line for the reference. An attribute that cannot be read
// is reported with its file and line, and the component is then left out, so Build need not check.
type Attrs struct {
	compiler *compiler
	element  *markup.Element
	read     []string   // the attributes that Build has asked for; any others are unknown
	docs     *[]AttrDoc // nil except while the reference is written
	failed   bool
	pinned   bool
}

// String reads an attribute as it is written.
func (a *Attrs) String(name, fallback, doc string) string {
	a.read = append(a.read, name)
	if a.docs != nil {
		*a.docs = append(*a.docs, AttrDoc{Name: name, Default: fallback, Doc: doc})
	}
	if value, given := a.element.LookUp(name); given {
		return value
	}
	return fallback
}

// Number reads one number.
func (a *Attrs) Number(name, fallback, doc string) float32 {
	return a.parseNumber(name, a.String(name, fallback, doc))
}

// Numbers reads numbers separated by spaces.
func (a *Attrs) Numbers(name, fallback, doc string) []float32 {
	var numbers []float32
	for field := range strings.FieldsSeq(a.String(name, fallback, doc)) {
		numbers = append(numbers, a.parseNumber(name, field))
	}
	return numbers
}

// Optional reads one number, and reports whether it is given.
func (a *Attrs) Optional(name, doc string) (float32, bool) {
	written := a.String(name, "", doc)
	if written == "" {
		return 0, false
	}
	return a.parseNumber(name, written), true
}

// Duration reads a number of milliseconds.
func (a *Attrs) Duration(name, fallback, doc string) time.Duration {
	return time.Duration(float64(a.Number(name, fallback, doc)) * float64(time.Millisecond))
}

// Flag reads true or false. The default is false.
func (a *Attrs) Flag(name, doc string) bool { return a.Option(name, doc, "false", "true") == "true" }

// Option reads one of a few words. The first is the default.
func (a *Attrs) Option(name, doc string, options ...string) string {
	listed := strings.Join(options, ", ")
	value := strings.ToLower(a.String(name, options[0], doc+": "+listed))
	if !slices.Contains(options, value) {
		a.Fail("%s=%q must be one of %s%s", name, value, listed, text.Suggest(value, options))
		return options[0]
	}
	return value
}

// Length is a distance in units plus a share of the parent's size: 40, 50% or 100%-80.
type Length struct {
	Units, Share float32
	Given        bool
}

// Of returns the length within a parent of the given size.
func (l Length) Of(parent float32) float32 { return l.Units + l.Share*parent }

// Length reads a Length.
func (a *Attrs) Length(name, fallback, doc string) Length {
	units := strings.ReplaceAll(a.String(name, fallback, doc), " ", "")
	length := Length{Given: units != ""}
	if percent, rest, ok := strings.Cut(units, "%"); ok {
		length.Share = a.parseNumber(name, percent) / 100
		units = rest
	}
	if units != "" {
		length.Units = a.parseNumber(name, units)
	}
	return length
}

// Value reads the name of a view value of one of the given types; none means any.
// An empty attribute counts as not given. With no default either, Value returns nil.
func (a *Attrs) Value(name, fallback, doc string, types ...Type) *Value {
	written := cmp.Or(strings.Trim(a.String(name, fallback, doc), "{}"), fallback)
	if written == "" {
		return nil
	}
	return a.FindValue(written, types...)
}

// Need is Value for an attribute that the component cannot do without. It never returns nil.
func (a *Attrs) Need(name, doc string, types ...Type) *Value {
	if value := a.Value(name, "", doc, types...); value != nil {
		return value
	}
	if !a.failed {
		a.Fail("<%s> needs %s=\"…\"", a.element.Tag, name)
	}
	return &Value{}
}

// Fail reports a problem that leaves the component out.
func (a *Attrs) Fail(format string, args ...any) {
	a.compiler.report(a.element, format, args...)
	a.failed = true
}

// Failed reports whether the component has a problem already. Build can then skip checks that would only repeat it.
func (a *Attrs) Failed() bool { return a.failed }

// Tag returns the name of the component's element.
func (a *Attrs) Tag() string { return a.element.Tag }

// Resources returns the pack, for a component that finds sprites or messages by names of its own.
func (a *Attrs) Resources() Resources { return a.compiler.resources }

// Still reports whether a skin above the component's own asks for no motion, with still="true".
func (a *Attrs) Still() bool { return a.Resources().Layout().StillAbove(a.element.Layer) }

// Variants calls read with the attributes of each of the pack's <variant> elements, in order.
// Like Build, read must read every attribute that it knows. It should leave out an element that has Failed.
func (a *Attrs) Variants(read func(*Attrs)) {
	for _, element := range a.Resources().Layout().Variants {
		attrs := &Attrs{compiler: a.compiler, element: element}
		read(attrs)
		a.compiler.problems = append(a.compiler.problems, element.CheckAttrs(attrs.read)...)
	}
}

// Layer returns the layer of the skin that the element is written in, as in Sprite.Layer.
func (a *Attrs) Layer() int { return a.element.Layer }

// Enclose makes Within(name) true for the entity's later components, and for all of its children.
func (a *Attrs) Enclose(name string) { a.compiler.enclosing = append(a.compiler.enclosing, name) }

// Within reports whether a component around this one has called Enclose(name).
func (a *Attrs) Within(name string) bool { return slices.Contains(a.compiler.enclosing, name) }

// Pin says that the component draws where Pen.Container says and not in its entity's box,
// so the skin editor cannot move the entity.
func (a *Attrs) Pin() { a.pinned = true }

// Offered returns the scene's value of a name, or nil if it has none.
func (a *Attrs) Offered(name string) *Value { return a.compiler.view.find(name) }

// FindValue is Value for a name that is not a whole attribute.
func (a *Attrs) FindValue(name string, types ...Type) *Value {
	view := a.compiler.view
	value := view.find(name)
	if value == nil {
		a.Fail("scene %q has no value %q%s", view.Scene, name, text.Suggest(name, view.names()))
		return nil
	}
	if len(types) > 0 && !slices.Contains(types, value.Type) {
		a.Fail("the value %q is of type %s, but this attribute takes one of %v", name, value.Type, types)
		return nil
	}
	return value
}

// alternatives expands a name such as "hit-{judgement}" to one name for each option of the choice,
// and returns a function that picks among them. A plain name is its only alternative.
func (a *Attrs) alternatives(written string) (names []string, pick func() int) {
	before, rest, hasChoice := strings.Cut(written, "{")
	if !hasChoice {
		return []string{written}, pickFirst
	}
	choiceName, after, _ := strings.Cut(rest, "}")
	choice := a.FindValue(choiceName, ChoiceType)
	if choice == nil {
		return []string{written}, pickFirst
	}
	for _, option := range choice.Options {
		names = append(names, before+option+after)
	}
	return names, func() int { return int(choice.number()) }
}

func pickFirst() int { return 0 }

func (a *Attrs) parseNumber(name, written string) float32 {
	const largest = 1e6
	n, err := strconv.ParseFloat(written, 32)
	if err != nil || math.IsNaN(n) || math.Abs(n) > largest {
		a.Fail("%s=%q must be a number such as 12 or 0.5, up to a million", name, written)
		return 0
	}
	return float32(n)
}
