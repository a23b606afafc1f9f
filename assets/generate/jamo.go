package main

import (
	"image"
	"image/draw"
	"slices"

	"github.com/stavefall/stavefall/internal/hangul"
)

// A syllable's strokes lie on a grid from 0 to 12 each way. Smooth sheets use the numbers as they
// stand, and pixel sheets round them, so each is chosen to suit both.

// consonants are drawn in a square of 10, which is stretched over their place in the syllable.
var consonants = map[rune]string{
	'ㄱ': "0,0 10,0 10,10",
	'ㄴ': "0,0 0,10 10,10",
	'ㄷ': "9.8,0 0,0 0,10 10,10",
	'ㄹ': "0,0 10,0 10,5 0,5 0,10 10,10",
	'ㅁ': "0,0 10,0 10,10 0,10 0,0",
	'ㅂ': "0,0 0,10 10,10 10,0; 0,4.4 10,4.4",
	'ㅅ': "5,-0.8 5,7.6~ -0.6,10.2; 5,-0.8 5,7.6~ 10.6,10.2",
	'ㅇ': "-0.2,-0.3 10.2,10.3o",
	'ㅈ': "0,0 10,0; 5,0 5,7.6~ -0.6,10.2; 5,0 5,7.6~ 10.6,10.2",
	'ㅊ': "5,-0.9 5,1.8; 0,1.8 10,1.8; 5,1.8 5,8~ -0.6,10.2; 5,1.8 5,8~ 10.6,10.2",
	'ㅋ': "0,0 10,0 10,10; 0,5 10,5",
	'ㅌ': "9.8,0 0,0 0,10 10,10; 0,5 9.5,5",
	'ㅍ': "0,0 10,0; 2.6,0 2.6,10; 7.4,0 7.4,10; -0.2,10 10.2,10",
	'ㅎ': "5,-1 5,1.3; -0.4,1.3 10.4,1.3; 0.8,4.2 9.2,10.4o",
}

// besideVowel are the shapes of consonants to the left of an upright vowel.
var besideVowel = map[rune]string{
	'ㄱ': "0.4,0 9.8,0 9.8,7.4~ -0.2,10.6",
	'ㅋ': "0.4,0 9.8,0 9.8,7.4~ -0.2,10.6; 0,4.2 8.2,4.2",
}

// squat are the shapes of consonants in a low place, where their top stroke has to stick out.
var squat = map[rune]string{
	'ㅊ': "5,-2 5,1.2; 0,1.2 10,1.2; 5,1.2 5,8~ -0.6,10.2; 5,1.2 5,8~ 10.6,10.2",
	'ㅎ': "5,-2.2 5,0.4; -0.6,0.4 10.6,0.4; 1.4,4.2 8.6,10.8o",
}

const (
	initialJamo = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"
	medialJamo  = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ"
	finalJamo   = " ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ"
)

// pairs are the consonants that are two, side by side.
var pairs = map[rune]string{
	'ㄲ': "ㄱㄱ", 'ㄸ': "ㄷㄷ", 'ㅃ': "ㅂㅂ", 'ㅆ': "ㅅㅅ", 'ㅉ': "ㅈㅈ", 'ㄳ': "ㄱㅅ", 'ㄵ': "ㄴㅈ", 'ㄶ': "ㄴㅎ",
	'ㄺ': "ㄹㄱ", 'ㄻ': "ㄹㅁ", 'ㄼ': "ㄹㅂ", 'ㄽ': "ㄹㅅ", 'ㄾ': "ㄹㅌ", 'ㄿ': "ㄹㅍ", 'ㅀ': "ㄹㅎ", 'ㅄ': "ㅂㅅ",
}

// place is where a consonant goes.
type place struct {
	left, top, right, bottom float64
	legReach                 float64 // how much further down the leg of ㄱ goes
	besideVowel              bool    // it is left of an upright vowel
}

// initialPlaces and finalPlaces are by the set of the 8x4x4 scheme.
var (
	initialPlaces = [...]place{
		{0.3, 1.3, 5.6, 9.3, 0, true},     // 가
		{1.9, 0.9, 10.1, 6.2, 1.6, false}, // 고
		{2, 0.3, 10, 4.7, 1.4, false},     // 구
		{0.7, 1, 6.2, 5.9, 1.3, false},    // 과
		{0.9, 0.3, 6.3, 4.4, 1.3, false},  // 궈
		{0.3, 0.4, 5.7, 5.4, 0, true},     // 각
		{2.1, 0, 9.9, 3.6, 1, false},      // 곡
		{0.9, 0, 6.2, 3.55, 0.8, false},   // 곽
	}
	finalPlaces = [...]place{
		{left: 2, top: 8.2, right: 9.7, bottom: 12},    // 각
		{left: 2.6, top: 8.2, right: 10.7, bottom: 12}, // 걱
		{left: 2.6, top: 8.2, right: 11.6, bottom: 12}, // 객
		{left: 2.1, top: 8.4, right: 9.9, bottom: 12},  // 곡
	}
)

