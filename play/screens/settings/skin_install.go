package settings

import (
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/skin"
)

// InstallSkin installs the skin at a path in the background, and then changes to it.
// It takes the place of another version of the same skin.
func InstallSkin(g *play.Game, path string) {
	current := g.Skin
	var change skin.Change
	install := func() (_ *skin.Pack, err error) {
		change, err = skin.InstallOrUpdate(path, current.Options)
		if err != nil {
			return nil, err
		}
		return current.Reopen(change.Name, current.Options)
	}
	g.LoadSkin(install, func(pack *skin.Pack) {
		if change.Old == "" {
			g.Notify("notice.skin-installed", pack.Name)
		} else {
			g.Notify("notice.skin-updated", change.Old)
		}
		useSkin(g, pack)
	})
}

// useSkin makes a pack the player's skin, now and in later runs.
func useSkin(g *play.Game, pack *skin.Pack) {
	g.Settings.Skin = pack.Name
	if pack.Name == skin.Default {
		g.Settings.Skin = ""
	}
	g.SetSkin(pack)
}
