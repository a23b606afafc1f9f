package cli

import (
	"errors"

	"github.com/stavefall/stavefall/internal/collector"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/display"
	"github.com/stavefall/stavefall/play/screens"
)

// launcher runs the game for a player: on a display, with sound, and with their profile.
type launcher struct {
	displayFlag
	lookFlags
	bankFlag
	encodingFlag
}

// launch has open push the first state, and plays until the stack is empty.
func (l launcher) launch(open func(*play.Game)) (err error) {
	collector.Pace()
	store := loadProfile().openStore()
	defer func() { err = errors.Join(err, store.Close()) }()

	var prepared preparation
	configure := func() (_ play.Config, err error) {
		prepared, err = l.prepare()
		prepared.config.Store = store
		return prepared.config, err
	}
	return l.onDisplay(l.Size, func(options display.Options, opened func(*play.Game)) error {
		return play.Launch(options, configure, func(g *play.Game) {
			opened(g)
			for word, fault := range prepared.faults {
				g.Notify(word, fault.Error())
			}
			open(g)
		})
	})
}

// preparation is a game's configuration, and what the player should be told about it.
type preparation struct {
	config play.Config
	faults map[string]error // by message key
}

func (l launcher) prepare() (p preparation, err error) {
	player := loadProfile()
	p.config = play.Config{
		Settings:     player.settings,
		SaveSettings: player.saveSettings,
		Folders:      player.folders,
		Encoding:     l.charset(),
		Log:          warn,
		Drop:         screens.Drop,
	}
	p.faults = map[string]error{}
	if len(player.problems) > 0 {
		p.faults["notice.settings"] = player.problems[0]
	}
	var fellBack error
	if p.config.Skin, fellBack, err = l.skin(player.settings); err != nil {
		return p, err
	}
	if fellBack != nil {
		p.faults["notice.skin"] = fellBack
	}
	if p.config.Bank, fellBack, err = l.instruments(); fellBack != nil {
		p.faults["notice.bank"] = fellBack
	}
	return p, err
}
