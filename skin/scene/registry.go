package scene

import (
	"maps"
	"slices"

	"github.com/stavefall/stavefall/internal/skin/markup"
)

// Component is one behaviour of an entity.
type Component interface {
	// Draw is called once for each frame in which the entity shows. It may change the pen,
	// for the entity's later components and its children. It should not allocate.
	Draw(*Pen)
}

// Func is a Component that is only a function.
type Func func(*Pen)

// Draw implements Component.
func (f Func) Draw(pen *Pen) { f(pen) }

// Stage is when a kind of component runs within its entity, whatever order they are written in.
type Stage uint8

// The stages, in the order that they run.
const (
	Placing  Stage = iota // sets the box
	Shaping               // hides, moves, fades or clips it
	Painting              // draws in it
	Nesting               // draws the entity's children
)

// Kind is a kind of component.
type Kind struct {
	Tag   string // its element's name in XML
	Doc   string // its description in the reference
	Stage Stage
	// Build reads every attribute that the kind knows, whether or not it is given:
	// that is how unknown ones are found, and how the reference is written.
	Build func(*Attrs) Component
}

var registry = map[string]Kind{}

// Register adds a kind of component. Call it from init.
func Register(kind Kind) { registry[kind.Tag] = kind }

// Registered reports whether a kind of component has a tag.
func Registered(tag string) bool {
	_, found := registry[tag]
	return found
}

func kindNames() []string { return slices.Sorted(maps.Keys(registry)) }

// KindDoc describes a kind of component.
type KindDoc struct {
	Tag, Doc string
	Attrs    []AttrDoc
}

// AttrDoc describes an attribute.
type AttrDoc struct{ Name, Default, Doc string }

// Kinds describes every kind of component, in the order of their tags.
func Kinds(resources Resources) (docs []KindDoc) {
	for _, tag := range kindNames() {
		doc := KindDoc{Tag: tag, Doc: registry[tag].Doc}
		// Build reads every attribute, and each read is recorded in doc.Attrs.
		registry[tag].Build(&Attrs{compiler: newCompiler(&View{}, resources), element: &markup.Element{Tag: tag}, docs: &doc.Attrs})
		docs = append(docs, doc)
	}
	return docs
}
