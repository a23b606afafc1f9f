package cli

import (
	"bufio"
	"fmt"

	"github.com/stavefall/stavefall/skin"
)

type skinInstallCommand struct {
	File string `arg:"" help:"A zip, an .osk or a folder."`
}

func (c *skinInstallCommand) Run() error {
	name, err := skin.Install(c.File, skinOptions(""))
	if err != nil {
		return err
	}
	return printing(func(out *bufio.Writer) {
		fmt.Fprintf(out, "Installed as %q. Choose it in the settings, or with --skin.\n", name)
	})
}
