package bitmapfont

import (
	"strings"
	"unicode"
)

// The characters that must not start a line, and those that must not end one, in Chinese and Japanese text.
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
	const (
		firstRadical, lastKana        = 0x2E80, 0x30FF
		firstFullWidth, lastFullWidth = 0xFF00, 0xFF9F
	)
	if r < firstRadical {
		return false
	}
	return r <= lastKana || (r >= firstFullWidth && r <= lastFullWidth) || unicode.Is(unicode.Han, r)
}
