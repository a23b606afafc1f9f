package skin

import (
	"path"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/stavefall/stavefall/bitmapfont"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/skin/scene"
)

// lettering is a pack's fonts and words. Its zero value is ready to load into.
type lettering struct {
	fonts     map[string][]bitmapfont.Source // the uppermost first
	fontFiles []fontFile                     // of the top layer
	faces     map[string]*bitmapfont.Face
	messages  map[string]scene.Message
	languages []Language
}

// Font implements scene.Lettering. A glyph that the named font lacks comes from the default skin's
// font of that name, then for digits from the heading font, then from the body font, and then from
// the built-in Unicode font.
func (p *Pack) Font(name string) *bitmapfont.Face {
	name = files.Fold(name)
	if p.faces[name] == nil && p.fonts[name] != nil {
		chain := p.fonts[name]
		if name == "digits" {
			chain = slices.Concat(chain, p.fonts["heading"])
		}
		p.faces[name] = bitmapfont.NewFace(slices.Concat(chain, p.fonts["body"])...)
	}
	return p.faces[name]
}

// fontFile is what came of reading one of a layer's fonts. It may have both a font and faults.
type fontFile struct {
	name string
	font bitmapfont.Source
	err  error
}

// family returns the name of the font that the file is part of.
func (f fontFile) family() string {
	name, _, _ := strings.Cut(path.Base(files.Fold(f.name)), ".")
	return name
}

// addFonts never fails a pack: what is wrong with a font is a problem, and other fonts stand in.
func (p *Pack) addFonts(l layer, read []fontFile) {
	if p.fonts == nil {
		p.fonts, p.faces = map[string][]bitmapfont.Source{}, map[string]*bitmapfont.Face{}
	}
	p.fontFiles = read
	for _, file := range read {
		name := file.family()
		if file.font != nil {
			p.fonts[name] = slices.Insert(p.fonts[name], 0, file.font)
		} else if p.fonts[name] == nil {
			p.fonts[name] = []bitmapfont.Source{} // so that the scenes which name it still draw
		}
		for _, fault := range bitmapfont.Problems(file.name, file.err) {
			fault.File = l.Path(fault.File)
			p.Problems = append(p.Problems, fault.Repaired("another font stands in"))
		}
	}
}

// readFonts reads a layer's sheets and then its descriptors, which therefore come first in a chain.
func readFonts(l layer) []fontFile {
	read, _ := cached(l, "fonts", func() ([]fontFile, error) {
		l.spent = new(atomic.Int64)
		descriptors := openFonts(l, l.matching("fonts/*.bin", "fonts/*.xml", "fonts/*.fnt"))
		sheets := l.matching("fonts/*.bmp", "fonts/*.png")
		for _, file := range descriptors {
			sheets = slices.DeleteFunc(sheets, func(sheet string) bool { return isPage(sheet, file) })
		}
		return append(openFonts(l, sheets), descriptors...), nil
	})
	return read
}

// isPage reports whether an image belongs to a descriptor or, if that cannot be read, looks as if it does.
func isPage(image string, file fontFile) bool {
	font, ok := file.font.(*bitmapfont.BMFont)
	if !ok || file.err != nil {
		if rest, named := strings.CutPrefix(stem(image), stem(file.name)); named && !strings.Contains(rest, ".") {
			return true
		}
	}
	if ok {
		for _, page := range font.Pages {
			if path.Base(files.Fold(page.File)) == path.Base(files.Fold(image)) {
				return true
			}
		}
	}
	return false
}

func openFonts(l layer, names []string) []fontFile {
	opened := make([]fontFile, len(names))
	var group errgroup.Group
	group.SetLimit(runtime.NumCPU())
	for i, name := range names {
		group.Go(func() error {
			file := &opened[i]
			file.name = name
			defer problem.Recover(name, &file.err)
			file.font, file.err = bitmapfont.Open(name, l.read)
			return nil
		})
	}
	_ = group.Wait() // each file keeps its own error
	return opened
}
