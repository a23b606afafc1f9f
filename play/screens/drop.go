package screens

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/screens/settings"
	"github.com/stavefall/stavefall/play/screens/songs"
	"github.com/stavefall/stavefall/play/screens/stage"
	"github.com/stavefall/stavefall/skin"
)

// Drop does what a player would expect with a file or folder that is dropped on the window. It is for play.Config.Drop.
func Drop(g *play.Game, path string) {
	switch {
	case skin.IsPack(path):
		settings.InstallSkin(g, path)
	case settings.IsBank(path):
		settings.UseDroppedBank(g, path)
	case isFolderOfSongs(path):
		settings.AddSongFolder(g, path)
	case strings.EqualFold(filepath.Ext(path), judge.ReplayExt):
		interrupt(g, path)
		watchReplay(g, path)
	default:
		interrupt(g, path)
		songs.OpenSetup(g, path)
	}
}

// interrupt warns the top screen that a dropped file is about to cover it, so that a song pauses while the file is read.
func interrupt(g *play.Game, path string) {
	g.Top().Handle(input.Event{At: g.Now(), Kind: input.Drop, Text: path})
}

func isFolderOfSongs(path string) bool {
	entries, err := os.ReadDir(path)
	return err == nil && !library.IsSongFolder(entries)
}

func watchReplay(g *play.Game, path string) {
	read := func() (judge.Replay, error) { return profile.ReadReplay(path) }
	play.Prepare(g, read, func(replay judge.Replay, err error) {
		if err != nil {
			g.Fail("notice.replay", err)
			return
		}
		stage.Watch(g, replay, path)
	})
}
