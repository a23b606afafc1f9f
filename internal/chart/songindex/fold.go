package songindex

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// SortKey returns a key that puts names in the order that people expect: "Étude 2" before "etude 10".
func SortKey(name string) string {
	name = fold(name)
	key := make([]byte, 0, len(name)+4)
	for len(name) > 0 {
		afterDigits := strings.TrimLeft(name, "0123456789")
		if len(afterDigits) == len(name) {
			key = append(key, name[0])
			name = name[1:]
			continue
		}
		// A number's length goes before it, so that a longer one sorts later.
		number := strings.TrimLeft(name[:len(name)-len(afterDigits)], "0")
		key = append(key, '0', byte(min(len(number), 255)))
		key = append(key, number...)
		name = afterDigits
	}
	return string(key)
}

// asTyped respells the characters that people type more simply, and that Unicode does not take apart.
var asTyped = strings.NewReplacer(
	"ø", "o", "ł", "l", "đ", "d", "ı", "i", "æ", "ae", "œ", "oe", "'", "", "’", "", `\`, "/",
)

// fold returns the one spelling that all ways of typing a text share. Hangul comes apart into
// its letters, so that a half-typed syllable matches.
func fold(text string) string {
	needsMoreThanCase := func(r rune) bool { return r >= utf8.RuneSelf || r == '\'' || r == '\\' }
	if !strings.ContainsFunc(text, needsMoreThanCase) {
		return strings.ToLower(text)
	}
	text = cases.Fold().String(norm.NFKD.String(text))
	return asTyped.Replace(strings.Map(dropAccent, text))
}

func dropAccent(r rune) rune {
	if unicode.Is(unicode.Mn, r) {
		return -1
	}
	return r
}
