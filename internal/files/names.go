package files

import (
	"fmt"
	"path"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Fold returns the one spelling that all ways of writing a name share.
func Fold(name string) string {
	return path.Clean(strings.ToLower(norm.NFC.String(strings.ReplaceAll(name, `\`, "/"))))
}

// LeadsOutside reports whether a name, as a file gives it on any system, is of something outside that file's folder.
func LeadsOutside(name string) bool {
	name = Fold(name)
	hasDrive := len(name) >= 2 && name[1] == ':'
	return hasDrive || path.IsAbs(name) || name == ".." || strings.HasPrefix(name, "../")
}

// Hidden reports whether a file or folder of this name is a program's own business. A name that starts
// with a dot is, unless it reads as a title, as "...And Justice" and ".38 Special - Hold On" do.
func Hidden(name string) bool {
	if !strings.HasPrefix(name, ".") {
		return name == "__MACOSX"
	}
	if strings.HasPrefix(name, "._") || strings.HasPrefix(name, ".#") { // what macOS and Emacs put beside any file
		return true
	}
	return !strings.HasPrefix(name, "..") && !strings.Contains(name, " - ")
}

// NameFor returns the first words of a title, which are safe in the name of a file in any file system. It may be empty.
func NameFor(title string) string {
	words := strings.FieldsFunc(title, func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark) })
	return strings.TrimSpace(fmt.Sprintf("%.48s", strings.Join(words, " ")))
}
