package fretsfile

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/stavefall/stavefall/internal/ini"
	"github.com/stavefall/stavefall/internal/text"
)

// ININame is the name of the file that describes a song.
const ININame = "song.ini"

// CutoffKey is where song.ini gives the ticks below which a note is a tap.
const CutoffKey = "sustain_cutoff_threshold"

// PreviewKey is where song.ini gives the milliseconds into the audio at which a preview starts.
const PreviewKey = "preview_start_time"

// Properties is the "key = value" lines of song.ini or of a .chart's [Song], by lower-case key.
type Properties map[string]Property

// Property is a value, and where it is written.
type Property struct {
	Value, File string
	Line        int
}

// ParseINI reads the [song] section of a song.ini. Its properties are said to be in file.
func ParseINI(file, content string) Properties {
	p := Properties{}
	for line := range ini.Lines(content) {
		if key, value, ok := line.Pair("="); ok && inSong(line) {
			p[key] = Property{Value: unquoted(value), File: file, Line: line.Number}
		}
	}
	return p
}

// inSong reports whether a line of song.ini is under [song], a heading that people also leave out.
func inSong(line ini.Line) bool { return line.Section == "song" || line.Section == "" }

// unquoted drops the quotes that people put around a whole value, but not those of `"A" and "B"`.
func unquoted(value string) string {
	if inner := ini.Unquote(value); !strings.Contains(inner, `"`) {
		return strings.TrimSpace(inner)
	}
	return value
}

// markup matches the rich-text tags that Clone Hero draws names with.
var markup = regexp.MustCompile(
	`(?i)</?(?:b|i|u|s|br|sub|sup|color|size|alpha|align|cspace|font|mark|material|voffset|#[0-9a-f]{3,8})(?:=[^>]*)?>`)

// WithoutMarkup returns a name as one line of plain text.
func WithoutMarkup(s string) string { return text.Line(markup.ReplaceAllString(s, "")) }

// Text returns the value of a key as plain text, or "".
func (p Properties) Text(key string) string { return WithoutMarkup(p[key].Value) }

// Flag reports whether a key is set to 1 or true.
func (p Properties) Flag(key string) bool {
	return p[key].Value == "1" || strings.EqualFold(p[key].Value, "true")
}

// Count returns a whole number, and reports whether it is set. The games write -1 for one that is not.
func (p Properties) Count(key string) (int64, bool) {
	n, err := strconv.ParseInt(p[key].Value, 10, 32)
	return n, err == nil && n >= 0
}
