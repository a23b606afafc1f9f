package songs

import (
	"fmt"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/play/profile"
)

// longestCollectionName is how many characters a collection's name may have.
const longestCollectionName = 40

// collectionItems returns the menu's rows for the selected song, and for the collection that the selection is in.
func (m *listMenu) collectionItems() (items []menu.Item) {
	l := m.list
	if song := l.selected(); song.Path != "" && song.Fault == "" {
		items = append(items, menu.Item{Label: "collections.add", Act: func() { m.turnToCollectionsOf(song) }})
	}
	id := l.groupAt(l.selection.Selected)
	collection, exists := l.collectionNamed(id.name)
	if !id.isCollection || !exists {
		return items
	}
	rename := func(name string) { l.game.Store.RenameCollection(collection, name) }
	return append(items,
		menu.Item{Label: "collections.rename", Act: func() { m.turnToName(collection.Name, rename) }},
		menu.Item{Label: "collections.delete", Act: func() { m.turnToDelete(collection) }},
	)
}

// turnToCollectionsOf lists every collection. Choosing one adds a song to it, or takes the song out if it is in it.
func (m *listMenu) turnToCollectionsOf(song *library.Entry) {
	g := m.list.game
	add := func(name string) {
		g.Store.AddToCollection(name, song.ID)
		g.Notify("notice.collected", name)
	}
	var items []menu.Item
	for _, collection := range g.Store.Collections() {
		label := menu.TextLabel
		name := menu.Value{Text: text.Line(collection.Name)}
		act := func() { add(collection.Name) }
		if slices.Contains(collection.Songs, song.ID) {
			label = "collections.member"
			act = func() {
				g.Store.RemoveFromCollection(collection.Name, song.ID)
				g.Notify("notice.uncollected", collection.Name)
			}
		}
		items = append(items, menu.Item{Label: label, Value: func() menu.Value { return name }, Act: m.changing(act)})
	}
	items = append(items, menu.Item{Label: "collections.new", Act: func() { m.turnToName("", add) }})
	m.turnTo("collections.add", song.Title, items...)
}

// turnToName asks for a collection's name. With none, as on a gamepad, the collection gets a number.
func (m *listMenu) turnToName(name string, accept func(string)) {
	answer := &menu.Answer{Text: name, Longest: longestCollectionName}
	m.turnTo("collections.name", m.subject, answer.Item(func(typed string) {
		m.changing(func() { accept(m.list.nameOrNumber(typed)) })()
	}))
	m.answer = answer
}

func (m *listMenu) turnToDelete(collection profile.Collection) {
	remove := func() { m.list.game.Store.RemoveFromCollection(collection.Name, collection.Songs...) }
	m.turnTo("collections.delete", collection.Name,
		menu.Item{Label: "hint.cancel", Act: m.turnToMore},
		menu.Item{Label: "collections.confirm", Act: m.changing(remove)},
	)
}

// changing returns a row's Act, which makes a change and then closes the menu, so that the list takes the change up.
func (m *listMenu) changing(change func()) func() {
	return func() {
		change()
		m.list.game.Close(m)
	}
}

func (l *list) collectionNamed(name string) (_ profile.Collection, exists bool) {
	collections := l.game.Store.Collections()
	i := slices.IndexFunc(collections, func(c profile.Collection) bool { return c.Name == name })
	if i < 0 {
		return profile.Collection{}, false
	}
	return collections[i], true
}

// nameOrNumber returns a typed name or, if it is blank, the first of "#1", "#2" and so on that no collection has.
func (l *list) nameOrNumber(typed string) string {
	name := strings.TrimSpace(typed)
	for number := 1; name == ""; number++ {
		if _, taken := l.collectionNamed(fmt.Sprint("#", number)); !taken {
			name = fmt.Sprint("#", number)
		}
	}
	return name
}
