package cli

import (
	"errors"

	"github.com/stavefall/stavefall/internal/collector"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/display"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/screens"
)

// launcher runs the game for a player: on a display, with sound, and with their profile.
type launcher struct {
	displayFlag
	lookFlags
	bankFlag
	encodingFlag
}

// launch opens the game, has open push its first screen, and plays until the last screen closes.
func (l launcher) launch(open func(*play.Game)) error {
	collector.Pace()
	store := loadProfile().openStore()
	store.AnalyseInBackground()

	notices := map[string]error{}
	configure := func() (play.Config, error) { return l.configure(store, notices) }
	err := l.onDisplay(l.Size, func(options display.Options, opened func(*play.Game)) error {
		return play.Launch(options, configure, func(g *play.Game) {
			opened(g)
			for key, fault := range notices {
				g.Notify(key, fault.Error())
			}
			open(g)
		})
	})
	return errors.Join(err, store.Close())
}

// configure loads the skin and the instruments. It enters in notices, by message key, what the player should be told.
func (l launcher) configure(store *profile.Store, notices map[string]error) (play.Config, error) {
	player := loadProfile()
	if len(player.problems) > 0 {
		notices["notice.settings"] = player.problems[0]
	}
	options := l.options()
	options.SpareCore = true
	pack, fellBack, err := l.chooseSkinWith(options)
	if err != nil {
		return play.Config{}, err
	}
	if fellBack != nil {
		notices["notice.skin"] = fellBack
	}
	instruments, fellBack, err := l.chooseBank()
	if err != nil {
		return play.Config{}, err
	}
	if fellBack != nil {
		notices["notice.bank"] = fellBack
	}
	return play.Config{
		Skin:         pack,
		Bank:         instruments,
		Store:        store,
		Settings:     player.settings,
		SaveSettings: player.saveSettings,
		Folders:      player.folders,
		Encoding:     l.charset(),
		Log:          warn,
		Drop:         screens.Drop,
	}, nil
}
