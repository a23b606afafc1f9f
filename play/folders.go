package play

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin/scene"
)

func init() {
	registerScreen(&folders{}, func(g *Game, _ Session) {
		sample := &folders{game: g}
		g.Push(sample)
		sample.list([]string{"~/Music/MIDI", "~/Clone Hero/Songs"})
	})
}

// folders is where the player adds and removes the folders that the song list shows.
type folders struct {
	game *Game
	menu menu
}

// OpenFolders pushes the list of song folders.
func (g *Game) OpenFolders() { g.Push(&folders{game: g}) }

func (f *folders) Shown() { f.list(f.game.Settings.SongFolders) }

func (f *folders) list(paths []string) {
	g := f.game
	items := []item{{label: "folders.add", act: func() { g.browse(nil, g.addSongFolder) }}}
	for i, path := range paths {
		shown := value{word: "folders.remove", text: text.Line(path)}
		items = append(items, item{label: "value.text", value: func() value { return shown }, act: func() {
			g.Settings.SongFolders = slices.Concat(paths[:i], paths[i+1:])
			g.Notify("notice.folder-removed", path)
			f.Shown()
		}})
	}
	f.menu = newMenu(items...)
}

func (f *folders) Describe(v *scene.View) {
	v.Scene = "folders"
	f.menu.describe(v)
	v.Hints(hints(hint("up down", "hint.choose"), hint("enter", "hint.select"), hint("escape", "hint.back")))
}

func (f *folders) Handle(e input.Event) {
	if !f.menu.handle(f.game, e) {
		f.game.back(f, e)
	}
}

func (f *folders) Update(time.Duration) {}

// addSongFolder has the song list show a folder from now on.
func (g *Game) addSongFolder(path string) {
	g.Settings.SongFolders = library.WithFolder(g.Settings.SongFolders, path)
	g.Notify("notice.folder-added", path)
	switch top := g.top().State.(type) {
	case *songList:
		g.saveSettings()
		top.Shown()
	case *folders:
		g.saveSettings()
		top.Shown()
	}
}
