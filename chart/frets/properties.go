package frets

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/stavefall/stavefall/chart/internal/importing"
	"github.com/stavefall/stavefall/internal/ini"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
)

// ININame is the name of the file that describes a song.
const ININame = "song.ini"

// cutoffKey is where song.ini gives the ticks below which a note is a tap.
const cutoffKey = "sustain_cutoff_threshold"

// properties is the "key = value" lines of song.ini or of a .chart's [Song], by lower-case key.
type properties map[string]property

// property is a value, and where it is written.
type property struct {
	value, file string
	line        int
}

// readINI reads the song.ini beside the notes, if there is one.
func (r *reader) readINI() {
	file, found := r.Origin.Files.Find(ININame)
	if !found {
		return
	}
	data, err := file.Read()
	if err != nil {
		r.SkipFile(file, err)
		return
	}
	r.ini = parseINI(file.Path, text.Decode(data, r.encoding))
	cutoff := r.ini[cutoffKey]
	if _, ok := r.ini.count(cutoffKey); !ok && cutoff.value != "" && cutoff.value != "-1" {
		r.Skip(file.Path, cutoff.line, cutoffKey+" is not a whole number")
	}
}

func parseINI(file, content string) properties {
	p := properties{}
	for line := range ini.Lines(content) {
		if key, value, ok := line.Pair("="); ok && inSong(line) {
			p[key] = property{value: unquoted(value), file: file, line: line.Number}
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

func withoutMarkup(s string) string { return text.Line(markup.ReplaceAllString(s, "")) }

func (p properties) text(key string) string { return withoutMarkup(p[key].value) }

func (p properties) flag(key string) bool {
	return p[key].value == "1" || strings.EqualFold(p[key].value, "true")
}

// count returns a whole number, and reports whether it is set. The games write -1 for one that is not.
func (p properties) count(key string) (int64, bool) {
	n, err := strconv.ParseInt(p[key].value, 10, 32)
	return n, err == nil && n >= 0
}

// duration returns the value of a key as so many units, or zero.
func (r *reader) duration(p properties, key string, unit time.Duration) time.Duration {
	given := p[key]
	if n, ok := importing.Number(given.value); ok {
		return importing.Duration(n, unit)
	}
	if given.value != "" {
		notNumber := problem.AtLine(given.file, given.line, "%s is %q, which is not a number such as 12.5", key, given.value)
		r.Report(notNumber.Repaired("took it as 0"))
	}
	return 0
}
