package cli

import (
	"github.com/stavefall/stavefall/internal/cli/overview"
	"github.com/stavefall/stavefall/internal/output"
)

type chartPicture struct {
	songArg
	Output string `short:"o" required:"" placeholder:"FILE.png" help:"Where to write the picture."`
	choiceFlags
	modifierFlags
	barsFlag
	forceFlag
}

func (c *chartPicture) Run() error {
	if !hasExt(c.Output, ".png") {
		return usagef("%s: the output must be a .png", c.Output)
	}
	if err := c.Lanes.refusePiano("a chart's picture"); err != nil {
		return err
	}
	chosen, err := c.session(c.Song)
	if err != nil {
		return err
	}
	chosen, err = c.withModifiers(chosen)
	if err != nil {
		return err
	}
	chosen, err = c.withBars(chosen)
	if err != nil {
		return err
	}
	guard := c.guard(songInputs(chosen.Song)...)
	if err := guard.Check(c.Output, output.Rendered); err != nil {
		return err
	}
	picture := overview.Draw(chosen.Song, chosen.Part, chosen.Chart, chosen.Span)
	return writePNG(guard, c.Output, picture)
}
