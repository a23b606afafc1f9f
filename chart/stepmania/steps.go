package stepmania

import (
	"cmp"
	"fmt"
	"iter"
	"regexp"
	"strings"
	"time"
	"unicode"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/problem"
)

// steps is one chart as it is read.
type steps struct {
	*reader
	chart  chart.Authored
	timing timing
	held   [chart.MaxLanes]int // for each lane, the index plus one of the hold that awaits its tail
	line   int
}

// readSteps adds the chart that t describes: bars parted by commas, of rows that share them evenly.
func (r *reader) readSteps(t tags, timing timing) {
	kind, level := strings.ToLower(t.text("STEPSTYPE")), cmp.Or(t.text("DIFFICULTY"), string(chart.Normal))
	if strings.EqualFold(level, "edit") {
		level = cmp.Or(t.text("CHARTNAME"), t.text("DESCRIPTION"), level)
	}
	s := steps{reader: r, timing: timing, line: t["NOTES"].line}
	s.chart.Level, s.chart.UntimedReleases, s.chart.File, s.chart.Track = chart.Level(level), true, r.file.Path, kind
	written := strings.Join(t["NOTES"].values, "")
	s.chart.Lanes = commonestWidth(written)
	switch {
	case kind == "" || s.chart.Lanes == 0:
		r.Skip(r.file.Path, s.line, "a chart lacks its type or its notes")
		return
	case strings.HasPrefix(kind, "lights"): // for the cabinet, not for a player
		return
	case s.chart.Lanes > chart.MaxLanes:
		r.Skip(r.file.Path, s.line, fmt.Sprintf("%s has more than %d lanes", kind, chart.MaxLanes))
		return
	}
	for player := range strings.SplitSeq(written, "&") { // a routine is the steps of two, on the same lanes
		bar := 0
		for rows := range strings.SplitSeq(player, ",") {
			s.readBar(bar, rows)
			bar++
		}
	}
	for _, open := range s.held {
		if open != 0 {
			s.report("a hold never ends", "made it a tap")
		}
	}
	r.Add(chart.Part{ID: kind, Name: kind}, s.chart)
}

// extras matches the key sounds and attacks that may follow a step.
var extras = regexp.MustCompile(`\[\d*\]|\{[^}\n]*\}`)

// rowsOf returns the rows in some lines of steps.
func rowsOf(lines string) iter.Seq[string] {
	if strings.ContainsAny(lines, "[{") {
		lines = extras.ReplaceAllString(lines, "")
	}
	return strings.FieldsFuncSeq(lines, func(r rune) bool { return r == ',' || r == '&' || unicode.IsSpace(r) })
}

// commonestWidth returns the lanes of a chart by its rows, so that no list of game types is needed.
func commonestWidth(written string) (width int) {
	counts := map[int]int{}
	for row := range rowsOf(written) {
		if counts[len(row)]++; counts[len(row)] > counts[width] {
			width = len(row)
		}
	}
	return width
}

func (s *steps) readBar(bar int, lines string) {
	count, i := 0, 0
	for range rowsOf(lines) {
		count++
	}
	for line := range strings.Lines(lines) {
		for row := range rowsOf(line) {
			if len(row) != s.chart.Lanes {
				s.report(fmt.Sprintf("a row is not %d steps wide", s.chart.Lanes), "read those that fit")
			}
			at, played := s.timing.at(float64(beatsPerBar*(bar*count+i)) / float64(count))
			for lane := range min(len(row), s.chart.Lanes) {
				s.step(row[lane], lane, at, played)
			}
			i++
		}
		s.line += strings.Count(line, "\n")
	}
}

func (s *steps) step(symbol byte, lane int, at time.Duration, played bool) {
	const tap, hold, tail, roll, lift, mine = '1', '2', '3', '4', 'L', 'M'
	switch symbol := unicode.ToUpper(rune(symbol)); symbol {
	case '0', 'K': // nothing, or a sound that plays by itself
	case tail:
		if open := s.held[lane] - 1; open >= 0 {
			s.chart.Notes[open].Length, s.held[lane] = max(0, at-s.chart.Notes[open].Time), 0
		}
	case tap, hold, roll, lift:
		if !played {
			s.report("a note is in a warp or a fake stretch", "left it out")
			return
		}
		if s.held[lane] != 0 {
			s.report("a hold never ends", "made it a tap")
		}
		s.chart.Notes, s.held[lane] = append(s.chart.Notes, chart.LaneNote{Time: at, Lane: lane}), 0
		if symbol == hold || symbol == roll {
			s.held[lane] = len(s.chart.Notes)
		}
	case mine:
		s.report("there is a mine", "dropped it")
	default:
		s.report("a step is fake or of an unknown kind", "left it out")
	}
}

func (s *steps) report(message, repair string) {
	s.Report(problem.AtLine(s.file.Path, s.line, "%s in %s %s", message, s.chart.Track, s.chart.Level).Repaired(repair))
}
