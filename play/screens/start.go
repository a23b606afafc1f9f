package screens

import (
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/screens/songs"
	"github.com/stavefall/stavefall/play/screens/welcome"
)

// Start opens the song list. If nothing has been stored yet, the welcome lies over it.
// The settings file is what says that the welcome has been finished or skipped.
func Start(g *play.Game) {
	firstRun := g.Folders.Unused()
	next := songs.OpenList(g)
	if !firstRun {
		return
	}
	welcome.Open(g, next, func() {
		if err := profile.CreateSettings(g.Folders.Settings()); err != nil {
			g.Fail("notice.unsaved", err)
		}
	})
}
