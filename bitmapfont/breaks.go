package bitmapfont

import (
	"strings"
	"unicode"
)

// Chinese and Japanese punctuation and small kana cling to their neighbour.
const (
	neverFirst = ",.:;!?%)]}…、。，．・：；！？）］｝」』】〕〉》’”ー〜～々ゝゞヽヾぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ"
	neverLast  = "([{（［｛「『【〔〈《‘“"
)

// breaksBetween reports whether a line may end between two characters.
// Korean has spaces, and breaks at them.
func breaksBetween(before, after rune) bool {
	switch {
	case before == ' ' || before == '\t' || before == '\u200b' || before == '\u3000':
		return true
	case before == '-' || before == '–' || before == '—':
		return unicode.IsLetter(after)
	case unspaced(before) || unspaced(after):
		return !strings.ContainsRune(neverFirst, after) && !strings.ContainsRune(neverLast, before) && !unicode.IsMark(after)
	}
	return false
}

// unspaced reports whether r is of a script that is written without spaces.
func unspaced(r rune) bool {
	const radicals, kanaEnd, fullWidth, fullWidthEnd = 0x2E80, 0x30FF, 0xFF00, 0xFF9F
	return r >= radicals && (r <= kanaEnd || r >= fullWidth && r <= fullWidthEnd || unicode.Is(unicode.Han, r))
}
