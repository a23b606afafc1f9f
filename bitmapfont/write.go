package bitmapfont

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/draw"
	"maps"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/internal/picture"
)

// largestWrittenPage is the size in pixels at which Files starts another page.
var largestWrittenPage = image.Pt(1024, 4096)

// Files returns f as a BMFont in text form, by file name: NAME.fnt, and the pages NAME_0.png and on.
// The pages of a font that is all white are grey, which takes a quarter of the memory.
func (f *Font) Files(name string) (map[string][]byte, error) {
	if strings.ContainsAny(name, "\"\r\n") {
		return nil, fmt.Errorf("a BMFont cannot be called %q", name)
	}
	chars, size, count, err := f.arrange()
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	fmt.Fprintf(&out, "info face=\"%s\" size=%.0f unicode=1\n", name, f.Measures.LineHeight)
	fmt.Fprintf(&out, "common lineHeight=%.0f base=%.0f scaleW=%d scaleH=%d pages=%d packed=0\n",
		f.Measures.LineHeight, f.Measures.Base, size.X, size.Y, count)
	written := map[string][]byte{}
	for id := range count {
		file := fmt.Sprintf("%s_%d.png", name, id)
		fmt.Fprintf(&out, "page id=%d file=\"%s\"\n", id, file)
		written[file], err = picture.PNG(f.drawPage(chars, id, size))
		if err != nil {
			return nil, err
		}
	}
	fmt.Fprintf(&out, "chars count=%d\n", len(chars))
	for _, c := range chars {
		fmt.Fprintf(&out, "char id=%d x=%d y=%d width=%d height=%d xoffset=%d yoffset=%d xadvance=%d page=%d chnl=15\n",
			c.ID, c.Area.Min.X, c.Area.Min.Y, c.Area.Dx(), c.Area.Dy(), c.Offset.X, c.Offset.Y, c.Advance, c.Page)
	}
	fmt.Fprintf(&out, "kernings count=%d\n", len(f.Pairs))
	for _, pair := range slices.SortedFunc(maps.Keys(f.Pairs), func(a, b [2]rune) int { return slices.Compare(a[:], b[:]) }) {
		fmt.Fprintf(&out, "kerning first=%d second=%d amount=%d\n", pair[0], pair[1], round(f.Pairs[pair]))
	}
	written[name+".fnt"] = out.Bytes()
	return written, nil
}

// arrange finds each glyph a place, the tallest first, on pages that are all of one size.
func (f *Font) arrange() (chars []charRecord, size image.Point, pages int, err error) {
	for r, g := range f.Glyphs {
		c := charRecord{ID: r, Offset: image.Pt(round(g.X), round(g.Y+f.Measures.Base)), Advance: round(g.Advance)}
		if g.Image != nil {
			c.Area.Max = g.Image.Rect.Size()
		}
		chars = append(chars, c)
	}
	slices.SortFunc(chars, func(a, b charRecord) int { return cmp.Or(b.Area.Dy()-a.Area.Dy(), cmp.Compare(a.ID, b.ID)) })
	shelves := picture.Shelves{Size: largestWrittenPage}
	size = image.Pt(1, 1)
	pages = 1
	for i, c := range chars {
		if c.Area.Empty() {
			continue
		}
		padded := c.Area.Inset(-1).Size()
		room, ok := shelves.Place(padded)
		if !ok {
			pages++
			shelves = picture.Shelves{Size: largestWrittenPage}
			room, ok = shelves.Place(padded)
			if !ok {
				return nil, size, 0, fmt.Errorf("the glyph of %#U is larger than a page of %d x %d", c.ID,
					largestWrittenPage.X, largestWrittenPage.Y)
			}
		}
		chars[i].Area = room.Inset(1)
		chars[i].Page = pages - 1
		size = image.Pt(max(size.X, room.Max.X), max(size.Y, room.Max.Y))
	}
	slices.SortFunc(chars, func(a, b charRecord) int { return cmp.Compare(a.ID, b.ID) })
	return chars, size, pages, nil
}

func (f *Font) drawPage(chars []charRecord, id int, size image.Point) image.Image {
	colour := image.NewNRGBA(image.Rectangle{Max: size})
	for _, c := range chars {
		if img := f.Glyphs[c.ID].Image; img != nil && c.Page == id {
			draw.Draw(colour, c.Area, img, img.Rect.Min, draw.Src)
		}
	}
	grey := image.NewGray(colour.Rect)
	for i := range grey.Pix {
		p := colour.Pix[4*i:]
		if p[alphaChannel] != 0 && min(p[0], p[1], p[2]) != 255 { // it shows, and is not white
			return colour
		}
		grey.Pix[i] = p[alphaChannel]
	}
	return grey
}
