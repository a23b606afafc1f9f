package importing

import (
	"fmt"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/problem"
)

// repeat says where in Song.Problems a problem is listed, and how often it was met.
type repeat struct{ index, count int }

// Report lists a problem. One that recurs in a file is listed once, where it was first met, with a count.
func (d *Draft) Report(p chart.Problem) { d.ReportTimes(p, 1) }

// ReportTimes is Report for a problem that was met count times.
func (d *Draft) ReportTimes(p chart.Problem, count int) {
	key := p
	key.Place = ""
	if d.repeats[key] == nil {
		d.repeats[key] = &repeat{index: len(d.Problems)}
		d.Problems = append(d.Problems, p)
	}
	d.repeats[key].count += count
}

// Skip reports something on a line that could not be read, and so was left out.
func (d *Draft) Skip(file string, line int, message string) {
	d.Report(problem.AtLine(file, line, "%s", message).Repaired("left it out"))
}

// SkipFile reports a file that could not be read.
func (d *Draft) SkipFile(file chart.File, err error) {
	d.Report(problem.From(file.Path, err).Repaired("left the file out"))
}

// ReportCut reports that a file is cut short. Evidence is how that shows, from the given line on.
func (d *Draft) ReportCut(file string, line int, evidence string) {
	cut := problem.AtLine(file, line, "the file is cut short: %s", evidence).Repaired("read what is there")
	d.Report(cut)
	if d.cut == nil {
		d.cut = &cut
	}
}

// showRepeats adds its count to each problem that was met more than once.
func (d *Draft) showRepeats() {
	for _, r := range d.repeats {
		if r.count > 1 {
			d.Problems[r.index].Message += fmt.Sprintf(" (%d times)", r.count)
		}
	}
}
