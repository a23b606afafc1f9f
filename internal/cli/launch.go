package cli

import (
	"errors"
	"sync"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/internal/collector"
	"github.com/stavefall/stavefall/internal/mono"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/input/ports"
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

	// The skin loads while the display opens.
	prepared := sync.OnceValues(l.prepare)
	go prepared() //nolint:errcheck // called again below, for its result

	queue := input.NewQueue()
	return l.show(l.Size, queue, func(display play.Display) error {
		defer ports.Watch(queue)()
		transport := audio.NewTransport()
		output := audio.OpenOutput(transport, loadProfile().folders.Cache)
		defer output.Close()
		start, err := prepared()
		if err != nil {
			return err
		}
		start.config.Transport, start.config.Clock, start.config.SoundErr = transport, output, output.Err
		start.config.Display, start.config.Store, start.config.Folders = display, store, loadProfile().folders
		g := play.New(start.config)
		g.Update(mono.Now())
		for word, fault := range start.faults {
			g.Notify(word, fault.Error())
		}
		open(g)
		defer g.WatchSkin()()
		return g.Run(queue)
	})
}

// preparation is a game's configuration, and what the player should be told about it.
type preparation struct {
	config play.Config
	faults map[string]error // by message key
}

func (l launcher) prepare() (p preparation, err error) {
	player := loadProfile()
	p.config = play.Config{Settings: player.settings, SaveSettings: player.saveSettings, Encoding: l.charset(), Log: warn}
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
