package stepmania

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/internal/importing"
	"github.com/stavefall/stavefall/internal/problem"
)

// A measure is the rows between two commas of #NOTES, which share its beats evenly.
const (
	beatsPerMeasure = 4
	rowsPerMeasure  = beatsPerMeasure * rowsPerBeat // at most
)

// The symbols of a row, one for each lane.
const (
	nothing  = '0'
	tap      = '1'
	holdHead = '2'
	tail     = '3'
	rollHead = '4'
	lift     = 'L'
	mine     = 'M'
	fake     = 'F'
	keySound = 'K'    // plays by itself
	fakeMine = '\x7f' // stands for a step in braces, and is in no file
)

func isNote(symbol rune) bool {
	return symbol == tap || symbol == holdHead || symbol == rollHead || symbol == lift
}

// fault is something that a chart's steps may have, and that cannot be played as it is.
type fault int

const (
	wrongWidth fault = iota
	endlessHold
	unknownStep
)

var faultWords = [...]struct{ message, repair string }{
	wrongWidth:  {"a row has too many or too few steps", "read those that fit"},
	endlessHold: {"a hold never ends", "made it a tap"},
	unknownStep: {"a step is of an unknown kind", "left it out"},
}

// faultCount is how often a chart has a fault, and the line of the first.
type faultCount struct {
	fault       fault
	line, count int
}

// stepReader turns the rows of one chart into notes.
type stepReader struct {
	timing    timing
	lanes     int
	line      int
	notes     []chart.LaneNote
	openHolds [chart.MaxLanes]int // for each lane, the index plus one of the note that awaits its tail
	hazards   []chart.Hazard
	openFakes [chart.MaxLanes]int // the same for a fake, which may be the head of a hold
	skipped   []skippedHazard
	faults    []faultCount

	cues      []cue // those of the rows to come
	stepsRead int
	sounds    *importing.KeySounds
}

// skippedHazard is a hazard on a beat that is jumped over.
type skippedHazard struct {
	index int
	beat  float64
}

// moment is the beat of a row of steps, its time, and what becomes of its notes.
type moment struct {
	beat float64
	time time.Duration
	fate fate
}

// readSteps returns the chart that c describes. It has no notes if it cannot be played.
func (r *reader) readSteps(c tags, timing timing) chart.Authored {
	stepsType := strings.ToLower(c.text("STEPSTYPE"))
	written, cues := r.withoutBrackets(c.list("NOTES"))
	count := countSymbols(written, tap, holdHead, rollHead, lift)
	if !r.AllowNotes(count + countSymbols(written, mine, fake, fakeMine)) {
		return chart.Authored{}
	}
	s := stepReader{timing: timing, lanes: commonestWidth(written), line: c["NOTES"].line, cues: cues, sounds: r.NewKeySounds(r.file)}
	switch {
	case stepsType == "" || s.lanes == 0:
		r.Skip(r.file.Path, s.line, "a chart lacks its type or its notes")
		return chart.Authored{}
	case strings.HasPrefix(stepsType, "lights"): // for the cabinet, not for a player
		return chart.Authored{}
	case s.lanes > chart.MaxLanes:
		r.Skip(r.file.Path, s.line, fmt.Sprintf("%s has more than %d lanes", stepsType, chart.MaxLanes))
		return chart.Authored{}
	}
	s.notes = make([]chart.LaneNote, 0, count)
	s.read(written, c["NOTES"].cut && r.rules.useToday())

	level := levelOf(c)
	for _, f := range s.faults {
		words := faultWords[f.fault]
		p := problem.AtLine(r.file.Path, f.line, "%s in %s %s", words.message, stepsType, level)
		r.ReportTimes(p.Repaired(words.repair), f.count)
	}
	steps := chart.Chart{Lanes: s.lanes, Level: level, Notes: s.notes, UntimedReleases: true, KeySounds: s.sounds.Finish()}
	if !r.rules.apply { // the first release had neither hazards nor scroll changes
		steps.Hazards = s.hazards
		r.addScroll(&steps, timing, r.effectsOf(c), s.skipped)
	}
	return chart.Authored{Chart: steps, File: r.file.Path, Track: stepsType}
}

// levelOf returns a chart's difficulty or, where that is only "Edit", its own name.
func levelOf(c tags) chart.Level {
	level := cmp.Or(c.text("DIFFICULTY"), string(chart.Normal))
	if strings.EqualFold(level, "edit") {
		level = cmp.Or(c.text("CHARTNAME"), c.text("DESCRIPTION"), level)
	}
	return chart.Level(level)
}

// rowsOf yields the rows in some lines of steps.
func rowsOf(lines string) iter.Seq[string] {
	return strings.FieldsFuncSeq(lines, func(r rune) bool { return r == ',' || r == '&' || unicode.IsSpace(r) })
}

