// Package hangul says how a syllable is made of jamo, and where those lie on the sheets that fonts use.
// It knows no pixels.
package hangul

// The Hangul syllables are every initial with every medial, with each final or none.
const (
	FirstSyllable = '가'
	Syllables     = Initials * Medials * Finals

	Initials = 19
	Medials  = 21
	Finals   = 28 // counting none as one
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
	initial := n / (Medials * Finals)
	medial := n / Finals % Medials
	final := n % Finals // 0 for none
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
