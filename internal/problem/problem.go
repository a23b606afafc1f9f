// Package problem is how every reader reports what is wrong with a file.
// It knows no file format.
package problem

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// Problem is one fault in a file, and what was done about it.
type Problem struct {
	File    string `json:"file"`
	Place   string `json:"place"` // a line number, or words such as "track 2, bar 17"
	Message string `json:"message"`
	Repair  string `json:"repair,omitempty"` // empty when nothing could be done
	Kind    Kind   `json:"-"`
}

// In returns a problem with a file as a whole.
func In(file, format string, args ...any) Problem {
	return Problem{File: file, Message: fmt.Sprintf(format, args...)}
}

// AtLine returns a problem on one line of a text file.
func AtLine(file string, line int, format string, args ...any) Problem {
	p := In(file, format, args...)
	p.Place = strconv.Itoa(line)
	return p
}

// Repaired returns p with a note of what was done about it.
func (p Problem) Repaired(repair string) Problem {
	p.Repair = repair
	return p
}

// Error formats p as "file:line: message; repair", which editors can jump to.
func (p Problem) Error() string {
	var b strings.Builder
	b.WriteString(p.File)
	if _, err := strconv.Atoi(p.Place); err == nil {
		b.WriteString(":" + p.Place)
	} else if p.Place != "" {
		b.WriteString(": " + p.Place)
	}
	b.WriteString(": " + p.Message)
	if p.Repair != "" {
		b.WriteString("; " + p.Repair)
	}
	return b.String()
}

// From returns err as a problem with a file. If err's message starts with the file's name, that is not repeated.
func From(file string, err error) Problem {
	if p, named := errors.AsType[Problem](err); named {
		return p
	}
	return In(file, "%s", strings.TrimPrefix(err.Error(), file+": "))
}
