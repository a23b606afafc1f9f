// Package convert turns a skin from its loose form into its packed one and back, and makes editable copies.
// It writes no files.
package convert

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
	"github.com/stavefall/stavefall/skin"
)

// Packed returns the files of a pack with all of its sprites in the packed form. It also returns the names of
// the files that it left out, because the game does not read them. It refuses a pack that has errors.
func Packed(name string, options skin.Options) (made map[string][]byte, leftOut []string, err error) {
	parts, err := skin.Split(name, options, false)
	if err != nil {
		return nil, nil, err
	}
	sprites := slices.DeleteFunc(parts.Sprites, func(s sheet.Sprite) bool { return s.Spare })
	if len(sprites) > 0 {
		packed, err := sheet.Pack(sprites)
		if err != nil {
			return nil, nil, err
		}
		maps.Copy(parts.Files, packed)
	}
	return parts.Files, parts.Unread, nil
}

// Unpacked returns the files of a pack, or of one sheet's JSON, with each sprite as its own PNG.
// The borders, pivots and frame times that a PNG cannot carry are in sprites.xml.
func Unpacked(name string, options skin.Options) (map[string][]byte, error) {
	parts := skin.Parts{Files: map[string][]byte{}}
	var err error
	if strings.EqualFold(filepath.Ext(name), ".json") {
		parts.Sprites, err = readLoneSheet(name)
	} else {
		options.Views = nil // a pack may be unpacked in order to mend its scenes
		parts, err = skin.Split(name, options, true)
	}
	if err != nil {
		return nil, err
	}
	sprites, result := parts.Sprites, parts.Files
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
		result[markup.DeclarationsFile] = declared
	}
	return result, nil
}

// looseFileName returns the file that a sprite would be read from. It reports false if that file would be
// hidden, outside the pack, or not allowed on this system.
func looseFileName(sprite string) (string, bool) {
	file := sprite + ".png"
	folder, _, inFolder := strings.Cut(files.Fold(file), "/")
	if inFolder && slices.Contains([]string{"fonts", "messages", "sounds", "sprites"}, folder) {
		file = "sprites/" + file // those folders mean something else at the top of a pack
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
