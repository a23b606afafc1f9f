package musicxml

import (
	"html"
	"iter"
	"math"
	"strconv"
	"strings"

	"github.com/stavefall/stavefall/internal/text"
)

// node is one element or attribute. Its strings are parts of the whole file's text.
type node struct {
	name, text  string
	size        int32 // the count of nodes that an element takes, with all that is in it
	offset      int32 // where an element is in the file
	isAttribute bool
}

// element is an XML element: its own node, then its attributes, then its children in the same form.
// An element that a file lacks is nil, and has no text, attributes or children.
type element []node

func (e element) name() string { return e[0].name }

func (e element) children() iter.Seq[element] {
	return func(yield func(element) bool) {
		for i := 1; i < len(e); i += int(e[i].size) {
			if !e[i].isAttribute && !yield(e[i:i+int(e[i].size)]) {
				return
			}
		}
	}
}

// child returns the first child of a name.
func (e element) child(name string) element {
	for i := 1; i < len(e); i += int(e[i].size) {
		if e[i].name == name && !e[i].isAttribute {
			return e[i : i+int(e[i].size)]
		}
	}
	return nil
}

func (e element) has(name string) bool { return e.child(name) != nil }

// count returns how many children have a name.
func (e element) count(name string) (count int) {
	for child := range e.children() {
		if child.name() == name {
			count++
		}
	}
	return count
}

func (e element) attr(name string) value {
	for i := 1; i < len(e) && e[i].isAttribute; i++ {
		if e[i].name == name {
			return value(strings.TrimSpace(e[i].text))
		}
	}
	return ""
}

func (e element) value() value {
	if e == nil {
		return ""
	}
	return value(strings.TrimSpace(e[0].text))
}

// get returns the value of the first child of a name.
func (e element) get(name string) value { return e.child(name).value() }

// value is the text of an element or an attribute, as the file has it. To keep it would keep the whole file.
type value string

// longestWords is how many bytes of a title, a name or any other text are kept.
const longestWords = 400

// words returns the value as one line of text that may be kept.
func (v value) words() string {
	cut := strings.ToValidUTF8(string(v[:min(len(v), longestWords)]), "")
	return strings.Clone(strings.Join(strings.Fields(text.Line(html.UnescapeString(cut))), " "))
}

// decimal returns the number that the value is, if it is one.
func (v value) decimal() (n float64, ok bool) {
	if v == "" {
		return 0, false
	}
	n, err := strconv.ParseFloat(string(v), 64)
	if err != nil || math.IsNaN(n) || math.IsInf(n, 0) {
		return 0, false
	}
	return n, true
}

// integer returns the nearest whole number, or 0 if the value is not a number. Of two, it is the even one.
func (v value) integer() int {
	n, _ := v.decimal()
	return int(math.RoundToEven(min(max(n, -math.MaxInt32), math.MaxInt32)))
}