// vowels are drawn in place, in a syllable without a final and in one with.
var vowels = map[rune][2]string{
	'ㅏ': {"9.7,0 9.7,12.2; 9.7,5.3 12.2,5.3", "9.7,0 9.7,6.2; 9.7,3 12.2,3"},
	'ㅐ': {"8.55,0.2 8.55,11.6; 11.6,0 11.6,12.2; 8.55,5.3 11.6,5.3", "8.55,0.1 8.55,6; 11.6,0 11.6,6.2; 8.55,3 11.6,3"},
	'ㅑ': {"9.7,0 9.7,12.2; 9.7,3.4 12.2,3.4; 9.7,7.3 12.2,7.3", "9.7,0 9.7,6.2; 9.7,1.7 12.2,1.7; 9.7,4.4 12.2,4.4"},
	'ㅒ': {
		"8.55,0.2 8.55,11.6; 11.6,0 11.6,12.2; 8.55,3.4 11.6,3.4; 8.55,7.3 11.6,7.3",
		"8.55,0.1 8.55,6; 11.6,0 11.6,6.2; 8.55,1.7 11.6,1.7; 8.55,4.3 11.6,4.3",
	},
	'ㅓ': {"10.7,0 10.7,12.2; 7.6,5 10.7,5", "10.7,0 10.7,6.2; 7.6,2.9 10.7,2.9"},
	'ㅔ': {"8.9,0.2 8.9,11.6; 11.6,0 11.6,12.2; 6.8,5 8.9,5", "8.9,0.1 8.9,6; 11.6,0 11.6,6.2; 6.8,2.9 8.9,2.9"},
	'ㅕ': {"10.7,0 10.7,12.2; 7.6,3.3 10.7,3.3; 7.6,7 10.7,7", "10.7,0 10.7,6.2; 7.6,1.6 10.7,1.6; 7.6,4.2 10.7,4.2"},
	'ㅖ': {
		"8.9,0.2 8.9,11.6; 11.6,0 11.6,12.2; 6.9,3.3 8.9,3.3; 6.9,7 8.9,7",
		"8.9,0.1 8.9,6; 11.6,0 11.6,6.2; 6.9,1.6 8.9,1.6; 6.9,4.2 8.9,4.2",
	},
	'ㅗ': {"0,10.4 12,10.4; 6,7.6 6,10.4", "0,6.1 12,6.1; 6,4.6 6,6.1"},
	'ㅘ': {
		"0,9.3 7.4,9.3; 3.45,7 3.45,9.3; 9.7,0 9.7,12.2; 9.7,5.3 12.2,5.3",
		"0,6 7.4,6; 3.55,4.5 3.55,6; 9.7,0 9.7,6.4; 9.7,3.2 12.2,3.2",
	},
	'ㅙ': {
		"0,9.3 6.8,9.3; 3.45,7 3.45,9.3; 8.8,0.2 8.8,11.6; 11.6,0 11.6,12.2; 8.8,5.3 11.6,5.3",
		"0,6 6.8,6; 3.55,4.5 3.55,6; 8.8,0.1 8.8,6.3; 11.6,0 11.6,6.4; 8.8,3.2 11.6,3.2",
	},
	'ㅚ': {"0,9.3 8.2,9.3; 3.45,7 3.45,9.3; 10.6,0 10.6,12.2", "0,6 8.2,6; 3.55,4.5 3.55,6; 10.6,0 10.6,6.4"},
	'ㅛ': {"0,10.4 12,10.4; 4,7.6 4,10.4; 8,7.6 8,10.4", "0,6.1 12,6.1; 4.1,4.6 4.1,6.1; 7.9,4.6 7.9,6.1"},
	'ㅜ': {"0,7.3 12,7.3; 6,7.3 6,12.2", "0,5.8 12,5.8; 6,5.8 6,7.6"},
	'ㅝ': {
		"0,6.8 7.8,6.8; 3.6,6.8 3.6,11.6; 10.7,0 10.7,12.2; 7.4,9.3 10.7,9.3",
		"0,5.55 6.2,5.55; 3.6,5.55 3.6,7.1; 10.7,0 10.7,8.1; 7.6,6.55 10.7,6.55",
	},
	'ㅞ': {
		"0,6.8 6.6,6.8; 3.3,6.8 3.3,11.6; 8.9,0.2 8.9,11.8; 11.6,0 11.6,12.2; 6.3,9.3 8.9,9.3",
		"0,5.55 5.4,5.55; 3.3,5.55 3.3,7.1; 8.9,0.1 8.9,7.9; 11.6,0 11.6,8.1; 6.8,6.55 8.9,6.55",
	},
	'ㅟ': {"0,6.9 8.2,6.9; 3.8,6.9 3.8,11.8; 10.6,0 10.6,12.2", "0,5.6 8.2,5.6; 3.8,5.6 3.8,7.2; 10.6,0 10.6,6.4"},
	'ㅠ': {"0,7.3 12,7.3; 3.8,7.3 3.8,12.2; 8.2,7.3 8.2,12.2", "0,5.8 12,5.8; 4,5.8 4,7.6; 8,5.8 8,7.6"},
	'ㅡ': {"0,10.2 12,10.2", "0,6 12,6"},
	'ㅢ': {"0,9.2 8.2,9.2; 10.6,0 10.6,12.2", "0,5.9 8.2,5.9; 10.6,0 10.6,6.4"},
	'ㅣ': {"10.6,0 10.6,12.2", "10.6,0 10.6,6.2"},
}

