package cli

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/output"
	"github.com/stavefall/stavefall/internal/skin/convert"
	"github.com/stavefall/stavefall/skin"
)

type skinPackCommand struct {
	Dir    string `arg:"" help:"A skin's folder, zip or name."`
	Output string `short:"o" required:"" placeholder:"OUT" help:"A .zip, or a new or empty folder."`
	forceFlag
}

func (c *skinPackCommand) Run() error { return c.convertSkin(convert.Packed, c.Dir, c.Output) }

type skinUnpackCommand struct {
	Source string `arg:"" help:"A skin's folder, zip or name, or one sheet's .json."`
	Output string `short:"o" required:"" placeholder:"DIR" help:"A new or empty folder."`
	forceFlag
}

func (c *skinUnpackCommand) Run() error { return c.convertSkin(convert.Unpacked, c.Source, c.Output) }

// conversion returns the files of a pack in another form.
type conversion func(name string, options skin.Options) (map[string][]byte, error)

// convertSkin packs or unpacks the skin named source, and writes it to path as a zip or a folder.
func (f forceFlag) convertSkin(convertPack conversion, source, path string) error {
	made, err := convertPack(source, skinOptions(""))
	if err != nil {
		return err
	}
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
