package cli

import (
	"cmp"
	"errors"
	"fmt"
	"image"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/mono"
	"github.com/stavefall/stavefall/internal/output"
	"github.com/stavefall/stavefall/internal/render"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/display"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/screens"
	"github.com/stavefall/stavefall/play/screens/skineditor"
	"github.com/stavefall/stavefall/skin"
)

type skinPreviewCommand struct {
	Pack   string `arg:"" optional:"" help:"A skin's folder, zip or name (default: the one in use)."`
	Output string `short:"o" placeholder:"FILE.png" help:"Write a contact sheet of every screen instead, with no display."`
	Lanes  lanes  `placeholder:"1..10|piano" help:"How many lanes the sample song has (default: 4)."`
	Upward bool   `help:"Scroll the notes upward."`
	displayFlag
	lookFlags
	forceFlag
}

func (c *skinPreviewCommand) Run() error {
	if c.Pack != "" && c.Skin != "" && c.Pack != c.Skin {
		return usagef("name one skin to preview, not both %s and --skin %s", c.Pack, c.Skin)
	}
	c.Skin = cmp.Or(c.Pack, c.Skin)
	if c.Output != "" && !hasExt(c.Output, ".png") {
		return usagef("%s: the contact sheet must be a .png", c.Output)
	}
	pack, _, err := c.chooseSkin()
	if err != nil {
		return err
	}
	if c.Output == "" {
		return c.openEditor(pack)
	}
	return c.writeContactSheet(pack)
}

func (c *skinPreviewCommand) sample() screens.Sample {
	if c.Lanes == chart.PianoLanes {
		return screens.Sample{Piano: true, Upward: c.Upward}
	}
	return screens.Sample{Lanes: int(c.Lanes), Upward: c.Upward}
}

func (c *skinPreviewCommand) writeContactSheet(pack *skin.Pack) error {
	if err := checkOutsideSkin(c.Output, c.skinName()); err != nil {
		return err
	}
	guard := c.guard(pack.Location)
	if err := guard.Check(c.Output, output.Rendered); err != nil {
		return err
	}
	sheet, err := render.ContactSheet(pack, c.sample(), image.Point(c.Size))
	if err != nil {
		return err
	}
	return writePNG(guard, c.Output, sheet)
}

// openEditor runs the skin editor. Its game has no profile, so its sample screens cannot change the player's.
func (c *skinPreviewCommand) openEditor(pack *skin.Pack) error {
	editorSkin, err := pack.Reopen(skin.Default, skin.Options{Language: pack.Options.Language})
	if err != nil {
		return err
	}
	err = c.onDisplay(c.Size, func(options display.Options, opened func(*play.Game)) error {
		queue := input.NewQueue()
		return display.Run(options, queue, func(d display.Display) error {
			g := play.New(play.Config{Skin: editorSkin, Display: d, Log: warn})
			opened(g)
			g.Update(mono.Now())
			skineditor.Open(g, pack, c.sample())
			return g.Run(queue)
		})
	})
	if errors.Is(err, errNoDisplay) {
		return fmt.Errorf("%w: -o FILE.png writes every screen to a picture", err)
	}
	return err
}
