package scene

import (
	"image"
	"slices"
	"time"

	"github.com/stavefall/stavefall/skin/draw"
)

// View is the values that one state offers to its scene. They are functions and pointers into the
// state, read while drawing; none is called before then.
type View struct {
	Scene  string
	Values []*Value
}

// Value is one named thing that a scene can show. Which of its fields are set depends on its Type.
type Value struct {
	Name, Doc string
	Type      Type
	Options   []string // of a choice

	number  func() float64
	text    func() string
	series  func() []float64
	hints   func() []Hint
	event   *Event
	list    *List
	field   *Field
	screen  func(*draw.Frame, draw.Rect)
	picture func() *image.NRGBA
}

// Type is a kind of value.
type Type string

// The kinds of value.
const (
	NumberType  Type = "number"
	FlagType    Type = "flag"
	ChoiceType  Type = "choice"
	TextType    Type = "text"
	WordType    Type = "word"
	SeriesType  Type = "series"
	EventType   Type = "event"
	ListType    Type = "list"
	HintsType   Type = "hints"
	FieldType   Type = "field"
	ScreenType  Type = "screen"
	PictureType Type = "picture"
)

// Number offers a number.
func (v *View) Number(name, doc string, get func() float64) {
	v.add(Value{Name: name, Doc: doc, Type: NumberType, number: get})
}

// Int offers a whole number.
func (v *View) Int(name, doc string, get func() int) {
	v.Number(name, doc, func() float64 { return float64(get()) })
}

// Flag offers a yes or no.
func (v *View) Flag(name, doc string, get func() bool) {
	v.add(Value{Name: name, Doc: doc, Type: FlagType, number: func() float64 {
		if get() {
			return 1
		}
		return 0
	}})
}

// Choice offers one of a few options, by its index. A skin can build the name of a sprite,
// a colour or a message from it.
func (v *View) Choice(name, doc string, options []string, get func() int) {
	v.add(Value{
		Name: name, Doc: doc, Type: ChoiceType, Options: options,
		number: func() float64 { return float64(get()) }, text: func() string { return options[get()] },
	})
}

// Text offers the user's own text, such as a title. It is shown as it is.
func (v *View) Text(name, doc string, get func() string) {
	v.add(Value{Name: name, Doc: doc, Type: TextType, text: get})
}

// Word offers the key of a message, which is shown in the player's language.
func (v *View) Word(name, doc string, get func() string) {
	v.add(Value{Name: name, Doc: doc, Type: WordType, text: get})
}

// Series offers a row of numbers for a graph. NaN is a gap.
func (v *View) Series(name, doc string, get func() []float64) {
	v.add(Value{Name: name, Doc: doc, Type: SeriesType, series: get})
}

// Event offers something that happens, for animations to start from.
func (v *View) Event(name, doc string, event *Event) {
	v.add(Value{Name: name, Doc: doc, Type: EventType, event: event})
}

// Hints offers the keys that do something now.
func (v *View) Hints(get func() []Hint) {
	v.add(Value{Name: "hints", Doc: "the keys that do something now", Type: HintsType, hints: get})
}

// Field offers lanes and the notes falling down them.
func (v *View) Field(name, doc string, field *Field) {
	v.add(Value{Name: name, Doc: doc, Type: FieldType, field: field})
}

// Screen offers a picture of another screen, which show draws into an area of the frame.
func (v *View) Screen(name, doc string, show func(frame *draw.Frame, area draw.Rect)) {
	v.add(Value{Name: name, Doc: doc, Type: ScreenType, screen: show})
}

// Picture offers an image, which must never change, or nil.
func (v *View) Picture(name, doc string, get func() *image.NRGBA) {
	v.add(Value{Name: name, Doc: doc, Type: PictureType, picture: get})
}

// List offers rows. The values that describe a row should read the row that list.Row names.
func (v *View) List(name, doc string, list *List) {
	v.add(Value{Name: name, Doc: doc, Type: ListType, list: list, number: func() float64 { return float64(list.Count) }})
	v.Flag(name+".selected", "whether this row is the selected one", func() bool { return list.Row() == list.Selected })
	v.Event(name+".moved", "the selection has moved", &list.Moved)
}

func (v *View) add(value Value) { v.Values = append(v.Values, &value) }

func (v *View) find(name string) *Value {
	if i := slices.IndexFunc(v.Values, func(value *Value) bool { return value.Name == name }); i >= 0 {
		return v.Values[i]
	}
	return nil
}

func (v *View) names() []string {
	names := make([]string, len(v.Values))
	for i, value := range v.Values {
		names[i] = value.Name
	}
	return names
}

// Number returns a number, a flag as 0 or 1, a choice's index or a list's length.
func (v *Value) Number() float64 { return v.number() }

// Text returns a text, a word's key or a choice's option.
func (v *Value) Text() string { return v.text() }

// Series returns a series.
func (v *Value) Series() []float64 { return v.series() }

// present reports whether the value is other than zero, empty or yet to happen.
func (v *Value) present() bool {
	switch {
	case v.number != nil:
		return v.number() != 0
	case v.text != nil:
		return v.text() != ""
	case v.picture != nil:
		return v.picture() != nil
	case v.series != nil:
		return len(v.series()) > 0
	}
	return v.event == nil || v.event.fired
}

// Event is the last time that something happened.
type Event struct {
	at    time.Duration
	fired bool
}

// Fire notes that it happened at a moment of the Canvas's clock.
func (e *Event) Fire(at time.Duration) { *e = Event{at, true} }

// Progress returns how far through an animation of the given length the event is, from 0 to 1.
// One that never happened is over.
func (e Event) Progress(now, length time.Duration) float32 {
	if !e.fired || now-e.at >= length {
		return 1
	}
	return float32(max(0, now-e.at)) / float32(length)
}

// Hint is a key and the message that says what it does.
type Hint struct{ Key, Word string }

// List is rows, of which only those on screen are ever read.
type List struct {
	Count, Selected int
	Moved           Event
	drawing         int // the row being drawn, plus one
}

// Row returns the row that values should describe: the one being drawn or, outside the list, the selected one.
func (l *List) Row() int {
	if l.drawing > 0 {
		return l.drawing - 1
	}
	return l.Selected
}
