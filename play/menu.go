package play

import (
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin/scene"
)

// pageRows is how far Page Up and Page Down move in a list.
const pageRows = 8

// menu is a list of things to do and things to adjust.
type menu struct {
	scene.List
	items []item
}

// item is one row of a menu.
type item struct {
	label  string          // a message key
	act    func()          // on Enter; without one, Enter adjusts
	adjust func(steps int) // on Left and Right
	value  func() value
}

// value is what an item is set to: a message, which may insert {menu.text} or {menu.number}.
type value struct {
	word, text string
	number     float64
}

func textValue(text string) value { return value{word: "value.text", text: text} }
func numberValue(n int) value     { return value{word: "value.number", number: float64(n)} }

func newMenu(items ...item) menu { return menu{List: scene.List{Count: len(items)}, items: items} }

func (m *menu) describe(v *scene.View) {
	current := func() value {
		if get := m.items[m.Row()].value; get != nil {
			return get()
		}
		return value{}
	}
	v.List("menu", "things to do or adjust", &m.List)
	v.Word("menu.label", "what the row is", func() string { return m.items[m.Row()].label })
	v.Word("menu.value", "what it is set to", func() string { return current().word })
	v.Text("menu.text", "text for that message to insert", func() string { return current().text })
	v.Number("menu.number", "a number for that message to insert", func() float64 { return current().number })
	v.Flag("menu.adjustable", "whether Left and Right change it", func() bool { return m.items[m.Row()].adjust != nil })
}

// handle reports whether the event was the menu's.
func (m *menu) handle(g *Game, e input.Event) bool {
	switch selected := m.items[m.Selected]; {
	case e.Is(input.Enter) && selected.act != nil:
		g.Sound("accept")
		selected.act()
	case (e.Steps(input.Right) || e.Is(input.Enter)) && selected.adjust != nil:
		g.Sound("move")
		selected.adjust(1)
	case e.Steps(input.Left) && selected.adjust != nil:
		g.Sound("move")
		selected.adjust(-1)
	default:
		return g.navigate(&m.List, e)
	}
	return true
}

// navigate moves a list's selection, and reports whether the event was for that.
func (g *Game) navigate(list *scene.List, e input.Event) bool {
	row := list.Selected
	switch {
	case list.Count == 0:
		return false
	case e.Steps(input.Up):
		row = wrap(row-1, list.Count)
	case e.Steps(input.Down):
		row = wrap(row+1, list.Count)
	case e.Steps(input.PageUp):
		row -= pageRows
	case e.Steps(input.PageDown):
		row += pageRows
	case e.Is(input.Home):
		row = 0
	case e.Is(input.End):
		row = list.Count - 1
	case e.Kind == input.Scroll:
		row -= int(e.Y)
	default:
		return false
	}
	g.selectRow(list, min(max(row, 0), list.Count-1))
	return true
}

func (g *Game) selectRow(list *scene.List, row int) {
	if row != list.Selected {
		list.Selected = row
		list.Moved.Fire(g.now)
		g.Sound("move")
	}
}

// back leaves a state if the event is Escape, and reports whether it was.
func (g *Game) back(state State, e input.Event) bool {
	if !e.Is(input.Escape) {
		return false
	}
	g.Sound("back")
	g.Close(state)
	return true
}

func wrap(i, count int) int { return (i%count + count) % count }

// hints returns what offers a fixed row of hints.
func hints(fixed ...scene.Hint) func() []scene.Hint { return func() []scene.Hint { return fixed } }

func hint(keys, word string) scene.Hint { return scene.Hint{Key: keys, Word: word} }
