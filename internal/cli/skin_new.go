package cli

import (
	"bufio"
	"fmt"
	"path/filepath"

	"github.com/stavefall/stavefall/internal/skin/convert"
	"github.com/stavefall/stavefall/internal/text"
)

type skinNewCommand struct {
	Dir  string `arg:"" help:"A new or empty folder."`
	From string `default:"default" placeholder:"PACK" help:"The skin to copy."`
	forceFlag
}

func (c *skinNewCommand) Run() error {
	absolute, err := filepath.Abs(c.Dir)
	if err != nil {
		return err
	}
	made, err := convert.Copy(c.From, filepath.Base(absolute), skinOptions(""))
	if err != nil {
		return err
	}
	if err := c.writeSkinFolder(c.Dir, made, c.From); err != nil {
		return err
	}
	start := text.Line(filepath.Join(c.Dir, "skin.xml"))
	return printing(func(out *bufio.Writer) {
		fmt.Fprintf(out, "Start with %s, and see it with: stavefall --skin %q\n", start, c.Dir)
	})
}
