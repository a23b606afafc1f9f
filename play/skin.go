package play

import "github.com/stavefall/stavefall/skin"

// skinLoader is the state of loading skins while the game runs.
type skinLoader struct {
	watcher  *skin.Watcher // nil unless the skin's files are watched
	requests int           // how many times LoadSkin has been called
}

// SetSkin changes the skin under the running states.
func (g *Game) SetSkin(pack *skin.Pack) {
	g.Skin = pack
	for _, s := range g.stack {
		s.scene = pack.Scene(s.view)
	}
	g.Canvas.CutOff = func(p skin.Problem) { g.Fail("notice.skin", skin.RelativeTo(pack.Location, p)) }
	g.speaker.loadEffects(g)
	g.skins.follow(g)
}

// LoadSkin runs load in the background, and gives its pack to use. If it is called again meanwhile,
// only the later pack is used. The player is told of a pack that does not load.
func (g *Game) LoadSkin(load func() (*skin.Pack, error), use func(*skin.Pack)) {
	g.skins.requests++
	request := g.skins.requests
	Background(g, load, func(pack *skin.Pack, err error) {
		if err != nil {
			g.Fail("notice.skin", err)
		} else if request == g.skins.requests {
			use(pack)
		}
	})
}

// WatchSkin shows every saved change to the files of whichever skin is in use, until stop is called.
func (g *Game) WatchSkin() (stop func()) {
	g.skins.watcher = WatchPack(g, func() *skin.Pack { return g.Skin }, g.SetSkin)
	g.skins.follow(g)
	return func() {
		g.skins.watcher.Close()
		g.skins.watcher = nil
	}
}

// WatchPack returns a watcher that tells the player what came of each reload, and gives good packs to
// use on the game's goroutine. It ignores a reload of any skin but the one that current returns.
func WatchPack(g *Game, current func() *skin.Pack, use func(*skin.Pack)) *skin.Watcher {
	apply := func(reload skin.Reload) {
		switch {
		case !reload.Replaces(current()):
			return
		case reload.Err != nil:
			g.Fail("notice.skin-kept", reload.Err)
			return
		case reload.Warning != nil:
			g.Fail("notice.skin", reload.Warning)
		case reload.Mended:
			g.Notify("notice.skin-mended", reload.Pack.Name)
		}
		use(reload.Pack)
	}
	return skin.NewWatcher(func(reload skin.Reload) {
		g.Post(func() { apply(reload) })
	})
}

// follow moves the watcher, if there is one, to the skin in use.
func (l *skinLoader) follow(g *Game) {
	if l.watcher == nil {
		return
	}
	if err := l.watcher.Follow(g.Skin); err != nil {
		g.Fail("notice.skin-unwatched", err)
	}
}
