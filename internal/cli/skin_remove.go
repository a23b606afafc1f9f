package cli

import (
	"bufio"
	"fmt"

	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/skin"
)

type skinRemoveCommand struct {
	Name string `arg:"" help:"An installed skin, as \"skin list\" names it."`
}

func (c *skinRemoveCommand) Run() error {
	change, err := skin.Remove(c.Name, installedSkins())
	if err != nil {
		return err
	}
	player := loadProfile()
	wasInUse := files.Fold(player.settings.Skin) == files.Fold(change.Name)
	if wasInUse {
		player.settings.Skin = ""
		if err := player.saveSettings(player.settings); err != nil {
			warn(err) // the game falls back on the default skin all the same, and says so
		}
	}
	return printing(func(out *bufio.Writer) {
		fmt.Fprintf(out, "Removed %q. To get it back:\n", change.Name)
		fmt.Fprintf(out, "  stavefall skin install %s\n", shellWord(change.Old))
		if wasInUse {
			fmt.Fprintln(out, "It was in use, so the game now uses the default skin.")
		}
	})
}
