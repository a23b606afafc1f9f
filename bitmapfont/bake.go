package bitmapfont

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"maps"
	"math"
	"slices"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/picture"
)

// Bake draws those of runes that a TTF or OTF font has, at a size in pixels to the em.
func Bake(outlines []byte, size float64, runes []rune) (*Font, error) {
	parsed, err := opentype.Parse(outlines)
	if err != nil {
		return nil, err
	}
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: size, DPI: 72, Hinting: font.HintingNone})
	if err != nil {
		return nil, err
	}
	f := &Font{
		Measures: Metrics{LineHeight: float32(face.Metrics().Height.Round()), Base: float32(face.Metrics().Ascent.Round())},
		Glyphs:   map[rune]Glyph{},
	}
	for _, r := range runes {
		bounds, mask, at, advance, ok := face.Glyph(fixed.Point26_6{}, r)
		if !ok {
			continue
		}
		g := Glyph{X: float32(bounds.Min.X), Y: float32(bounds.Min.Y), Advance: float32(advance.Round())}
		if !bounds.Empty() {
			g.Image = image.NewNRGBA(bounds)
			draw.DrawMask(g.Image, bounds, image.White, image.Point{}, mask, at, draw.Src)
		}
		f.Glyphs[r] = g
	}
	return f, nil
}

// BMFont returns f as a text descriptor and its one page, which the descriptor calls pageName.
func (f *Font) BMFont(face, pageName string) (descriptor []byte, page *image.NRGBA, err error) {
	const pageWidth = 1024
	runes := slices.Sorted(maps.Keys(f.Glyphs))
	shelves, areas := picture.Shelves{Size: image.Pt(pageWidth, limit.TextureSide)}, map[rune]image.Rectangle{}
	for _, r := range runes {
		if img := f.Glyphs[r].Image; img != nil {
			area, ok := shelves.Place(img.Rect.Size().Add(image.Pt(2, 2)))
			if !ok {
				return nil, nil, errors.New("the glyphs do not fit on one page")
			}
			areas[r] = area.Inset(1)
		}
	}
	page = image.NewNRGBA(image.Rectangle{Max: shelves.Used()})
	var out bytes.Buffer
	fmt.Fprintf(&out, "info face=%q size=%.0f unicode=1\n", face, f.Measures.LineHeight)
	fmt.Fprintf(&out, "common lineHeight=%.0f base=%.0f scaleW=%d scaleH=%d pages=1 packed=0\n", f.Measures.LineHeight, f.Measures.Base, page.Rect.Dx(), page.Rect.Dy())
	fmt.Fprintf(&out, "page id=0 file=%q\nchars count=%d\n", pageName, len(runes))
	for _, r := range runes {
		g, area := f.Glyphs[r], areas[r]
		if g.Image != nil {
			draw.Draw(page, area, g.Image, g.Image.Rect.Min, draw.Src)
		}
		fmt.Fprintf(&out, "char id=%d x=%d y=%d width=%d height=%d xoffset=%d yoffset=%d xadvance=%d page=0 chnl=15\n",
			r, area.Min.X, area.Min.Y, area.Dx(), area.Dy(), whole(g.X), whole(g.Y+f.Measures.Base), whole(g.Advance))
	}
	return out.Bytes(), page, nil
}

func whole(x float32) int { return int(math.Round(float64(x))) }
