package bitmapfont

import (
	"cmp"
	"image"
	"slices"

	"github.com/stavefall/stavefall/internal/hangul"
)

// hangulFont is a font that composes every syllable from a sheet of jamo. A cell is as high as a line
// and as wide as a syllable's advance.
type hangulFont struct {
	scheme *hangul.Scheme
	cells  cells
}

// newHangul returns the font on a jamo sheet. Of spec it takes the columns and rows, if there are any.
func newHangul(sheet page, scheme *hangul.Scheme, spec gridSpec) (Source, error) {
	c, err := cutCells(sheet, cmp.Or(spec.columns, scheme.Columns), spec.rows, scheme.Count)
	if err != nil {
		return nil, err
	}
	return &hangulFont{scheme, c}, nil
}

// loneInitials are the consonants as they are typed alone, as in ㅋㅋ.
var loneInitials = []rune("ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ")

// Glyph implements Source. Besides syllables it has the initials and medials alone.
func (h *hangulFont) Glyph(r rune) (Glyph, bool) {
	used := h.scheme.Cells(r)
	if initial := slices.Index(loneInitials, r); initial >= 0 { // in the form that it has over ㅗ
		used = h.scheme.Cells('고' + rune(initial*hangul.Medials*hangul.Finals))[:1]
	} else if r >= 'ㅏ' && r <= 'ㅣ' { // in the form that it has after ㄱ
		used = h.scheme.Cells(hangul.FirstSyllable + (r-'ㅏ')*hangul.Finals)[1:]
	}
	if used == nil {
		return Glyph{}, false
	}
	img := image.NewNRGBA(image.Rectangle{Max: h.cells.size})
	for _, i := range used {
		overlay(img, h.cells.cell(i))
	}
	g := Glyph{Image: img, Advance: float32(h.cells.size.X)}.Trimmed()
	return g, g.Image != nil
}

// overlay keeps the more opaque of each two pixels, so that strokes which meet do not thicken.
func overlay(dst, src *image.NRGBA) {
	for y := range dst.Rect.Dy() {
		to, from := dst.Pix[y*dst.Stride:], src.Pix[y*src.Stride:]
		for i := 0; i < dst.Stride; i += 4 {
			if from[i+alphaChannel] > to[i+alphaChannel] {
				copy(to[i:i+4], from[i:])
			}
		}
	}
}

// Kerning implements Source.
func (*hangulFont) Kerning(rune, rune) float32 { return 0 }

// Metrics implements Source.
func (h *hangulFont) Metrics() Metrics { return Metrics{LineHeight: float32(h.cells.size.Y)} }
