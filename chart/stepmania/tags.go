package stepmania

import (
	"iter"
	"strings"

	"github.com/stavefall/stavefall/internal/text"
)

// tag is one "#NAME:value:value;" of a file, without its comments.
type tag struct {
	name   string // in upper case
	values []string
	line   int
	cut    bool // the file ends before the tag does
}

// tags holds the last tag of each name.
type tags map[string]tag

// text returns a tag's value as one line. People leave the colons of a title unescaped.
func (t tags) text(name string) string { return text.Line(strings.Join(t[name].values, ":")) }

// list returns a tag's value as it was written, for a tag in which colons mean nothing.
func (t tags) list(name string) string { return strings.Join(t[name].values, "") }

// splitTags yields the tags of a file. A line that starts with # ends a tag that lacks its semicolon.
func splitTags(content string) iter.Seq[tag] {
	return func(yield func(tag) bool) {
		rest := text.Newlines(content)
		line := 1
		skip := func(length int) {
			line += strings.Count(rest[:length], "\n")
			rest = rest[length:]
		}
		for {
			start := strings.IndexAny(rest, "#/")
			if start < 0 {
				return
			}
			skip(start)
			switch {
			case strings.HasPrefix(rest, "//"):
				skip(lineLength(rest))
			case rest[0] == '/':
				skip(1)
			default:
				t, length := readTag(rest)
				t.line = line
				if !yield(t) {
					return
				}
				skip(length)
			}
		}
	}
}

// readTag returns the tag that content starts with, and its length in bytes.
func readTag(content string) (tag, int) {
	const mostFields = 16 // more than any tag has; later colons are kept as text
	var fields []string
	var field strings.Builder
	atLineStart := false // nothing but spaces has come since a line break
	i := 1
	for ; i < len(content); i++ {
		c := content[i]
		if c == ';' || c == '#' && atLineStart {
			break
		}
		switch {
		case c == ':' && len(fields) < mostFields:
			fields = append(fields, field.String())
			field.Reset()
			field.Grow(max(0, strings.IndexAny(content[i+1:], ":;#"))) // the steps may be most of the file
		case c == '/' && strings.HasPrefix(content[i:], "//"):
			i += lineLength(content[i:]) - 1
		case c == '\\' && i+1 < len(content) && strings.IndexByte(`:;#\/`, content[i+1]) >= 0:
			i++
			field.WriteByte(content[i])
		default:
			field.WriteByte(c)
		}
		atLineStart = c == '\n' || atLineStart && (c == ' ' || c == '\t')
	}
	fields = append(fields, field.String())
	name := strings.ToUpper(strings.TrimSpace(fields[0]))
	return tag{name: name, values: fields[1:], cut: i == len(content)}, i
}

func lineLength(content string) int {
	line, _, _ := strings.Cut(content, "\n")
	return len(line)
}
