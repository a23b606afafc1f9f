package musicxml

import (
	"fmt"
	"strings"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
)

// problems gathers the faults in a file that were repaired. Each kind is listed where it was first met, with a count.
type problems struct {
	content string
	found   []chart.Problem
	counts  map[string]int // by message
}

// report notes a fault in an element of a measure.
func (s *score) report(e element, m *measure, message, repair string) {
	if s.problems.counts[message] == 0 {
		s.problems.found = append(s.problems.found, chart.Problem{
			File:    s.file,
			Place:   m.place(e, s.problems.content),
			Message: message,
			Repair:  repair,
		})
	}
	s.problems.counts[message]++
}

// place says where a measure is, or an element in it if that is not nil.
func (m *measure) place(e element, content string) string {
	if e == nil {
		return "bar " + m.number
	}
	return fmt.Sprintf("line %d, bar %s", lineAt(content, int(e[0].offset)), m.number)
}

func (p problems) list() []chart.Problem {
	for i, found := range p.found {
		if count := p.counts[found.Message]; count > 1 {
			p.found[i].Message += fmt.Sprintf(" (%d times)", count)
		}
	}
	return p.found
}

// refusal returns the error that refuses the score for a fault in a measure.
func (s *score) refusal(m *measure, format string, args ...any) error {
	p := problem.In(s.file, format, args...)
	p.Place = m.place(nil, "")
	return p
}

func lineAt(content string, offset int) int {
	return 1 + strings.Count(text.Newlines(content[:offset]), "\n")
}
