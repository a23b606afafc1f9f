package skin

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/limit"
	images "github.com/stavefall/stavefall/internal/picture"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/skin/scene"
	"github.com/stavefall/stavefall/skin/sheet"
)

// Packed returns the files of a pack with all of its sprites in the packed form.
func Packed(name string, options Options) (Files, error) {
	sprites, made, err := dismantle(name, options)
	sprites = slices.DeleteFunc(sprites, func(s sheet.Sprite) bool { return s.Spare })
	if err != nil || len(sprites) == 0 {
		return made, err
	}
	packed, err := sheet.Pack(sprites)
	maps.Copy(made, packed)
	return made, err
}

// Unpacked returns the files of a pack, or of one sheet's JSON, with each sprite as its own PNG.
// The borders, pivots and frame times that a PNG cannot carry are in sprites.xml.
func Unpacked(name string, options Options) (Files, error) {
	take := dismantle
	if strings.EqualFold(filepath.Ext(name), ".json") {
		take = dismantleSheet
	}
	sprites, made, err := take(name, options)
	if err != nil {
		return nil, err
	}
	encoded := make([][]byte, len(sprites))
	var encoding errgroup.Group
	encoding.SetLimit(runtime.GOMAXPROCS(0))
	for i, s := range sprites {
		encoding.Go(func() (err error) {
			encoded[i], err = images.PNG(s.Image)
			return err
		})
	}
	if err := encoding.Wait(); err != nil {
		return nil, err
	}
	taken := map[string]bool{}
	for i, s := range sprites {
		file := s.Name + ".png"
		if folder, _, nested := strings.Cut(files.Fold(file), "/"); nested && slices.Contains([]string{"fonts", "messages", "sounds", "sprites"}, folder) {
			file = spritesFolder + file
		}
		if _, err := filepath.Localize(file); err != nil || strings.Contains("/"+file, "/.") || taken[files.Fold(file)] {
			return nil, problem.In(name, "sprite %q cannot have a file of its name: rename it", s.Name)
		}
		made[file], taken[files.Fold(file)] = encoded[i], true
	}
	if declared := declarations(sprites); declared != nil {
		made[declarationsFile] = declared
	}
	return made, nil
}

// dismantle returns a pack's own sprites, and its other files.
func dismantle(name string, options Options) (_ []sheet.Sprite, _ Files, err error) {
	defer problem.Recover(name, &err)
	tree, _, err := openTree(name, options.Installed)
	if err != nil {
		return nil, nil, err
	}
	defer tree.Close()
	p := &Pack{Options: Options{Language: options.Language}}
	if err := p.load(tree, nil); err != nil {
		return nil, nil, err
	}
	if errs := p.Errors(); len(errs) > 0 {
		return nil, nil, errs[0]
	}
	var sprites []sheet.Sprite
	for _, picture := range p.pictures.all {
		sprites = append(sprites, picture.Sprite)
	}
	rest, err := readFiles(tree, func(file string) bool { return !p.pictures.consumed[files.Fold(file)] })
	if len(p.Header().Sprites) > 0 && err == nil {
		err = checkDeclarationsAlone(layer{Tree: tree})
	}
	return sprites, rest, err
}

// checkDeclarationsAlone refuses a sprites.xml that holds more than its sprites will carry with them.
func checkDeclarationsAlone(l layer) error {
	for _, name := range l.matching(declarationsFile) {
		data, err := l.read(name)
		if err != nil {
			return err
		}
		root, err := scene.Parse(l.Path(name), data, 0)
		if err != nil {
			return err
		}
		if len(root.Attrs) > 0 || slices.ContainsFunc(root.Children, func(e *scene.Element) bool { return e.Tag != "sprite" }) {
			return root.Problem("this file is only for <sprite> elements: move the rest to %s", mainFile)
		}
	}
	return nil
}

func dismantleSheet(file string, _ Options) (_ []sheet.Sprite, _ Files, err error) {
	defer problem.Recover(file, &err)
	folder := filepath.Dir(file)
	source := sheet.Source{Read: func(name string) ([]byte, error) {
		if !filepath.IsLocal(name) {
			name = path.Base(name)
		}
		return files.Read(filepath.Join(folder, filepath.FromSlash(name)), limit.ImageFile)
	}}
	sprites, _, err := source.Sheet(filepath.Base(file))
	var pixels int64
	for _, s := range sprites {
		pixels += int64(s.Image.Rect.Dx() * s.Image.Rect.Dy())
	}
	if err == nil {
		err = sheet.Memory.Check(4 * pixels)
	}
	return sprites, Files{}, files.Explain(file, err)
}

func readFiles(tree *files.Tree, wanted func(name string) bool) (Files, error) {
	read, total := Files{}, int64(0)
	for _, name := range tree.Names() {
		if !wanted(name) {
			continue
		}
		data, err := tree.Read(name, limit.ImageFile)
		if total += int64(len(data)); err == nil {
			err = files.Explain(tree.Path(name), limit.Unpacked.Check(total))
		}
		if read[name] = data; err != nil {
			return nil, err
		}
	}
	return read, nil
}

// declarations returns a sprites.xml for the sprites that need one, or nil if none does.
func declarations(sprites []sheet.Sprite) []byte {
	var lines bytes.Buffer
	for _, s := range sprites {
		var attrs string
		if b := s.Border; b != (sheet.Border{}) {
			attrs += fmt.Sprintf(` border="%d %d %d %d"`, b.Left, b.Top, b.Right, b.Bottom)
		}
		if s.Pivot != sheet.Whole("", s.Image).Pivot {
			attrs += fmt.Sprintf(` pivot="%d %d"`, s.Pivot.X, s.Pivot.Y)
		}
		if s.Duration != 0 {
			attrs += fmt.Sprintf(` ms="%d"`, s.Duration.Milliseconds())
		}
		if attrs != "" {
			fmt.Fprintf(&lines, "  <sprite name=\"%s\"%s/>\n", escaped(s.Name), attrs)
		}
	}
	if lines.Len() == 0 {
		return nil
	}
	return fmt.Appendf(nil, `<!-- What a PNG cannot say of itself, in its own pixels: the left, top, right and bottom margins of a
     nine-slice; the point that it is placed by; and how long a frame of an animation lasts. -->
<skin>
%s</skin>
`, &lines)
}

func escaped(s string) string {
	var b strings.Builder
	_ = xml.EscapeText(&b, []byte(s)) // a Builder never fails
	return b.String()
}
