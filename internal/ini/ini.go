// Package ini reads text that is cut into sections by headings such as "[Song]": song.ini, skin.ini,
// and the .osu and .chart formats. It knows no keys, and leaves the meaning of a line to its caller.
package ini

import (
	"iter"
	"strings"

	"github.com/stavefall/stavefall/internal/text"
)

// Line is a line with content, and the section that it is in.
type Line struct {
	Number  int    // counted from 1
	Text    string // without the space around it
	Section string // the heading above, in lower case and without spaces or brackets; empty before the first
	Heading int    // the number of that heading's line, which tells apart sections of one name
}

// Lines yields the lines of content, except for blank lines, headings, and comments that start with
// ";", "#" or "//". Lines may end as on any system.
func Lines(content string) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		var line Line
		for written := range strings.Lines(text.Newlines(content)) {
			line.Number++
			line.Text = strings.TrimSpace(written)
			if line.Text == "" || isComment(line.Text) {
				continue
			}
			if name, ok := headingName(line.Text); ok {
				line.Section = name
				line.Heading = line.Number
				continue
			}
			if !yield(line) {
				return
			}
		}
	}
}

// Pair cuts the line at the first separator, such as "=" or ":", into a key in lower case and a value.
// It reports whether the line has the separator.
func (l Line) Pair(separator string) (key, value string, ok bool) {
	key, value, ok = strings.Cut(l.Text, separator)
	return strings.ToLower(strings.TrimSpace(key)), strings.TrimSpace(value), ok
}

// WithoutComment returns the line up to its first "//", for formats that allow a comment after a value.
func (l Line) WithoutComment() Line {
	content, _, _ := strings.Cut(l.Text, "//")
	l.Text = strings.TrimSpace(content)
	return l
}

// Unquote returns a value without the one pair of double quotes around it, if it has them.
func Unquote(value string) string {
	if len(value) >= 2 && value[0] == '"' && value[len(value)-1] == '"' {
		return value[1 : len(value)-1]
	}
	return value
}

func isComment(line string) bool {
	return line[0] == ';' || line[0] == '#' || strings.HasPrefix(line, "//")
}

// headingName returns the name in a line such as "[Expert Single] // a remark".
func headingName(line string) (string, bool) {
	if line[0] != '[' {
		return "", false
	}
	name, _, closed := strings.Cut(line[1:], "]")
	return strings.ToLower(strings.Join(strings.Fields(name), "")), closed
}
