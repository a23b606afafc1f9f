package scene

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/stavefall/stavefall/internal/text"
)

// Attrs gives a component's Build its attributes. Each method takes an attribute's name, its
// default as it would be written, and a line for the reference. An attribute that cannot be read
// is reported with its file and line, and the component is then left out, so Build need not check.
type Attrs struct {
	*compiler
	element *Element
	entity  *entity
	asked   []string
	docs    *[]AttrDoc // nil but when the reference is written
	failed  bool
}

// AttrDoc describes an attribute.
type AttrDoc struct{ Name, Default, Doc string }

// String reads an attribute as it is written.
func (a *Attrs) String(name, fallback, doc string) string {
	if a.asked = append(a.asked, name); a.docs != nil {
		*a.docs = append(*a.docs, AttrDoc{name, fallback, doc})
	}
	if value, given := a.element.lookUp(name); given {
		return value
	}
	return fallback
}

// Numbers reads numbers separated by spaces.
func (a *Attrs) Numbers(name, fallback, doc string) []float32 {
	var numbers []float32
	for field := range strings.FieldsSeq(a.String(name, fallback, doc)) {
		numbers = append(numbers, a.parseNumber(name, field))
	}
	return numbers
}

// Number reads one number.
func (a *Attrs) Number(name, fallback, doc string) float32 {
	return a.parseNumber(name, a.String(name, fallback, doc))
}

// Optional reads one number, and reports whether it is given.
func (a *Attrs) Optional(name, doc string) (float32, bool) {
	if written := a.String(name, "", doc); written != "" {
		return a.parseNumber(name, written), true
	}
	return 0, false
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
	written := strings.ReplaceAll(a.String(name, fallback, doc), " ", "")
	length := Length{Given: written != ""}
	if share, rest, isShare := strings.Cut(written, "%"); isShare {
		length.Share, written = a.parseNumber(name, share)/100, rest
	}
	if written != "" {
		length.Units = a.parseNumber(name, written)
	}
	return length
}

// Value reads the name of a view value of one of the given types; none means any.
// It returns nil if the attribute is neither given nor has a default.
func (a *Attrs) Value(name, fallback, doc string, types ...Type) *Value {
	written := strings.Trim(a.String(name, fallback, doc), "{}")
	if written == "" {
		return nil
	}
	return a.value(written, types...)
}

// Need is Value for an attribute that the component cannot do without.
func (a *Attrs) Need(name, doc string, types ...Type) *Value {
	value := a.Value(name, "", doc, types...)
	if value == nil {
		if !a.failed {
			a.Fail("<%s> needs %s=\"…\"", a.element.Tag, name)
		}
		return &Value{}
	}
	return value
}

// Fail reports a problem that leaves the component out.
func (a *Attrs) Fail(format string, args ...any) {
	a.complain(a.element, format, args...)
	a.failed = true
}

func (a *Attrs) value(name string, types ...Type) *Value {
	value := a.view.find(name)
	switch {
	case value == nil:
		a.Fail("scene %q has no value %q%s", a.view.Scene, name, text.Suggest(name, a.view.names()))
	case len(types) > 0 && !slices.Contains(types, value.Type):
		a.Fail("%q is of type %s, and this needs %s", name, value.Type, strings.Trim(fmt.Sprint(types), "[]"))
	default:
		return value
	}
	return nil
}

// variants expands a name such as "hit-{judgement}" to one name for each option of the choice,
// and returns a function that picks among them. A plain name is its only variant.
func (a *Attrs) variants(written string) (names []string, pick func() int) {
	before, rest, varies := strings.Cut(written, "{")
	inner, after, _ := strings.Cut(rest, "}")
	if varies {
		if choice := a.value(inner, ChoiceType); choice != nil {
			for _, option := range choice.Options {
				names = append(names, before+option+after)
			}
			return names, func() int { return int(choice.number()) }
		}
	}
	return []string{written}, func() int { return 0 }
}

func (a *Attrs) parseNumber(name, written string) float32 {
	const largest = 1e6
	n, err := strconv.ParseFloat(written, 32)
	if err != nil || !(math.Abs(n) <= largest) {
		a.Fail("%s=%q must be a number such as 12 or 0.5, up to a million", name, written)
		return 0
	}
	return float32(n)
}

// finish reports the attributes that Build did not ask for, and whether the component can be used.
func (a *Attrs) finish() bool {
	a.problems = append(a.problems, a.element.CheckAttrs(a.asked)...)
	if inner := a.element.Children; len(inner) > 0 {
		a.complain(inner[0], "<%s> cannot hold <%s>: end it with />, and put them side by side in the entity", a.element.Tag, inner[0].Tag)
	}
	return !a.failed
}
