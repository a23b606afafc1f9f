package scene

import (
	"image"
	"slices"

	"github.com/stavefall/stavefall/skin/draw"
)

// BeatsValue names the number that says how many beats into its song a screen is. A view that
// offers it lets its scene lock animations to the tempo.
const BeatsValue = "song-beats"

// View is the values that one state offers to its scene. They are functions and pointers into the
// state, read while drawing; none is called before then.
type View struct {
	Scene  string // the name of the scene that shows it
	Values []*Value
}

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
	number := func() float64 {
		if get() {
			return 1
		}
		return 0
	}
	v.add(Value{Name: name, Doc: doc, Type: FlagType, number: number})
}

// Choice offers one of a few options, by its index. A skin can build the name of a sprite,
// a colour or a message from it.
func (v *View) Choice(name, doc string, options []string, get func() int) {
	v.add(Value{
		Name: name, Doc: doc, Type: ChoiceType, Options: options,
		number: func() float64 { return float64(get()) },
		text:   func() string { return options[get()] },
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
func (v *View) Hints(get func() []Hint) { v.Keys("hints", "the keys that do something now", get) }

// Keys offers other hints than those, under a name.
func (v *View) Keys(name, doc string, get func() []Hint) {
	v.add(Value{Name: name, Doc: doc, Type: HintsType, hints: get})
}

// Field offers lanes and the notes falling down them.
func (v *View) Field(name, doc string, field *Field) {
	v.add(Value{Name: name, Doc: doc, Type: FieldType, field: field})
}

// Roll offers a stretch of music as a piano roll.
func (v *View) Roll(name, doc string, roll *Roll) {
	v.add(Value{Name: name, Doc: doc, Type: RollType, roll: roll})
}

// Sheet offers sheet music.
func (v *View) Sheet(name, doc string, sheet *Sheet) {
	v.add(Value{Name: name, Doc: doc, Type: SheetType, sheet: sheet})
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
	count := func() float64 { return float64(list.Count) }
	v.add(Value{Name: name, Doc: doc, Type: ListType, list: list, number: count})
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
