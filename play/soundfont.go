package play

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/audio/bank"
)

var bankExtensions = []string{".sf2", ".sf3", ".dls"}

func init() { dropHandlers = append(dropHandlers, dropBank) }

// dropBank makes a dropped bank the player's instruments, from the next song on.
// A damaged one changes nothing.
func dropBank(g *Game, path string) bool {
	if !slices.Contains(bankExtensions, strings.ToLower(filepath.Ext(path))) {
		return false
	}
	file, err := bank.Open(path)
	if err == nil {
		path, err = filepath.Abs(path)
	}
	if err != nil {
		g.Fail("notice.bank", err)
		return true
	}
	g.Bank, g.Settings.Soundfont = file, path
	g.Notify("notice.instruments", filepath.Base(path))
	return true
}
