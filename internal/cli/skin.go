package cli

import (
	"bufio"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/output"
	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/skin"
)

type skinNewCommand struct {
	Dir  string `arg:"" help:"A new or empty folder."`
	From string `default:"default" placeholder:"PACK" help:"The skin to copy."`
	forceFlag
}

func (c *skinNewCommand) Run() error {
	whole, err := filepath.Abs(c.Dir)
	if err != nil {
		return err
	}
	made, err := skin.Copy(c.From, filepath.Base(whole), skinOptions(""))
	if err != nil {
		return err
	}
	if err := c.writeSkinFolder(made, c.From, c.Dir); err != nil {
		return err
	}
	return printing(func(out *bufio.Writer) {
		fmt.Fprintf(out, "Start with %s, and see it with: stavefall --skin %q\n", text.Line(filepath.Join(c.Dir, "skin.xml")), c.Dir)
	})
}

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

type skinListCommand struct {
	JSON bool `name:"json" help:"Print JSON."`
}

type skinJSON struct {
	Name    string `json:"name"`
	Path    string `json:"path"` // empty for an embedded skin
	Current bool   `json:"current"`
}

func (c *skinListCommand) Run() error {
	var skins []skinJSON
	for _, entry := range skin.List(skinOptions("").Installed) {
		skins = append(skins, skinJSON{entry.Name, entry.Location, strings.EqualFold(entry.Name, cmp.Or(loadProfile().settings.Skin, skin.Default))})
	}
	if c.JSON {
		return printJSON(map[string][]skinJSON{"skins": skins})
	}
	return printing(func(out *bufio.Writer) {
		for _, s := range skins {
			fmt.Fprintf(out, "%-24s %s", text.Line(s.Name), text.Line(cmp.Or(s.Path, "embedded")))
			if s.Current {
				fmt.Fprint(out, " (in use)")
			}
			fmt.Fprintln(out)
		}
	})
}

type skinPackCommand struct {
	Dir    string `arg:"" help:"A skin's folder, zip or name."`
	Output string `short:"o" required:"" placeholder:"OUT" help:"A .zip, or a new or empty folder."`
	forceFlag
}

func (c *skinPackCommand) Run() error { return c.convertSkin(skin.Packed, c.Dir, c.Output) }

type skinUnpackCommand struct {
	Source string `arg:"" help:"A skin's folder, zip or name, or one sheet's .json."`
	Output string `short:"o" required:"" placeholder:"DIR" help:"A new or empty folder."`
	forceFlag
}

func (c *skinUnpackCommand) Run() error { return c.convertSkin(skin.Unpacked, c.Source, c.Output) }

func (f forceFlag) convertSkin(convert func(string, skin.Options) (skin.Files, error), source, path string) error {
	made, err := convert(source, skinOptions(""))
	if err != nil {
		return err
	}
	if len(made) == 0 {
		return fmt.Errorf("%s: there is nothing in it", source)
	}
	if hasExt(path, ".zip") || hasExt(path, ".osk") {
		return f.writeSkinZip(made, source, path)
	}
	return f.writeSkinFolder(made, source, path)
}

func (f forceFlag) writeSkinZip(made skin.Files, source, path string) error {
	if err := checkOutsideSkin(path, source); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return files.Explain(path, err)
	}
	return f.guard(skinLocation(source)).WriteZip(path, output.FilesOf(made))
}

func (f forceFlag) writeSkinFolder(made skin.Files, source, dir string) error {
	if err := checkOutsideSkin(dir, source); err != nil {
		return err
	}
	inputs := skinInputs(source)
	if hasExt(source, ".json") { // a sheet's picture is among the files beside it
		beside, _ := os.ReadDir(filepath.Dir(source))
		for _, entry := range beside {
			if !entry.IsDir() {
				inputs = append(inputs, filepath.Join(filepath.Dir(source), entry.Name()))
			}
		}
	}
	return f.guard(inputs...).WriteFolder(dir, output.Folder{Kind: output.SkinFolder, Files: output.FilesOf(made)})
}
