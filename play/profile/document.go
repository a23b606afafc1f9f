package profile

import (
	"regexp"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
)

// document is a TOML file cut into statements. A mistake then spoils only its own statement, and
// one value can be changed while every other byte is kept.
type document struct {
	statements []statement
	newline    string
}

// statement is a key with its value, or else one line of another kind.
type statement struct {
	text    string // as written, with its line ending
	line    int
	kind    statementKind
	key     string // in lower case, after the name of its table if it is in one
	name    string // the key as written
	valueAt int    // where in text the value starts
}

type statementKind int

const (
	blank statementKind = iota // a comment or an empty line
	table
	assignment
	garbage // none of those
)

var (
	assignmentHead = regexp.MustCompile(`^[\pZ\t]*([\w.-]+|"[^"]*"|'[^']*')[\pZ\t]*=[\pZ\t]*`)
	tableLine      = regexp.MustCompile(`^[ \t]*\[+([\w. -]+)\]+\s*(#.*\s*)?$`)
)

func parseDocument(text string) *document {
	d := &document{newline: "\n"}
	if strings.Contains(text, "\r\n") {
		d.newline = "\r\n"
	}
	text = strings.NewReplacer("\r\n", "\r\n", "\r", "\n").Replace(text) // a CR alone ends a line too
	lines := slices.Collect(strings.Lines(text))
	keyPrefix := "" // the name of the latest table, and a dot
	for i := 0; i < len(lines); i++ {
		s := statement{text: lines[i], line: i + 1, kind: garbage}
		tableMatch := tableLine.FindStringSubmatch(s.text)
		keyMatch := assignmentHead.FindStringSubmatch(s.text)
		switch {
		case isBlank(s.text):
			s.kind = blank
		case tableMatch != nil:
			s.kind = table
			keyPrefix = tableMatch[1] + "."
		case keyMatch != nil:
			s.kind = assignment
			s.name = strings.Trim(keyMatch[1], `"'`)
			s.key = strings.ToLower(keyPrefix + s.name)
			s.valueAt = len(keyMatch[0])
			more := continuationLines(s.value(), lines[i+1:])
			s.text = strings.Join(lines[i:i+1+more], "")
			i += more
		}
		d.statements = append(d.statements, s)
	}
	return d
}

// isBlank reports whether a line is empty or only a comment.
func isBlank(line string) bool {
	line = strings.TrimSpace(line)
	return line == "" || line[0] == '#'
}

// continuationLines returns how many of the following lines belong to a value that starts as given.
func continuationLines(value string, following []string) int {
	for _, quotes := range []string{`"""`, `'''`} {
		if strings.HasPrefix(value, quotes) && strings.Count(value, quotes) == 1 {
			closing := slices.IndexFunc(following, func(line string) bool { return strings.Contains(line, quotes) })
			return closing + 1 // 0 if the quotes are never closed
		}
	}
	if !strings.HasPrefix(value, "[") || isValue(value) {
		return 0
	}
	count := 0 // a list runs to its last line before the next key or table
	for i, line := range following {
		if assignmentHead.MatchString(line) || tableLine.MatchString(line) {
			break
		}
		if !isBlank(line) {
			count = i + 1
		}
	}
	return count
}

// decodeValue reads the text after a key's equals sign.
func decodeValue[T any](text string) (T, error) {
	var holder struct{ Value T }
	_, err := toml.Decode("value = "+text, &holder)
	return holder.Value, err
}

func isValue(text string) bool {
	_, err := decodeValue[toml.Primitive](text)
	return err == nil
}

func (s statement) value() string { return s.text[s.valueAt:] }

// comment returns what follows the value on its last line: any comment, and the line ending.
func (s statement) comment() string {
	value := strings.TrimRight(s.value(), "\r\n")
	for i := strings.LastIndexByte(value, '\n') + 1; i < len(value); i++ {
		// A # starts the comment unless it is within quotes.
		if value[i] == '#' && (isValue(value[:i]) || !strings.ContainsAny(value[:i], `"'`)) {
			value = value[:i]
		}
	}
	return s.value()[len(strings.TrimRight(value, " \t")):]
}

// find returns the last statement that has a key, or nil.
func (d *document) find(key string) *statement {
	if i := d.lastIndex(key); i >= 0 {
		return &d.statements[i]
	}
	return nil
}

func (d *document) lastIndex(key string) int {
	for i, s := range slices.Backward(d.statements) {
		if s.key == key {
			return i
		}
	}
	return -1
}

// set gives a key a value. A key that is new to the file comes after the other keys, under a comment.
func (d *document) set(key, value, comment string) {
	if s := d.find(key); s != nil {
		s.text = s.text[:s.valueAt] + value + s.comment()
		return
	}
	at := slices.IndexFunc(d.statements, func(s statement) bool { return s.kind == table })
	if at < 0 {
		at = len(d.statements)
	}
	above := "# " + comment + d.newline
	if at > 0 {
		above = d.newline + above
	}
	d.insert(at, above, key, value)
}

// override adds a statement for a key below its last one, which stays as it is.
func (d *document) override(key, value string) { d.insert(d.lastIndex(key)+1, "", key, value) }

// insert adds an assignment at an index, with some whole lines above it.
func (d *document) insert(at int, above, key, value string) {
	if at > 0 && !strings.HasSuffix(d.statements[at-1].text, "\n") {
		above = d.newline + above
	}
	head := key + " = "
	added := statement{text: head + value + d.newline, kind: assignment, key: key, name: key, valueAt: len(head)}
	d.statements = slices.Insert(d.statements, at, statement{text: above}, added)
}

// damagedLine returns the line of the first sign that the file is damaged, and not merely mistyped:
// a line that is no statement, a NUL byte, or a last value that stops in the middle. It is 0 if there is none.
func (d *document) damagedLine() int {
	for i, s := range d.statements {
		isLast := i == len(d.statements)-1
		if s.kind == garbage || strings.ContainsRune(s.text, 0) || isLast && s.isCutShort() {
			return s.line
		}
	}
	return 0
}

func (s statement) isCutShort() bool {
	value := s.value()
	if s.kind != assignment || isValue(value) {
		return false
	}
	openList := strings.HasPrefix(value, "[") && !strings.Contains(value, "]")
	return openList || !strings.HasSuffix(value, "\n")
}

func (d *document) String() string {
	var text strings.Builder
	for _, s := range d.statements {
		text.WriteString(s.text)
	}
	return text.String()
}
