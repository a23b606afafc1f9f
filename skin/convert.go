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
	"github.com/stavefall/stavefall/internal/sheet"
	"github.com/stavefall/stavefall/internal/skin/markup"
)

// Packed returns the files of a pack with all of its sprites in the packed form.
func Packed(name string, options Options) (Files, error) {
	sprites, result, err := splitPack(name, options)
	if err != nil {
		return nil, err
	}
	sprites = slices.DeleteFunc(sprites, func(s sheet.Sprite) bool { return s.Spare })
	if len(sprites) == 0 {
		return result, nil
	}
	packed, err := sheet.Pack(sprites)
	if err != nil {
		return nil, err
	}
	maps.Copy(result, packed)
	return result, nil
}

// Unpacked returns the files of a pack, or of one sheet's JSON, with each sprite as its own PNG.
// The borders, pivots and frame times that a PNG cannot carry are in sprites.xml.
func Unpacked(name string, options Options) (Files, error) {
	var sprites []sheet.Sprite
	var err error
	result := Files{}
	if strings.EqualFold(filepath.Ext(name), ".json") {
		sprites, err = readLoneSheet(name)
	} else {
		sprites, result, err = splitPack(name, options)
	}
	if err != nil {
		return nil, err
	}
	pngs, err := encodePNGs(sprites)
	if err != nil {
		return nil, err
	}
	taken := map[string]bool{}
	for i, s := range sprites {
		file, ok := looseFileName(s.Name)
		if !ok || taken[files.Fold(file)] {
			return nil, problem.In(name, "the name of sprite %q cannot be used as a file name: rename it", s.Name)
		}
		taken[files.Fold(file)] = true
		result[file] = pngs[i]
	}
	if declared := declarations(sprites); declared != nil {
		result[declarationsFile] = declared
	}
	return result, nil
}

// looseFileName returns the file that a sprite would be read from. It reports false if that file would be
// hidden, outside the pack, or not allowed on this system.
func looseFileName(sprite string) (string, bool) {
	file := sprite + ".png"
	folder, _, inFolder := strings.Cut(files.Fold(file), "/")
	if inFolder && slices.Contains([]string{"fonts", "messages", "sounds", "sprites"}, folder) {
		file = spritesFolder + file // those folders mean something else at the top of a pack
	}
	_, err := filepath.Localize(file)
	hidden := strings.Contains("/"+file, "/.")
	return file, err == nil && !hidden
}

// encodePNGs encodes the sprites' images in parallel.
func encodePNGs(sprites []sheet.Sprite) ([][]byte, error) {
	pngs := make([][]byte, len(sprites))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, s := range sprites {
		group.Go(func() (err error) {
			pngs[i], err = images.PNG(s.Image)
			return err
		})
	}
	err := group.Wait()
	return pngs, err
}

// splitPack returns a pack's own sprites, and the files that hold anything else.
func splitPack(name string, options Options) (sprites []sheet.Sprite, others Files, err error) {
	defer problem.Recover(name, &err)
	tree, _, err := openTree(name, options.Installed)
	if err != nil {
		return nil, nil, err
	}
	defer tree.Close()
	p, err := loadPack(tree, Options{Language: options.Language}, nil)
	if err != nil {
		return nil, nil, err
	}
	if errs := p.Errors(); len(errs) > 0 {
		return nil, nil, errs[0]
	}
	for _, picture := range p.pictures.all {
		sprites = append(sprites, picture.Sprite)
	}
	holdsSprites := func(file string) bool { return p.pictures.usedFiles[files.Fold(file)] }
	others, err = readFiles(tree, slices.DeleteFunc(slices.Clone(tree.Names()), holdsSprites))
	if err == nil && len(p.Header().Sprites) > 0 {
		err = checkOnlyDeclarations(p.pictures.layer)
	}
	return sprites, others, err
}

// checkOnlyDeclarations refuses a sprites.xml that holds anything but <sprite> elements.
// Converting a pack writes that file afresh, so the rest would be lost.
func checkOnlyDeclarations(l layer) error {
	for _, name := range l.matching(declarationsFile) {
		root, err := l.parseXML(name)
		if err != nil {
			return err
		}
		if len(root.Attrs) > 0 || slices.ContainsFunc(root.Children, func(e *markup.Element) bool { return e.Tag != "sprite" }) {
			return root.Problem("this file is only for <sprite> elements: move the rest to %s", mainFile)
		}
	}
	return nil
}

// readLoneSheet returns the sprites of a sheet that is not in a pack, given its JSON file.
func readLoneSheet(file string) (_ []sheet.Sprite, err error) {
	defer problem.Recover(file, &err)
	source := sheet.Source{Read: func(name string) ([]byte, error) {
		if !filepath.IsLocal(name) {
			name = path.Base(name)
		}
		return files.Read(filepath.Join(filepath.Dir(file), filepath.FromSlash(name)), limit.ImageFile)
	}}
	sprites, _, err := source.Sheet(filepath.Base(file))
	if err != nil {
		return nil, files.Explain(file, err)
	}
	var pixels int64
	for _, s := range sprites {
		pixels += s.Pixels()
	}
	return sprites, files.Explain(file, sheet.Memory.Check(4*pixels))
}

// readFiles reads the named files of a tree, within the limit for an unpacked zip.
func readFiles(tree *files.Tree, names []string) (Files, error) {
	read := Files{}
	var total int64
	for _, name := range names {
		data, err := tree.Read(name, limit.ImageFile)
		if err != nil {
			return nil, err
		}
		total += int64(len(data))
		if err := limit.Unpacked.Check(total); err != nil {
			return nil, files.Explain(tree.Path(name), err)
		}
		read[name] = data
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
			fmt.Fprintf(&lines, "  <sprite name=\"%s\"%s/>\n", escapeXML(s.Name), attrs)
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

func escapeXML(s string) string {
	var b strings.Builder
	_ = xml.EscapeText(&b, []byte(s)) // a Builder never fails
	return b.String()
}
