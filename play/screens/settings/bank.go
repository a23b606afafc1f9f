package settings

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/internal/chart/songindex"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/menu"
)

var bankExtensions = []string{".sf2", ".sf3", ".dls"}

// IsBank reports whether a file is named like a bank of instruments.
func IsBank(path string) bool {
	return slices.Contains(bankExtensions, strings.ToLower(filepath.Ext(path)))
}

// UseDroppedBank makes a bank file the player's instruments from the next song on, and tells them so.
func UseDroppedBank(g *play.Game, path string) {
	useBank(g, songindex.FullPath(path), func() { g.Notify("notice.instruments", filepath.Base(path)) })
}

// useBank loads the bank that bank.Choose gives for a name, makes it the setting, and calls done.
// A bank that cannot be read changes nothing.
func useBank(g *play.Game, name string, done func()) {
	play.PrepareUncancellable(g, func() (bank.Bank, error) { return bank.Choose(name) }, func(instruments bank.Bank, err error) {
		if err != nil {
			g.Fail("notice.bank", err)
			return
		}
		g.Bank = instruments
		g.Settings.Soundfont = name
		done()
	})
}

// bankRow steps between the system's instruments and the built-in ones. Enter picks a file.
func bankRow(g *play.Game) menu.Item {
	use := func(name string) { useBank(g, name, func() {}) }
	var next string
	step := cyclingRow(&next, []string{"", bank.Builtin}, menu.NameOrDefault).Adjust
	return menu.Item{
		Act: func() { openBrowser(g, bankExtensions, use) },
		Adjust: func(steps int) {
			next = g.Settings.Soundfont
			step(steps)
			use(next)
		},
		Value: func() menu.Value {
			if g.Settings.Soundfont == bank.Builtin {
				return menu.Value{Word: "setting-value.builtin"}
			}
			return menu.NameOrDefault(g.Settings.Soundfont)
		},
	}
}