// underGiyeok are the vowels whose stem rises into the open corner of ㄱ.
var underGiyeok = map[rune][2]string{
	'ㅗ': {"0,10.4 12,10.4; 5.2,6.2 5.2,10.4", "0,6.1 12,6.1; 5.3,3.7 5.3,6.1"},
	'ㅛ': {"0,10.4 12,10.4; 3.4,6.2 3.4,10.4; 7,6.2 7,10.4", "0,6.1 12,6.1; 3.6,3.7 3.6,6.1; 7,3.7 7,6.1"},
}

// jamoSheet returns a sheet in the 8x4x4 scheme, on which paint has drawn each cell from its strokes.
func jamoSheet(cell image.Point, paint func([]stroke) image.Image) image.Image {
	scheme := hangul.Scheme8x4x4
	sheet := image.NewGray(image.Rect(0, 0, scheme.Columns*cell.X, scheme.Count/scheme.Columns*cell.Y))
	for i, strokes := range jamoCells() {
		at := image.Pt(i%scheme.Columns*cell.X, i/scheme.Columns*cell.Y)
		draw.Draw(sheet, image.Rectangle{at, at.Add(cell)}, paint(strokes), image.Point{}, draw.Src)
	}
	return sheet
}

// jamoCells returns the strokes of each cell. Every set starts with a blank one.
func jamoCells() [][]stroke {
	var cells [][]stroke
	for _, at := range initialPlaces {
		for _, r := range " " + initialJamo {
			cells = append(cells, consonant(r, at))
		}
	}
	for set := range 4 {
		withFinal := set / 2 // as an index
		afterGiyeok := set%2 == 0
		for _, r := range " " + medialJamo {
			written := vowels[r][withFinal]
			if special, ok := underGiyeok[r]; ok && afterGiyeok {
				written = special[withFinal]
			}
			cells = append(cells, parseStrokes(written))
		}
	}
	for _, at := range finalPlaces {
		for _, r := range finalJamo {
			cells = append(cells, consonant(r, at))
		}
	}
	return cells
}

// Proportions of consonants, on the syllable's grid.
const (
	squatBelow  = 5.2  // the height of a place that counts as low
	pairSpread  = 0.45 // how much wider than its place a pair is, on each side
	pairGap     = 1.7
	widestRing  = 1.7 // for its height
	tallestRing = 1.4 // for its width
)

// consonant returns the strokes of a consonant, stretched over its place.
func consonant(r rune, at place) []stroke {
	if pair, ok := pairs[r]; ok {
		first, second := at, at
		middle := (at.left + at.right) / 2
		gap := pairGap
		if r == 'ㅆ' || r == 'ㅉ' { // their inner feet meet
			gap = 0
		}
		first.left, first.right = max(at.left-pairSpread, 0), middle-gap/2
		second.left, second.right = middle+gap/2, min(at.right+pairSpread, 11.6)
		return slices.Concat(consonant([]rune(pair)[0], first), consonant([]rune(pair)[1], second))
	}
	written := consonants[r]
	width, height := at.right-at.left, at.bottom-at.top
	switch {
	case at.besideVowel && besideVowel[r] != "":
		written = besideVowel[r]
	case height < squatBelow && squat[r] != "":
		written = squat[r]
	case r == 'ㄱ' || r == 'ㅋ':
		height += at.legReach
	case r == 'ㅇ':
		width, height = min(width, widestRing*height), min(height, tallestRing*width)
		at.left, at.top = (at.left+at.right-width)/2, (at.top+at.bottom-height)/2
	}
	intoPlace := func(x, y float64) (float64, float64) { return at.left + x*width/10, at.top + y*height/10 }
	return transformed(parseStrokes(written), intoPlace)
}
