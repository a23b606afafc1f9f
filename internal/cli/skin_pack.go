package cli

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/output"
	"github.com/stavefall/stavefall/internal/skin/convert"
	"github.com/stavefall/stavefall/internal/text"
)

type skinPackCommand struct {
	Dir    string `arg:"" help:"A skin's folder, zip or name."`
	Output string `short:"o" required:"" placeholder:"OUT" help:"A .zip, or a new or empty folder."`
	forceFlag
}

func (c *skinPackCommand) Run() error {
	made, leftOut, err := convert.Packed(c.Dir, skinOptions(""))
	if err != nil {
		return err
	}
	for _, name := range leftOut {
		warn(fmt.Errorf("%s is left out, because the game does not read it", text.Line(name)))
	}
	return c.writeSkin(c.Output, made, c.Dir)
}

type skinUnpackCommand struct {
	Source string `arg:"" help:"A skin's folder, zip or name, or one sheet's .json."`
	Output string `short:"o" required:"" placeholder:"DIR" help:"A new or empty folder."`
	forceFlag
}

func (c *skinUnpackCommand) Run() error {
	made, err := convert.Unpacked(c.Source, skinOptions(""))
	if err != nil {
		return err
	}
	return c.writeSkin(c.Output, made, c.Source)
}

// writeSkin writes files that were made from the skin named source to path, as a zip or a folder.
func (f forceFlag) writeSkin(path string, made map[string][]byte, source string) error {
	if len(made) == 0 {
		return fmt.Errorf("%s: there is nothing in it", source)
	}
	if hasExt(path, ".zip") || hasExt(path, ".osk") {
		return f.writeSkinZip(path, made, source)
	}
	return f.writeSkinFolder(path, made, source)
}

// writeSkinZip writes files that were made from the skin named source, which must not change.
func (f forceFlag) writeSkinZip(path string, made map[string][]byte, source string) error {
	if err := checkOutsideSkin(path, source); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return files.Explain(path, err)
	}
	return f.guard(skinLocation(source)).WriteZip(path, output.Archive{Files: output.FilesOf(made)})
}

// writeSkinFolder is writeSkinZip for a folder.
func (f forceFlag) writeSkinFolder(dir string, made map[string][]byte, source string) error {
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
