package bms

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
)

// header is a command such as "#TITLE Tune" or "#WAV0A kick.wav".
type header struct {
	line  int
	id    string // that it defines, if any
	value string
}

// objectLine is a command such as "#00111:01000200".
type objectLine struct {
	line    int
	bar     int    // counted from 0
	channel string // in upper case
	data    string
}

// definitions are the headers whose name ends in an id.
var definitions = []string{"WAV", "BMP", "BPM", "EXBPM", "STOP", "SCROLL", "SPEED"}

// readCommands keeps the headers and the object lines of the branches that are taken.
// Any line that does not start with "#" is a comment.
func (r *reader) readCommands(content string) {
	var flow branches
	reportedDepth := false
	number := 0
	for line := range strings.Lines(text.Newlines(content)) {
		number++
		command, isCommand := strings.CutPrefix(strings.TrimSpace(line), "#")
		if !isCommand {
			continue
		}
		name, value := cutAtSpace(command)
		if strings.EqualFold(name, "EXT") { // it hides an object line from older players
			command = strings.TrimPrefix(value, "#")
		}
		objects, isObjectLine := parseObjectLine(command)
		if !isObjectLine && flow.follow(strings.ToUpper(name), value) {
			if flow.tooDeep > 0 && !reportedDepth {
				tooDeep := problem.AtLine(r.file.Path, number, "#RANDOM or #SWITCH is nested past the limit of %d levels", limit.Nesting)
				r.draft.Report(tooDeep.Repaired("left out what is deeper"))
				reportedDepth = true
			}
			continue
		}
		switch {
		case flow.skipping:
		case !r.draft.AllowEvents(1):
			return
		case isObjectLine:
			objects.line = number
			r.lines = append(r.lines, objects)
		default:
			r.addHeader(name, header{line: number, value: value})
		}
	}
}

func cutAtSpace(command string) (name, value string) {
	end := strings.IndexFunc(command, unicode.IsSpace)
	if end < 0 {
		return command, ""
	}
	return command[:end], strings.TrimSpace(command[end:])
}

// parseObjectLine reads a command such as "00111:01000200", and reports whether it is one.
func parseObjectLine(command string) (objectLine, bool) {
	const (
		barDigits = 3
		colonAt   = barDigits + idLength
	)
	if len(command) <= colonAt || command[colonAt] != ':' {
		return objectLine{}, false
	}
	bar, err := strconv.ParseUint(command[:barDigits], 10, 16)
	data := command[colonAt+1:]
	if comment := strings.IndexAny(data, "/;"); comment >= 0 {
		data = data[:comment]
	}
	return objectLine{bar: int(bar), channel: strings.ToUpper(command[barDigits:colonAt]), data: data}, err == nil
}

func (r *reader) addHeader(name string, h header) {
	const longestValue = 1024 // a longer one would be read again for each object that it defines
	h.value = h.value[:min(len(h.value), longestValue)]
	if at := len(name) - idLength; at > 0 && slices.Contains(definitions, strings.ToUpper(name[:at])) {
		h.id = name[at:]
		name = name[:at]
	}
	name = strings.ToUpper(name)
	r.headers[name] = append(r.headers[name], h)
}

// last returns the latest header of a name that defines no id. It is zero if there is none.
func (r *reader) last(name string) header {
	for _, h := range slices.Backward(r.headers[name]) {
		if h.id == "" {
			return h
		}
	}
	return header{}
}

func (r *reader) value(name string) string { return r.last(name).value }

// values returns what each header of a name says, unless it is blank.
func (r *reader) values(name string) []string {
	var values []string
	for _, h := range r.headers[name] {
		if h.value != "" {
			values = append(values, h.value)
		}
	}
	return values
}

// defined returns the headers of some names by the id that each defines. Of two for one id, the later counts.
func (r *reader) defined(names ...string) map[id]header {
	byID := map[id]header{}
	for _, name := range names {
		for _, h := range r.headers[name] {
			if defined, ok := r.parseID(h.id); ok && h.value != "" {
				byID[defined] = h
			}
		}
	}
	return byID
}
