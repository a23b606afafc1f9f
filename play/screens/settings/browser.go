package settings

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/stavefall/stavefall/internal/chart/songindex"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/skin/scene"
)

// browser is the screen on which the player picks a folder, or a file of some kinds.
// They can walk there, search the folder that is open, or type a path.
type browser struct {
	game       *play.Game
	extensions []string // of the files to pick from; with none, a folder is picked
	pick       func(path string)

	folder  string
	entries []entry // of that folder
	query   string
	menu    menu.Menu
}

// entry is a folder, or a file that can be picked.
type entry struct {
	name     string
	sortKey  string
	path     string
	isFolder bool
}

// openBrowser pushes the browser, in the player's home folder.
func openBrowser(g *play.Game, extensions []string, pick func(path string)) {
	home, _ := os.UserHomeDir() // without one, it starts in the working folder
	b := &browser{game: g, extensions: extensions, pick: pick, folder: songindex.FullPath(home)}
	b.list()
	b.enter(b.folder)
	g.Push(b)
}

func (b *browser) Describe(v *scene.View) {
	v.Scene = "browser"
	b.menu.Describe(v)
	v.Text("path", "the folder being shown", func() string { return text.Line(b.folder) })
	v.Text("query", "what has been typed", func() string { return b.query })
	menu.DescribeHints(v, menu.ChooseHint, menu.Hint("enter", "hint.open"), menu.Hint("left", "browser.up"), menu.BackHint)
}

// Typing implements play.TextField: whatever is typed narrows the list.
func (*browser) Typing() bool { return true }

func (b *browser) Handle(e input.Event) {
	query := menu.Edit(b.query, e)
	switch {
	case menu.DismissesNotice(b.game, e):
	case query != b.query:
		b.query = query
		b.list()
	case e.Is(input.Left, input.Backspace):
		b.goUp()
	case e.Is(input.Enter) && b.menu.Count == 0:
		b.game.Notify("browser.no-match", b.query)
	case !b.menu.Handle(b.game, e):
		menu.Back(b.game, b, e)
	}
}

func (b *browser) Update(time.Duration) {}

func (b *browser) enter(folder string) {
	entries, err := b.readFolder(folder)
	if err != nil {
		b.game.Fail("notice.folder-unopened", err)
		return
	}
	b.folder = folder
	b.entries = entries
	b.query = ""
	b.list()
}

func (b *browser) goUp() { b.enter(filepath.Dir(b.folder)) }

func (b *browser) finish(path string) {
	b.game.Close(b)
	b.pick(path)
}

// list makes the rows. While anything is typed they are only its matches, so that Enter cannot choose something else.
func (b *browser) list() {
	var items []menu.Item
	if b.query == "" && b.extensions == nil {
		items = append(items, menu.Item{Label: "browser.choose", Act: func() { b.finish(b.folder) }})
	}
	if b.query == "" {
		items = append(items, menu.Item{Label: "browser.up", Act: b.goUp})
	}
	for _, match := range b.match() {
		items = append(items, b.rowOf(match))
	}
	b.menu = menu.New(items...)
}

func (b *browser) rowOf(e entry) menu.Item {
	shown := menu.Value{Text: e.name}
	act := func() { b.finish(e.path) }
	if e.isFolder {
		shown.Word = "browser.folder"
		act = func() { b.enter(e.path) }
	}
	return menu.Item{Label: menu.TextLabel, Value: func() menu.Value { return shown }, Act: act}
}

// match returns the entries to list. A typed path is looked for where it says, and not in the open folder.
func (b *browser) match() []entry {
	typed := strings.Trim(b.query, `"' `) // file managers copy paths in quotes
	parent, name := filepath.Split(typed)
	if typed == "~" {
		parent = typed
		name = ""
	}
	if parent == "" {
		return search(b.entries, b.query)
	}
	if !filepath.IsAbs(parent) && !strings.HasPrefix(parent, "~") {
		parent = filepath.Join(b.folder, parent)
	}
	parent = songindex.FullPath(parent)
	entries, err := b.readFolder(parent)
	switch {
	case err != nil:
		return nil
	case name == "":
		return []entry{{name: text.Line(parent), path: parent, isFolder: true}}
	}
	return search(entries, name)
}

// search returns the entries whose names contain a query, with an exact match first.
// Hidden ones are found only once their dot has been typed.
func search(entries []entry, query string) []entry {
	key := songindex.SortKey(query)
	var found []entry
	for _, e := range entries {
		hidden := strings.HasPrefix(e.name, ".") && !strings.HasPrefix(query, ".")
		switch {
		case e.name == query:
			found = slices.Insert(found, 0, e)
		case strings.Contains(e.sortKey, key) && !hidden:
			found = append(found, e)
		}
	}
	return found
}

// readFolder returns the subfolders of a folder and its files that can be picked, in the order that people expect.
func (b *browser) readFolder(folder string) ([]entry, error) {
	listed, err := os.ReadDir(folder)
	if err != nil {
		return nil, files.Explain(folder, err)
	}
	var entries []entry
	for _, file := range listed {
		e := entry{name: text.Line(file.Name()), path: filepath.Join(folder, file.Name()), isFolder: file.IsDir()}
		if !file.Type().IsRegular() && !e.isFolder { // it may be a link to a folder
			info, err := os.Stat(e.path)
			e.isFolder = err == nil && info.IsDir()
		}
		if e.isFolder || slices.Contains(b.extensions, strings.ToLower(filepath.Ext(e.name))) {
			e.sortKey = songindex.SortKey(e.name)
			entries = append(entries, e)
		}
	}
	if isRoot := filepath.Dir(folder) == folder; isRoot {
		entries = append(entries, otherDrives(folder)...)
	}
	slices.SortFunc(entries, func(a, b entry) int { return cmp.Compare(a.sortKey, b.sortKey) })
	return entries, nil
}

// otherDrives returns the roots besides the given one, on a system that has drive letters.
func otherDrives(root string) []entry {
	if filepath.VolumeName(root) == "" {
		return nil
	}
	var drives []entry
	for letter := 'A'; letter <= 'Z'; letter++ {
		path := string(letter) + `:\`
		if _, err := os.Stat(path); err == nil && path != root {
			drives = append(drives, entry{name: path, path: path, isFolder: true})
		}
	}
	return drives
}