// commonestWidth tells the lanes of a chart by its rows, so that no list of game types is needed.
func commonestWidth(written string) int {
	width := 0
	counts := map[int]int{}
	for row := range rowsOf(written) {
		counts[len(row)]++
		if counts[len(row)] > counts[width] {
			width = len(row)
		}
	}
	return width
}

// countSymbols returns how often some symbols come in the rows, in either letter case.
func countSymbols(written string, symbols ...rune) (count int) {
	for _, symbol := range symbols {
		count += strings.Count(written, string(symbol))
		if lower := unicode.ToLower(symbol); lower != symbol {
			count += strings.Count(written, string(lower))
		}
	}
	return count
}

// read takes in all the rows of a chart. If they are cut short, so may their last measure be.
func (s *stepReader) read(written string, cut bool) {
	unread := len(written)
	for player := range strings.SplitSeq(written, "&") { // a routine is the steps of two players, on the same lanes
		measure := 0
		rowsBefore := 0
		for lines := range strings.SplitSeq(player, ",") {
			rows := 0
			for range rowsOf(lines) {
				rows++
			}
			unread -= len(lines) + 1
			if cut && unread < 0 {
				rows = uncutRows(rows, rowsBefore)
			}
			s.readMeasure(measure, rows, lines)
			measure++
			rowsBefore = rows
		}
	}
	for _, open := range s.openHolds {
		if open != 0 {
			s.report(endlessHold)
		}
	}
}

// usualRows is the numbers of rows that editors write in a measure.
var usualRows = []int{4, 8, 12, 16, 24, 32, 48, 64, 96, rowsPerMeasure}

// uncutRows returns how many rows the last measure of a cut file is likeliest to have had, given
// those that are left of it and those of the measure before.
func uncutRows(left, before int) int {
	next, whole := slices.BinarySearch(usualRows, left)
	switch {
	case whole || next == len(usualRows) || left == before:
		return left
	case before > left:
		return before
	}
	return usualRows[next]
}

// readMeasure takes in the lines of a measure that is divided into the given number of rows.
func (s *stepReader) readMeasure(measure, rows int, lines string) {
	index := 0
	for line := range strings.Lines(lines) {
		for row := range rowsOf(line) {
			if len(row) != s.lanes {
				s.report(wrongWidth)
			}
			at := moment{beat: float64(beatsPerMeasure*(measure*rows+index)) / float64(rows)}
			at.time, at.fate = s.timing.at(at.beat)
			for lane := range min(len(row), s.lanes) {
				s.readStep(unicode.ToUpper(rune(row[lane])), lane, at)
			}
			s.readSounds(row, at)
			index++
		}
		s.line += strings.Count(line, "\n")
	}
}

func (s *stepReader) readStep(symbol rune, lane int, at moment) {
	switch {
	case symbol == nothing || symbol == keySound:
	case symbol == tail:
		s.endHold(lane, at.time)
	case isNote(symbol) && at.fate == judged:
		s.addNote(symbol, lane, at.time)
	case isNote(symbol) || symbol == fake:
		s.addHazard(chart.Fake, lane, at)
		s.openFakes[lane] = len(s.hazards)
	case symbol == mine && at.fate == judged:
		s.addHazard(chart.Mine, lane, at)
	case symbol == mine || symbol == fakeMine:
		s.addHazard(chart.FakeMine, lane, at)
	default:
		s.report(unknownStep)
	}
}

func (s *stepReader) addNote(symbol rune, lane int, at time.Duration) {
	if s.openHolds[lane] != 0 {
		s.report(endlessHold)
	}
	note := chart.LaneNote{Time: at, Lane: lane}
	switch symbol {
	case rollHead:
		note.Kind = chart.Roll
	case lift:
		note.Kind = chart.Lift
	}
	s.notes = append(s.notes, note)
	s.openFakes[lane] = 0
	s.openHolds[lane] = 0
	if symbol == holdHead || symbol == rollHead {
		s.openHolds[lane] = len(s.notes)
	}
}

func (s *stepReader) addHazard(kind chart.HazardKind, lane int, at moment) {
	if at.fate == jumpedOver {
		s.skipped = append(s.skipped, skippedHazard{index: len(s.hazards), beat: at.beat})
	}
	s.hazards = append(s.hazards, chart.Hazard{Time: at.time, Lane: lane, Kind: kind})
}

// endHold gives its length to the hold, real or fake, that awaits its tail in a lane.
func (s *stepReader) endHold(lane int, at time.Duration) {
	if open := s.openHolds[lane]; open != 0 {
		head := &s.notes[open-1]
		head.Length = max(0, at-head.Time)
	} else if open := s.openFakes[lane]; open != 0 {
		head := &s.hazards[open-1]
		head.Length = max(0, at-head.Time)
	}
	s.openHolds[lane] = 0
	s.openFakes[lane] = 0
}

func (s *stepReader) report(f fault) {
	for i := range s.faults {
		if s.faults[i].fault == f {
			s.faults[i].count++
			return
		}
	}
	s.faults = append(s.faults, faultCount{fault: f, line: s.line, count: 1})
}
