package play

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"

	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/profile"
)

// dropHandlers each take one kind of dropped file other than a song, a replay or a folder of songs,
// and report whether it was theirs.
var dropHandlers []func(g *Game, path string) bool

func (g *Game) handleDrop(path string) {
	for _, handle := range dropHandlers {
		if handle(g, path) {
			return
		}
	}
	if entries, err := os.ReadDir(path); err == nil && !library.IsSongFolder(entries) {
		g.addSongFolder(path)
		return
	}
	g.Handle(input.Event{At: g.now, Kind: input.Blur}) // a song in progress waits
	if !strings.EqualFold(filepath.Ext(path), judge.ReplayExt) {
		g.openSong(g.detailsAt(path))
	} else if replay, err := profile.ReadReplay(path); err != nil {
		g.Fail("notice.replay", err)
	} else {
		g.Watch(replay, path)
	}
}

// encoding returns the character set of legacy song titles: this run's, or else the settings'.
func (g *Game) encoding() string { return cmp.Or(g.Encoding, g.Settings.Encoding) }
