package songs

import (
	"math/rand/v2"
	"slices"

	"github.com/stavefall/stavefall/chart/library"
)

// nearRows is how many rows on each side of the selected one are rated before any others. A skin shows fewer.
const nearRows = 20

// noEntry stands for the song of a heading, or of an empty list.
var noEntry library.Entry

// fillRows makes the rows again. It selects the song at path, if that is among them, and opens its folder.
// A song that is in several collections stays in the one that is selected.
func (l *list) fillRows(path string) {
	entry := -1
	if path != "" {
		entry = l.listing.IndexOf(path)
	}
	if entry >= 0 && l.listing.hasHeadings() && !l.listing.showsCollections() {
		l.opened[groupID{name: l.listing.Entries[entry].Folder}] = true
	}
	l.matches = l.listing.matches(l.query, l.filter)
	l.rows, l.found = l.listing.appendRows(l.rows[:0], l.matches, l.isOpen)
	l.selection.Count = len(l.rows)
	l.selection.Selected = max(0, min(l.selection.Selected, len(l.rows)-1))
	l.prioritised = -1
	if entry >= 0 {
		l.selectEntry(int32(entry))
	}
}

func (l *list) selectEntry(entry int32) {
	if len(l.rows) == 0 {
		return
	}
	group := l.rows[l.selection.Selected].group
	index := slices.Index(l.rows, row{entry: entry, group: group})
	if index < 0 && !l.listing.showsCollections() {
		index = slices.IndexFunc(l.rows, func(r row) bool { return r.entry == entry })
	}
	if index >= 0 {
		l.selection.Selected = index
	}
}

// isOpen reports whether a group shows its songs. Each does during a search.
// Collections and the embedded songs start open, and folders closed.
func (l *list) isOpen(id groupID) bool {
	if l.query != "" {
		return true
	}
	if open, chosen := l.opened[id]; chosen {
		return open
	}
	return id.isCollection || id.name == ""
}

// pickAtRandom selects any other song that the search and the filter let through, even one in a closed group.
func (l *list) pickAtRandom() {
	selected := l.selected()
	songs := slices.DeleteFunc(l.listing.playable(l.groupsInTurn(), l.matches), func(e *library.Entry) bool { return e == selected })
	if len(songs) == 0 {
		return
	}
	if l.listing.showsCollections() {
		l.opened[l.groupAt(l.selection.Selected)] = true
	}
	l.fillRows(songs[rand.IntN(len(songs))].Path)
	l.selection.Moved.Fire(l.game.Now())
}

// groupsInTurn returns the groups whose songs follow one another: the selected collection alone, or else all.
func (l *list) groupsInTurn() []group {
	if !l.listing.showsCollections() || len(l.rows) == 0 {
		return l.listing.groups
	}
	selected := l.rows[l.selection.Selected].group
	return l.listing.groups[selected : selected+1]
}

// prioritiseNearRows has the indexer take the songs on screen first.
func (l *list) prioritiseNearRows() {
	if l.selection.Selected != l.prioritised {
		l.prioritised = l.selection.Selected
		l.indexer.Prioritise(l.nearPaths())
	}
}

// nearPaths returns the paths of the rows around the selected one, from that outwards. A row that is no song has an empty one.
func (l *list) nearPaths() []string {
	selected := l.selection.Selected
	paths := []string{l.selected().Path}
	for distance := 1; distance <= nearRows; distance++ {
		paths = append(paths, l.entryAt(selected+distance).Path, l.entryAt(selected-distance).Path)
	}
	return paths
}

func (l *list) selected() *library.Entry { return l.entryAt(l.selection.Selected) }

func (l *list) entryAt(index int) *library.Entry {
	if index < 0 || index >= len(l.rows) || l.rows[index].entry == heading {
		return &noEntry
	}
	return &l.listing.Entries[l.rows[index].entry]
}

func (l *list) groupAt(index int) groupID {
	if index >= len(l.rows) {
		return groupID{}
	}
	return l.listing.groups[l.rows[index].group].id
}

// folderAt returns the folder of a song's row, or the name on a heading.
func (l *list) folderAt(index int) string {
	if entry := l.entryAt(index); entry != &noEntry {
		return entry.Folder
	}
	return l.groupAt(index).name
}
