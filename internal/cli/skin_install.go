package cli

import (
	"bufio"
	"fmt"

	"github.com/stavefall/stavefall/skin"
)

type skinInstallCommand struct {
	File   string `arg:"" help:"A zip, an .osk or a folder."`
	Update bool   `help:"Replace the installed skin of the same name, and keep a copy to get it back from."`
}

func (c *skinInstallCommand) Run() error {
	change, err := c.install()
	if err != nil {
		return err
	}
	return printing(func(out *bufio.Writer) {
		if change.Old == "" {
			fmt.Fprintf(out, "Installed as %q. Choose it in the settings, or with --skin.\n", change.Name)
			return
		}
		fmt.Fprintf(out, "Updated %q. To get the old one back:\n", change.Name)
		fmt.Fprintf(out, "  stavefall skin install %s --update\n", shellWord(change.Old))
	})
}

func (c *skinInstallCommand) install() (skin.Change, error) {
	if c.Update {
		return skin.Update(c.File, skinOptions(""))
	}
	name, err := skin.Install(c.File, skinOptions(""))
	return skin.Change{Name: name}, err
}
