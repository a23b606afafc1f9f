package skin

import (
	"path"
	"slices"
	"strings"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/stavefall/stavefall/bitmapfont"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/sheet"
)

// The fonts of the default skin.
const (
	bodyFont    = "body"
	headingFont = "heading"
	digitsFont  = "digits"
)

// fontsLimit limits what a pack's fonts take together.
var fontsLimit = limit.Size{Bytes: sheet.Memory.Bytes, Of: "all of a pack's fonts, unpacked"}

// Font implements scene.Resources. A glyph that the named font lacks comes from the default skin's
// font of that name, then for digits from the heading font, then from the body font, and then from
// the built-in Unicode font.
func (p *Pack) Font(name string) *bitmapfont.Face {
	name = files.Fold(name)
	if face, ok := p.faces[name]; ok {
		return face
	}
	chain, ok := p.fonts[name]
	if !ok {
		return nil
	}
	if name == digitsFont {
		chain = slices.Concat(chain, p.fonts[headingFont])
	}
	p.faces[name] = bitmapfont.NewFace(slices.Concat(chain, p.fonts[bodyFont])...)
	return p.faces[name]
}

// fontFile is the result of reading one file of fonts/. It may have both a font and an error.
type fontFile struct {
	name string
	font bitmapfont.Source
	err  error
}

// fontName returns the name of the font that the file is part of: its own name, up to the first dot.
func (f fontFile) fontName() string {
	name, _, _ := strings.Cut(path.Base(files.Fold(f.name)), ".")
	return name
}

// addFonts puts a layer's fonts in front of those below. A faulty font is a problem, and never fails the pack.
func (p *Pack) addFonts(l layer, read []fontFile) {
	p.fontFiles = read
	for _, file := range read {
		chain := p.fonts[file.fontName()]
		if file.font != nil {
			chain = slices.Insert(chain, 0, file.font)
		}
		p.fonts[file.fontName()] = chain // even if it is empty, so that the scenes which name it still draw
		for _, fault := range bitmapfont.Problems(file.name, file.err) {
			fault.File = l.Path(fault.File)
			p.Problems = append(p.Problems, fault.Repaired("another font stands in"))
		}
	}
}

// readFonts returns a layer's sheets followed by its BMFonts. So addFonts puts a BMFont in front of a sheet.
func readFonts(l layer, cores int) []fontFile {
	read, _ := cached(l, "fonts", func() ([]fontFile, error) {
		readFile := withinFontsLimit(l)
		descriptors := openFonts(l.Matching("fonts/*.bin", "fonts/*.xml", "fonts/*.fnt"), readFile, cores)
		sheets := l.Matching("fonts/*.bmp", "fonts/*.png")
		for _, descriptor := range descriptors {
			sheets = slices.DeleteFunc(sheets, descriptor.hasPage)
		}
		return append(openFonts(sheets, readFile, cores), descriptors...), nil
	})
	return read
}

// withinFontsLimit returns a function that reads a layer's files until they pass fontsLimit together.
func withinFontsLimit(l layer) bitmapfont.ReadFile {
	var total atomic.Int64
	return func(name string) ([]byte, error) {
		data, err := l.read(name)
		if err != nil {
			return nil, err
		}
		return data, files.Explain(l.Path(name), fontsLimit.Check(total.Add(sheet.Cost(data))))
	}
}

// hasPage reports whether an image is one of a descriptor's pages. If the descriptor is faulty,
// an image whose name starts like its own counts as one.
func (f fontFile) hasPage(image string) bool {
	info := bitmapfont.InfoOf(f.font)
	for _, page := range info.Pages {
		if path.Base(files.Fold(page)) == path.Base(files.Fold(image)) {
			return true
		}
	}
	if info.BMFont && f.err == nil {
		return false
	}
	rest, startsAlike := strings.CutPrefix(stem(image), stem(f.name))
	return startsAlike && !strings.Contains(rest, ".") // body.8x4x4.png is a sheet of its own
}

// openFonts opens fonts, one on each core at a time.
func openFonts(names []string, read bitmapfont.ReadFile, cores int) []fontFile {
	opened := make([]fontFile, len(names))
	var group errgroup.Group
	group.SetLimit(cores)
	for i, name := range names {
		group.Go(func() error {
			file := &opened[i]
			file.name = name
			defer problem.Recover(name, &file.err)
			file.font, file.err = bitmapfont.Open(name, read)
			return nil
		})
	}
	_ = group.Wait() // each file keeps its own error
	return opened
}
