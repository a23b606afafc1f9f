package importing

import (
	"iter"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/stavefall/stavefall/internal/limit"
)

// Line is a line of a file that is cut into sections by headings such as "[Song]".
type Line struct {
	Number  int
	Section string // in lower case, without spaces or brackets
	Text    string // trimmed
}

// Lines yields the lines of content that are not blank, comments or headings.
func Lines(content string) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		var line Line
		for written := range strings.Lines(Newlines(content)) {
			line.Number++
			line.Text = strings.TrimSpace(written)
			switch heading, _, closed := strings.Cut(line.Text, "]"); {
			case line.Text == "" || line.Text[0] == ';' || line.Text[0] == '#' || strings.HasPrefix(line.Text, "//"):
			case closed && heading != "" && heading[0] == '[':
				line.Section = strings.ToLower(strings.Join(strings.Fields(heading[1:]), ""))
			case !yield(line):
				return
			}
		}
	}
}

// Newlines returns content with a line feed for each kind of line ending.
func Newlines(content string) string {
	if !strings.Contains(content, "\r") {
		return content
	}
	return strings.ReplaceAll(strings.ReplaceAll(content, "\r\n", "\n"), "\r", "\n")
}

// Pair cuts the line at the first separator into a key, in lower case, and a value.
func (l Line) Pair(separator string) (key, value string, ok bool) {
	key, value, ok = strings.Cut(l.Text, separator)
	return strings.ToLower(strings.TrimSpace(key)), strings.TrimSpace(value), ok
}

// Number reads a finite number.
func Number(written string) (float64, bool) {
	n, err := strconv.ParseFloat(strings.TrimSpace(written), 64)
	return n, err == nil && !math.IsNaN(n) && !math.IsInf(n, 0)
}

// Duration returns a number of units, stopping a little past the longest song either way.
func Duration(count float64, unit time.Duration) time.Duration {
	const most = float64(2 * limit.SongLength)
	return time.Duration(math.Round(min(max(count*float64(unit), -most), most)))
}

// Unquote returns a value without the one pair of quotes around it.
func Unquote(value string) string {
	if len(value) >= 2 && value[0] == '"' && value[len(value)-1] == '"' {
		return value[1 : len(value)-1]
	}
	return value
}
