package play

import (
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/play/input"
)

// dropHandlers each take one kind of dropped file other than a song, and report whether it was theirs.
var dropHandlers []func(g *Game, path string) bool

func (g *Game) handleDrop(path string) {
	for _, handle := range dropHandlers {
		if handle(g, path) {
			return
		}
	}
	g.Handle(input.Event{At: g.now, Kind: input.Blur}) // a song in progress waits
	g.openSong(path)
}

// openSong goes to the set-up of the song at path, or says why it cannot.
func (g *Game) openSong(path string) {
	song, err := library.Open(path, g.Encoding)
	if err == nil {
		err = g.OpenSetup(song)
	}
	if err != nil {
		g.Fail("notice.unopened", err)
	}
}
