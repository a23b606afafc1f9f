package songs

import (
	"strings"
	"time"

	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/skin/scene"
)

// listMenu is the menu that lies over the song list. It has one page at a time: the filter,
// all that the list can do, or a question about a collection.
type listMenu struct {
	list    *list
	heading string // the key of a message
	subject string // the song or the collection that the page is about, if any
	menu    menu.Menu
	answer  *menu.Answer // nil unless the page asks for text
}

// openMenu pushes the menu, and has turn fill its first page.
func (l *list) openMenu(turn func(*listMenu)) {
	m := &listMenu{list: l}
	turn(m)
	l.game.Push(m)
}

func (m *listMenu) turnTo(heading, subject string, items ...menu.Item) {
	*m = listMenu{list: m.list, heading: heading, subject: text.Line(subject), menu: menu.New(items...)}
}

func (m *listMenu) turnToFilter() { m.turnTo("filter.heading", "", m.list.filterItems()...) }

// turnToMore lists what can be done with the selection, and then the list's commands.
// It is how a gamepad or a mouse reaches those that have no hint.
func (m *listMenu) turnToMore() {
	l := m.list
	items := m.collectionItems()
	for _, c := range l.commands() {
		if c.label == "" {
			continue
		}
		shortcut := menu.Text(strings.ToUpper(string(c.keys[0])))
		items = append(items, menu.Item{Label: c.label, Value: func() menu.Value { return shortcut }, Act: m.closing(c.run)})
	}
	m.turnTo("hint.more", l.selected().Title, items...)
}

// closing returns a row's Act, which closes the menu and then acts.
func (m *listMenu) closing(act func()) func() {
	return func() {
		m.list.game.Close(m)
		act()
	}
}

// Shown keeps the indexer at work, because the list is still in sight, and a filter may be waiting for ratings.
func (m *listMenu) Shown() { m.list.indexer.Resume(m.list.roots()) }

// Hidden implements play.Hider.
func (m *listMenu) Hidden() { m.list.indexer.Pause() }

// Typing implements play.TextField.
func (m *listMenu) Typing() bool { return m.answer != nil }

func (m *listMenu) Describe(v *scene.View) {
	v.Scene = "song-menu"
	m.menu.Describe(v)
	v.Word("heading", "which page is open", func() string { return m.heading })
	v.Text("subject", "the song or the collection that the page is about, if any", func() string { return m.subject })
	v.Int("found", "how many songs are listed", func() int { return m.list.found })
	choosing := m.menu.Hints(menu.BackHint)
	typing := []scene.Hint{menu.Hint("enter", "hint.done"), menu.Hint("escape", "hint.cancel")}
	v.Hints(func() []scene.Hint {
		if m.Typing() {
			return typing
		}
		return choosing()
	})
}

func (m *listMenu) Handle(e input.Event) {
	g := m.list.game
	switch {
	case m.menu.Handle(g, e), menu.Back(g, m, e):
	case e.Is(filterKeys...), e.Is(moreKeys...):
		g.Sound("back")
		g.Close(m)
	case m.Typing():
		m.answer.Edit(e)
	}
}

func (m *listMenu) Update(time.Duration) {}
