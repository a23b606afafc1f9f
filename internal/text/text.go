// Package text turns users' bytes into text, and keeps that text harmless on a terminal.
// It also writes times for people to read. It knows no file format.
package text

import (
	"bytes"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding"
	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// Decode returns data as NFC text. A byte order mark decides the encoding. Failing that, data is
// UTF-8 if it can be, and otherwise in the named legacy encoding or, with no name, Windows-1252.
func Decode(data []byte, name string) string {
	rest := bytes.TrimLeftFunc(data, func(r rune) bool { return r < utf8.RuneSelf })
	if len(rest) == 0 && name == "" { // it is ASCII, as most of the many names in a library are
		return string(data)
	}
	// DetermineEncoding reads 1,024 bytes and ignores a final non-ASCII character,
	// so it is shown the data from where ASCII ends, and one more byte.
	sample := append(bytes.Clone(rest[:min(len(rest), 1024)]), '\n')
	found, label, _ := charset.DetermineEncoding(sample, "")
	if legacy, _ := charset.Lookup(name); legacy != nil && label != "utf-8" {
		found = legacy
	}
	return strings.ToValidUTF8(decode(data, found), "\uFFFD")
}

// DecodeUTF8 is Decode for files that are UTF-8 by their format, unless a byte order mark says otherwise.
func DecodeUTF8(data []byte) string {
	return decode(data, textunicode.UTF8)
}

func decode(data []byte, from encoding.Encoding) string {
	// Decoders do not fail: they put U+FFFD for what they cannot read.
	decoded, _, _ := transform.String(textunicode.BOMOverride(from.NewDecoder()), string(data))
	return norm.NFC.String(decoded)
}

// CheckEncoding returns an error unless name is empty or an encoding that Decode knows.
func CheckEncoding(name string) error {
	if found, _ := charset.Lookup(name); found == nil && name != "" {
		return fmt.Errorf("unknown encoding %q: try shift_jis, euc-kr, gbk, big5, windows-1251 or utf-8", name)
	}
	return nil
}

// Line returns s as one trimmed line with a space for each control character,
// so that a terminal shows it and does not obey it.
func Line(s string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			return ' '
		}
		return r
	}, s))
}

// Newlines returns content with a line feed for each kind of line ending.
func Newlines(content string) string {
	if !strings.Contains(content, "\r") {
		return content
	}
	return strings.ReplaceAll(strings.ReplaceAll(content, "\r\n", "\n"), "\r", "\n")
}

// DecodeName is Decode for a file's name. One that is UTF-8 stays exactly as it is.
func DecodeName(name, encoding string) string {
	if utf8.ValidString(name) {
		return name
	}
	return Decode([]byte(name), encoding)
}
