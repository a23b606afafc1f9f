// Package menu gives screens their menus, lists and typed text, so that all of them answer to the
// same keys in the same way. It knows no particular screen.
package menu

import (
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin/scene"
)

// Menu is a list of things to do and things to adjust.
type Menu struct {
	scene.List
	items []Item
	thumb [1]float64 // holds the series that a scene is given for a slider
}

// Item is one row of a menu. Any of its functions may be nil.
type Item struct {
	Label  string          // the key of a message
	Act    func()          // is called on Enter; without it, Enter adjusts by one step
	Adjust func(steps int) // is called with -1 on Left and 1 on Right
	Value  func() Value    // returns what the row is set to

	// A row that has these two, and Adjust, is a slider. It can be dragged, and moved by leapSteps at a time.
	Slider func() Slider
	Slide  func(to float64)
}

// New returns a menu with its first row selected.
func New(items ...Item) Menu {
	var m Menu
	m.SetItems(items...)
	return m
}

// SetItems replaces the rows, and leaves the selection where it is.
func (m *Menu) SetItems(items ...Item) {
	m.items = items
	m.Count = len(items)
	m.Selected = max(0, min(m.Selected, m.Count-1))
}

// Handle reports whether an event is for the menu, and acts on it if so.
func (m *Menu) Handle(g *play.Game, e input.Event) bool {
	selected := m.item(m.Selected)
	switch {
	case selected.Slider != nil && selected.handleSlider(g, e):
	case e.Is(input.Enter) && selected.Act != nil:
		g.Sound("accept")
		selected.Act()
	case (e.Steps(input.Right) || e.Is(input.Enter)) && selected.Adjust != nil:
		g.Sound("move")
		selected.Adjust(1)
	case e.Steps(input.Left) && selected.Adjust != nil:
		g.Sound("move")
		selected.Adjust(-1)
	default:
		return Navigate(g, &m.List, e)
	}
	return true
}

// Describe offers the menu to a scene, as the list "menu".
func (m *Menu) Describe(v *scene.View) {
	row := func() Item { return m.item(m.Row()) }
	value := func() Value {
		if get := row().Value; get != nil {
			return get()
		}
		return Value{}
	}
	v.List("menu", "things to do or adjust", &m.List)
	v.Word("menu.label", "the row's label", func() string { return row().Label })
	v.Word("menu.value", "the message that says what the row is set to", func() string { return value().Word })
	v.Text("menu.text", "text for the row's message to insert", func() string { return value().Text })
	v.Number("menu.number", "a number for the row's message to insert", func() float64 { return value().Number })
	v.Flag("menu.adjustable", "whether Left and Right change the row's value", func() bool { return row().Adjust != nil })
	m.describeSlider(v)
}

// item returns a row, which is zero in an empty menu.
func (m *Menu) item(row int) Item {
	if row >= len(m.items) {
		return Item{}
	}
	return m.items[row]
}
