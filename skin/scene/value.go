package scene

import (
	"image"
	"time"

	"github.com/stavefall/stavefall/skin/draw"
)

// Value is one named thing that a scene can show. A component gets it from Attrs.Value or Attrs.Need,
// and reads it while drawing with the method that suits its Type.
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
	roll    *Roll
	sheet   *Sheet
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
	RollType    Type = "roll"
	SheetType   Type = "sheet"
	ScreenType  Type = "screen"
	PictureType Type = "picture"
)

// HasNumber reports whether Number may be called.
func (v *Value) HasNumber() bool { return v.number != nil }

// Number returns a number, a flag as 0 or 1, a choice's index or a list's length.
func (v *Value) Number() float64 { return v.number() }

// Text returns a text, a word's key or a choice's option.
func (v *Value) Text() string { return v.text() }

// Series returns a value of SeriesType.
func (v *Value) Series() []float64 { return v.series() }

// Hints returns a value of HintsType.
func (v *Value) Hints() []Hint { return v.hints() }

// Event returns a value of EventType.
func (v *Value) Event() *Event { return v.event }

// List returns a value of ListType.
func (v *Value) List() *List { return v.list }

// Field returns a value of FieldType.
func (v *Value) Field() *Field { return v.field }

// Roll returns a value of RollType.
func (v *Value) Roll() *Roll { return v.roll }

// Sheet returns a value of SheetType.
func (v *Value) Sheet() *Sheet { return v.sheet }

// Picture returns a value of PictureType, which may be nil.
func (v *Value) Picture() *image.NRGBA { return v.picture() }

// DrawScreen draws a value of ScreenType into an area of the frame, given in pixels.
func (v *Value) DrawScreen(frame *draw.Frame, area draw.Rect) { v.screen(frame, area) }

// Present is false for zero, for an empty text, series or picture, and for an event that has not happened.
func (v *Value) Present() bool {
	switch {
	case v.number != nil:
		return v.number() != 0
	case v.text != nil:
		return v.text() != ""
	case v.picture != nil:
		return v.picture() != nil
	case v.series != nil:
		return len(v.series()) > 0
	case v.event != nil:
		return v.event.fired
	}
	return true
}

// Event is the last time that something happened.
type Event struct {
	at    time.Duration
	fired bool
}

// Fire notes that it happened at a moment of the Canvas's clock.
func (e *Event) Fire(at time.Duration) { *e = Event{at: at, fired: true} }

// At returns when it last happened, or 0 if it never has.
func (e Event) At() time.Duration { return e.at }

// Progress returns how far an animation of the given length has come since the event, from 0 to 1.
// It is 1 if the event never happened.
func (e Event) Progress(now, length time.Duration) float32 {
	if !e.fired || max(0, now-e.at) >= length {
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

	drawing  bool // Pen.DrawRow is under way
	drawnRow int
}

// Row returns the row that values should describe: the one being drawn or, outside the list, the selected one.
func (l *List) Row() int {
	if l.drawing {
		return l.drawnRow
	}
	return l.Selected
}
