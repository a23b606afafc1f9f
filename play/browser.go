package play

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin/scene"
)

func init() {
	registerScreen(&browser{}, func(g *Game, _ Session) {
		sample := &browser{game: g, path: "~/Music", pick: func(string) {}}
		for _, name := range []string{"Chopin", "Clone Hero", "Folk", "Game music"} {
			sample.places = append(sample.places, place{name: name, key: library.SortKey(name), folder: true})
		}
		sample.list()
		g.Push(sample)
	})
}

// browser walks the disk for the player to pick a folder, or a file of some kinds.
type browser struct {
	game   *Game
	exts   []string // of the files to pick from; with none, a folder is picked
	pick   func(path string)
	path   string
	places []place
	query  string
	menu   menu
}

type place struct {
	name, key, path string
	folder          bool
}

// browse opens the browser in the player's home folder.
func (g *Game) browse(exts []string, pick func(path string)) {
	b := &browser{game: g, exts: exts, pick: pick}
	home, _ := os.UserHomeDir() // without one it starts in the working folder
	b.path = library.FullPath(home)
	b.list()
	b.enter(b.path)
	g.Push(b)
}

func (b *browser) enter(path string) {
	entries, err := os.ReadDir(path)
	if err != nil {
		b.game.Fail("notice.folder-unopened", files.Explain(path, err))
		return
	}
	b.path, b.query, b.places = path, "", nil
	for _, entry := range entries {
		p := place{name: text.Line(entry.Name()), path: filepath.Join(path, entry.Name()), folder: entry.IsDir()}
		if !entry.Type().IsRegular() && !p.folder {
			info, err := os.Stat(p.path)
			p.folder = err == nil && info.IsDir()
		}
		if p.folder || slices.Contains(b.exts, strings.ToLower(filepath.Ext(p.name))) {
			p.key = library.SortKey(p.name)
			b.places = append(b.places, p)
		}
	}
	if filepath.Dir(path) == path {
		b.places = append(b.places, otherDrives(path)...)
	}
	slices.SortFunc(b.places, func(a, b place) int { return cmp.Compare(a.key, b.key) })
	b.list()
}

// otherDrives returns the roots besides this one, on a system that has several.
func otherDrives(root string) (drives []place) {
	for letter := 'A'; letter <= 'Z' && filepath.VolumeName(root) != ""; letter++ {
		path := string(letter) + `:\`
		if _, err := os.Stat(path); err == nil && path != root {
			drives = append(drives, place{name: path, path: path, folder: true})
		}
	}
	return drives
}

// list makes the rows. Hidden places show only once their dot has been typed.
func (b *browser) list() {
	var items []item
	query := library.SortKey(b.query)
	for _, p := range b.places {
		if !strings.Contains(p.key, query) || strings.HasPrefix(p.name, ".") && !strings.HasPrefix(query, ".") {
			continue
		}
		shown, act := value{text: p.name}, func() { b.finish(p.path) }
		if p.folder {
			shown.word, act = "browser.folder", func() { b.enter(p.path) }
		}
		items = append(items, item{label: "value.text", value: func() value { return shown }, act: act})
	}
	fixed := []item{{label: "browser.choose", act: func() { b.finish(b.path) }}, {label: "browser.up", act: b.up}}
	if b.exts != nil {
		fixed = fixed[1:]
	}
	if b.menu = newMenu(append(fixed, items...)...); query != "" {
		b.menu.Selected = min(len(fixed), b.menu.Count-1)
	}
}

func (b *browser) up() { b.enter(filepath.Dir(b.path)) }

func (b *browser) finish(path string) {
	b.game.Close(b)
	b.pick(path)
}

func (b *browser) Describe(v *scene.View) {
	v.Scene = "browser"
	b.menu.describe(v)
	v.Text("path", "the folder being shown", func() string { return text.Line(b.path) })
	v.Text("query", "what has been typed", func() string { return b.query })
	v.Hints(hints(hint("up down", "hint.choose"), hint("enter", "hint.open"), hint("left", "browser.up"), hint("escape", "hint.back")))
}

func (b *browser) Handle(e input.Event) {
	switch query := typed(b.query, e); {
	case query != b.query:
		b.query = query
		b.list()
	case e.Is(input.Left, input.Backspace):
		b.up()
	case !b.menu.handle(b.game, e):
		b.game.back(b, e)
	}
}

func (b *browser) Update(time.Duration) {}
