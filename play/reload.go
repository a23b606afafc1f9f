package play

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/stavefall/stavefall/internal/watch"
	"github.com/stavefall/stavefall/skin"
)

func init() {
	dropHandlers = append(dropHandlers, (*Game).installDropped)
	settingRows["language"] = languageItem
}

// reloader keeps the skin in step with its files.
type reloader struct {
	on       bool
	location string                    // that is being watched
	stop     func()                    // watching it
	current  atomic.Pointer[skin.Pack] // for the watcher's goroutine
	faulty   bool                      // the latest edit was refused
	asked    int                       // counts the changes of skin asked for, of which only the last is made
}

// WatchSkin makes every saved change to the skin's files show, whichever skin is in use, until stop is called.
func (g *Game) WatchSkin() (stop func()) {
	g.reload.on = true
	g.followSkin()
	return func() {
		g.reload.on = false
		g.followSkin()
	}
}

// followSkin moves the watch to the skin in use.
func (g *Game) followSkin() {
	r, location := &g.reload, g.Skin.Location
	if r.current.Store(g.Skin); !r.on {
		location = ""
	}
	if location == r.location {
		return
	}
	if r.stop != nil {
		r.stop()
	}
	if r.location, r.stop = location, nil; location == "" {
		return
	}
	var err error
	if r.stop, err = watch.Start(location, g.reloadSkin); err != nil {
		g.Fail("notice.skin-unwatched", err)
	}
}

// reloadSkin runs on the watcher's goroutine, so that play goes on while the pack loads.
func (g *Game) reloadSkin() {
	old := g.reload.current.Load()
	pack, err := old.Reopen(old.Name, old.Options)
	g.Post(func() {
		if g.Skin.Location != old.Location || g.Skin.Options.Language != old.Options.Language {
			return
		}
		if err == nil {
			err = firstNew(pack.Errors(), g.Skin.Problems)
		}
		if err != nil {
			g.reload.faulty = true
			g.Fail("notice.skin-kept", withinPack(err, old.Location))
			return
		}
		if warning := firstNew(pack.Problems, g.Skin.Problems); warning != nil {
			g.Fail("notice.skin", withinPack(warning, old.Location))
		} else if g.reload.faulty {
			g.Notify("notice.skin-mended", pack.Name)
		}
		g.reload.faulty = false
		g.SetSkin(pack)
	})
}

// withinPack names a problem's file from the top of its pack, so that a long path leaves room for the cause.
func withinPack(err error, location string) error {
	if p, ok := errors.AsType[skin.Problem](err); ok {
		p.File = strings.TrimPrefix(p.File, filepath.Clean(location)+string(filepath.Separator))
		return p
	}
	return err
}

// firstNew returns the first of problems that is not among the known ones, on whatever line, or nil.
func firstNew(problems, known []skin.Problem) error {
	for _, p := range problems {
		if !slices.ContainsFunc(known, func(k skin.Problem) bool { return k.File == p.File && k.Message == p.Message }) {
			return p
		}
	}
	return nil
}

// changeSkin has load run off the game's goroutine, and then use its pack, unless another change has been asked for since.
func (g *Game) changeSkin(load func(old *skin.Pack) (*skin.Pack, error), use func(*skin.Pack)) {
	g.reload.asked++
	asked, old := g.reload.asked, g.Skin
	go func() {
		pack, err := load(old)
		g.Post(func() {
			if err != nil {
				g.Fail("notice.skin", err)
			} else if asked == g.reload.asked {
				use(pack)
			}
		})
	}()
}

// chooseSkin makes a pack the player's skin, now and from now on.
func (g *Game) chooseSkin(pack *skin.Pack) {
	if g.Settings.Skin = pack.Name; pack.Name == skin.Default {
		g.Settings.Skin = ""
	}
	g.SetSkin(pack)
}

// installDropped installs a dropped skin, and changes to it.
func (g *Game) installDropped(path string) bool {
	if !skin.Is(path) {
		return false
	}
	g.changeSkin(func(old *skin.Pack) (*skin.Pack, error) {
		name, err := skin.Install(path, old.Options)
		if err != nil {
			return nil, err
		}
		return old.Reopen(name, old.Options)
	}, func(pack *skin.Pack) {
		g.Notify("notice.skin-installed", pack.Name)
		if faults := pack.Errors(); len(faults) > 0 {
			g.Fail("notice.skin", faults[0])
		}
		g.chooseSkin(pack)
	})
	return true
}

// languageItem steps through the skin's languages, and reloads it in each.
func languageItem(g *Game) item {
	codes, names := []string{""}, map[string]string{}
	for _, language := range g.Skin.Languages() {
		codes, names[language.Code] = append(codes, language.Code), language.Name
	}
	row := cycling(&g.Settings.Language, codes, func(code string) value { return orDefault(cmp.Or(names[code], code)) })
	step := row.adjust
	row.adjust = func(steps int) {
		step(steps)
		language := cmp.Or(g.Settings.Language, skin.SystemLanguage())
		g.changeSkin(func(old *skin.Pack) (*skin.Pack, error) {
			options := old.Options
			options.Language = language
			return old.Reopen(old.Name, options)
		}, g.SetSkin)
	}
	return row
}
