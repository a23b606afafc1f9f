package bitmapfont

import (
	"errors"
	"image"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/problem"
)

// ReadFile returns the file of a name whose folders are separated by slashes.
// os.ReadFile and the ReadFile of an embed.FS are both one.
type ReadFile func(name string) ([]byte, error)

// bmFont is a font in the format of AngelCode's Bitmap Font Generator, which most tools write.
type bmFont struct {
	*descriptor
	pages map[int]page
}

// maxPagePixels is the limit on all of a font's pages together.
const maxPagePixels = 4 * limit.TextureSide * limit.TextureSide

// openBMFont reads a descriptor, whose file is called name and holds data, and its pages.
// With a missing page or a glyph outside its page, it returns both a font and an error.
func openBMFont(name string, data []byte, read ReadFile) (Source, error) {
	d, err := parseDescriptor(name, data)
	if err != nil {
		return nil, err
	}
	f := &bmFont{descriptor: d, pages: map[int]page{}}
	var faults []error
	pixels := 0
	for _, id := range slices.Sorted(maps.Keys(d.Pages)) {
		p, err := d.readPage(name, d.Pages[id].File, read)
		if err != nil {
			faults = append(faults, faultAt(name, d.Pages[id].Line, "page %q: %v", d.Pages[id].File, err))
		}
		pixels += p.bounds().Dx() * p.bounds().Dy()
		if pixels > maxPagePixels {
			const format = "the pages are past the limit of %d million pixels for a font"
			return nil, faultAt(name, d.Pages[id].Line, format, maxPagePixels/1_000_000)
		}
		f.pages[id] = p
	}
	return f, errors.Join(append(faults, f.checkGlyphs(name))...)
}

// readPage looks for a page where the descriptor says, and then beside the descriptor,
// because tools often write a path on their own machine.
func (d *descriptor) readPage(descriptor, file string, read ReadFile) (page, error) {
	file = strings.ReplaceAll(file, `\`, "/")
	if !fs.ValidPath(path.Clean(file)) || strings.Contains(file, ":") {
		file = path.Base(file)
	}
	data, err := read(path.Join(path.Dir(descriptor), file))
	if errors.Is(err, fs.ErrNotExist) {
		data, err = read(path.Join(path.Dir(descriptor), path.Base(file)))
	}
	if errors.Is(err, fs.ErrNotExist) {
		return page{}, errors.New("there is no such file")
	}
	if err != nil {
		return page{}, err
	}
	return decodePage(data, d.Packed)
}

// checkGlyphs reports the first glyph that lies outside its page, and counts the rest.
func (f *bmFont) checkGlyphs(name string) error {
	var outside []charRecord
	for _, c := range f.Chars {
		p, declared := f.pages[c.Page]
		pageIsMissing := declared && p.bounds().Empty() // which has been reported
		if !f.isOnItsPage(c) && !pageIsMissing {
			outside = append(outside, c)
		}
	}
	if len(outside) == 0 {
		return nil
	}
	first := slices.MinFunc(outside, func(a, b charRecord) int { return int(a.ID) - int(b.ID) })
	if len(outside) > 1 {
		return faultAt(name, first.Line, "the glyph of %#U and %d more lie outside their page", first.ID, len(outside)-1)
	}
	return faultAt(name, first.Line, "the glyph of %#U lies outside its page", first.ID)
}

func (f *bmFont) isOnItsPage(c charRecord) bool { return c.Area.In(f.pages[c.Page].bounds()) }

// Glyph implements Source.
func (f *bmFont) Glyph(r rune) (Glyph, bool) {
	c, ok := f.Chars[r]
	if !ok || !f.isOnItsPage(c) {
		return Glyph{}, false
	}
	g := Glyph{X: float32(c.Offset.X), Y: float32(c.Offset.Y) - f.Metrics().Base, Advance: float32(c.Advance)}
	if !c.Area.Empty() {
		g.Image = f.pages[c.Page].cut(c.Area, f.channel(c))
	}
	return g, true
}

// channel returns the index within a pixel of the channel that holds a glyph, or allChannels.
func (f *bmFont) channel(c charRecord) int {
	const red, green, blue, alpha = 4, 2, 1, 8 // as the format numbers them
	if !f.Packed {
		return allChannels
	}
	return slices.Index([]int{red, green, blue, alpha}, c.Channel) // allChannels if it is none of them
}

// Kerning implements Source.
func (f *bmFont) Kerning(left, right rune) float32 { return f.Pairs[[2]rune{left, right}] }

// Metrics implements Source.
func (f *bmFont) Metrics() Metrics {
	return Metrics{LineHeight: float32(f.LineHeight), Base: float32(f.Base)}
}

// faultAt returns a problem on a line, or with the whole file if it has no lines.
func faultAt(name string, line int, format string, args ...any) Problem {
	if line == 0 {
		return problem.In(name, format, args...)
	}
	return problem.AtLine(name, line, format, args...)
}

// rectAt does not swap the corners of a negative size as image.Rect would, so such a rectangle is empty.
func rectAt(x, y, width, height int) image.Rectangle {
	return image.Rectangle{image.Pt(x, y), image.Pt(x+width, y+height)}
}
