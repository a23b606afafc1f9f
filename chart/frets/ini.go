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

const iniName = "song.ini"

// properties is the "key = value" lines of song.ini or of a .chart's [Song], by lower-case key.
type properties map[string]property

type property struct {
	value, file string
	line        int
}

func (r *reader) readINI() {
	file, found := r.Origin.Files.Find(iniName)
	if !found {
		return
	}
	data, err := file.Read()
	if err != nil {
		r.SkipFile(file, err)
		return
	}
	r.ini = parseINI(file.Path, text.Decode(data, r.encoding))
	if _, set := r.ini.count(cutoffKey); !set && r.ini[cutoffKey].value != "" && r.ini[cutoffKey].value != "-1" {
		r.Skip(file.Path, r.ini[cutoffKey].line, cutoffKey+" is not a whole number")
	}
}

func parseINI(file, content string) properties {
	p := properties{}
	for line := range ini.Lines(content) {
		if key, value, ok := line.Pair("="); ok && inSong(line) {
			p[key] = property{unquoted(value), file, line.Number}
		}
	}
	return p
}

// unquoted drops the quotes that people put around a whole value, but not those of `"A" and "B"`.
func unquoted(value string) string {
	if inner := ini.Unquote(value); !strings.Contains(inner, `"`) {
		return strings.TrimSpace(inner)
	}
	return value
}

func inSong(line ini.Line) bool { return line.Section == "song" || line.Section == "" }

// markup matches the rich-text tags that Clone Hero draws names with.
var markup = regexp.MustCompile(`(?i)</?(?:b|i|u|s|br|sub|sup|color|size|alpha|align|cspace|font|mark|material|voffset|#[0-9a-f]{3,8})(?:=[^>]*)?>`)

func plain(s string) string { return text.Line(markup.ReplaceAllString(s, "")) }

func (p properties) text(key string) string { return plain(p[key].value) }

func (p properties) flag(key string) bool {
	return p[key].value == "1" || strings.EqualFold(p[key].value, "true")
}

// count returns a whole number that is set, which -1 is not.
func (p properties) count(key string) (int64, bool) {
	n, err := strconv.ParseInt(p[key].value, 10, 32)
	return n, err == nil && n >= 0
}

// duration returns the value of a key as so many units, or zero.
func (r *reader) duration(p properties, key string, unit time.Duration) time.Duration {
	given := p[key]
	n, ok := importing.Number(given.value)
	if !ok {
		if given.value != "" {
			r.Report(problem.AtLine(given.file, given.line, "%s is %q, which is not a number such as 12.5", key, given.value).Repaired("took it as 0"))
		}
		return 0
	}
	return importing.Duration(n, unit)
}
