package bitmapfont

import (
	"cmp"
	"image"
	"slices"
)

// The Hangul syllables are every initial with every medial, with each final or none.
const (
	FirstSyllable = '가'
	Syllables     = initials * medials * finals

	initials, medials, finals = 19, 21, 28
)

// Scheme says which cells of a jamo sheet make up each syllable. A jamo has several forms, to suit
// what it stands beside, and the sheet has a set of cells for each form.
type Scheme struct {
	Columns, Count int // of a sheet's cells

	initial, medial, final jamoSets
}

// jamoSets is where the forms of the initials, the medials or the finals lie, and when each is used.
type jamoSets struct {
	first  int // the cell of the first jamo's first form
	stride int // the cells from one form of a jamo to its next
	// open and closed give the form, from 1, in a syllable without and with a final. They have
	// a digit for each medial or, to choose the form of a medial, for each initial.
	open, closed string
}

// The schemes. The medials are ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ, and the initials ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ.
var (
	// SimpleScheme has two forms of each initial, and one of each medial and final.
	SimpleScheme = &Scheme{
		Columns: 10, Count: 98,
		initial: jamoSets{0, 20, "111111112222222222221", "111111112222222222221"},
		medial:  jamoSets{40, 0, "1111111111111111111", "1111111111111111111"},
		final:   jamoSets{70, 0, "", "111111111111111111111"},
	}
	// Scheme8x4x4 has eight forms of each initial, and four of each medial and final.
	Scheme8x4x4 = &Scheme{
		Columns: 20, Count: 360,
		initial: jamoSets{1, 20, "111111112444235553241", "666666667888778887786"},
		medial:  jamoSets{161, 22, "1222222222222221222", "3444444444444443444"},
		final:   jamoSets{248, 28, "", "131323234132442324422"},
	}
)

// Cells returns the cells of a syllable's initial, its medial and its final, if it has one.
// It returns nil for any other character.
func (s *Scheme) Cells(syllable rune) []int {
	n := int(syllable - FirstSyllable)
	if n < 0 || n >= Syllables {
		return nil
	}
	initial := n / (medials * finals)
	medial := n / finals % medials
	final := n % finals // 0 for none
	cell := func(in jamoSets, jamo, beside int) int {
		forms := in.open
		if final > 0 {
			forms = in.closed
		}
		return in.first + int(forms[beside]-'1')*in.stride + jamo
	}
	used := []int{cell(s.initial, initial, medial), cell(s.medial, medial, initial)}
	if final > 0 {
		used = append(used, cell(s.final, final, medial))
	}
	return used
}

// Hangul is a font that composes every syllable from a sheet of jamo. A cell is as high as a line
// and as wide as a syllable's advance.
type Hangul struct {
	scheme *Scheme
	cells  cells
}

// newHangul returns the font on a jamo sheet. Of spec it takes the columns and rows, if there are any.
func newHangul(sheet page, scheme *Scheme, spec gridSpec) (Source, error) {
	c, err := cutCells(sheet, cmp.Or(spec.columns, scheme.Columns), spec.rows, scheme.Count)
	if err != nil {
		return nil, err
	}
	return &Hangul{scheme, c}, nil
}

// loneInitials are the consonants as they are typed alone, as in ㅋㅋ.
var loneInitials = []rune("ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ")

// Glyph implements Source. Besides syllables it has the initials and medials alone.
func (h *Hangul) Glyph(r rune) (Glyph, bool) {
	used := h.scheme.Cells(r)
	if initial := slices.Index(loneInitials, r); initial >= 0 { // in the form that it has over ㅗ
		used = h.scheme.Cells('고' + rune(initial*medials*finals))[:1]
	} else if r >= 'ㅏ' && r <= 'ㅣ' { // in the form that it has after ㄱ
		used = h.scheme.Cells(FirstSyllable + (r-'ㅏ')*finals)[1:]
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
func (*Hangul) Kerning(rune, rune) float32 { return 0 }

// Metrics implements Source.
func (h *Hangul) Metrics() Metrics { return Metrics{LineHeight: float32(h.cells.size.Y)} }
