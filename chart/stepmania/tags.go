package stepmania

import (
	"strings"

	"github.com/stavefall/stavefall/internal/text"
)

// tag is one "#NAME:value:value;" of a file, without its comments.
type tag struct {
	name   string // in upper case
	values []string
	line   int
}

// tags holds the last tag of each name.
type tags map[string]tag

// text returns a tag's value as a line. People leave the colons of a title unescaped.
func (t tags) text(name string) string { return text.Line(strings.Join(t[name].values, ":")) }

// splitTags cuts a file into its tags. A line that starts with # ends one that lacks its semicolon.
func splitTags(content string) []tag {
	content = text.Newlines(content)
	var all []tag
	for line := 1; ; {
		start := strings.IndexAny(content, "#/")
		if start < 0 {
			return all
		}
		line += strings.Count(content[:start], "\n")
		content = content[start:]
		length := 1
		if strings.HasPrefix(content, "//") {
			length = lineLength(content)
		} else if content[0] == '#' {
			var values []string
			values, length = cutTag(content)
			all = append(all, tag{strings.ToUpper(strings.TrimSpace(values[0])), values[1:], line})
		}
		line += strings.Count(content[:length], "\n")
		content = content[length:]
	}
}

// cutTag returns the name and values of the tag that content starts with, and its length.
func cutTag(content string) (values []string, length int) {
	var value strings.Builder
	i, blank := 1, false // blank: the line so far
	for ; i < len(content) && content[i] != ';' && (content[i] != '#' || !blank); i++ {
		switch c := content[i]; {
		case c == ':':
			values = append(values, value.String())
			value.Reset()
		case c == '/' && strings.HasPrefix(content[i:], "//"):
			i += lineLength(content[i:]) - 1
		case c == '\\' && i+1 < len(content) && strings.IndexByte(`:;#\/`, content[i+1]) >= 0:
			i++
			value.WriteByte(content[i])
		default:
			value.WriteByte(c)
		}
		blank = content[i] == '\n' || blank && (content[i] == ' ' || content[i] == '\t')
	}
	return append(values, value.String()), i
}

func lineLength(content string) int {
	line, _, _ := strings.Cut(content, "\n")
	return len(line)
}
