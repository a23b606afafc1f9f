package settings

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/internal/chart/songindex"
	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/skin/scene"
)

// folders is the screen on which the player adds and removes the folders that the song list shows.
type folders struct {
	game   *play.Game
	listed []string
	menu   menu.Menu
}

// OpenFolders pushes the list of song folders.
func OpenFolders(g *play.Game) {
	f := &folders{game: g}
	f.list()
	g.Push(f)
}

// AddSongFolder has the song list show a folder from now on, and tells the player so.
func AddSongFolder(g *play.Game, path string) {
	g.Settings.SongFolders = songindex.WithFolder(g.Settings.SongFolders, path)
	g.Notify("notice.folder-added", path)
}

func (f *folders) list() {
	f.listed = f.game.Settings.SongFolders
	items := []menu.Item{{Label: "folders.add", Act: func() { openBrowser(f.game, nil, f.add) }}}
	for i, path := range f.listed {
		shown := menu.Value{Word: "folders.remove", Text: text.Line(path)}
		items = append(items, menu.Item{Label: menu.TextLabel, Value: func() menu.Value { return shown }, Act: func() { f.remove(i) }})
	}
	f.menu = menu.New(items...)
}

func (f *folders) add(path string) {
	AddSongFolder(f.game, path)
	f.followSettings()
}

func (f *folders) remove(index int) {
	f.game.Settings.SongFolders = slices.Concat(f.listed[:index], f.listed[index+1:])
	f.game.Notify("notice.folder-removed", f.listed[index])
	f.followSettings()
}

// followSettings saves the folders and lists them again, if they have changed.
func (f *folders) followSettings() {
	if !slices.Equal(f.listed, f.game.Settings.SongFolders) {
		f.game.FlushSettings()
		f.list()
	}
}

func (f *folders) Describe(v *scene.View) {
	v.Scene = "folders"
	f.menu.Describe(v)
	v.Hints(f.menu.Hints(menu.BackHint))
}

func (f *folders) Handle(e input.Event) {
	if !f.menu.Handle(f.game, e) {
		menu.Back(f.game, f, e)
	}
}

// Update notices a folder that has been dropped on the window.
func (f *folders) Update(time.Duration) { f.followSettings() }
