package frets

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/midi"
	"github.com/stavefall/stavefall/internal/chart/fretsfile"
	"github.com/stavefall/stavefall/internal/ini"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/problem"
)

// Note types of a .chart, beyond the frets and pads, which count from zero.
const (
	openType       = 7
	secondKickType = 32
)

const (
	defaultResolution = 192
	latestTick        = 1 << 40
)

// dotChart is what has been read of a .chart, in ticks.
type dotChart struct {
	tempos []chart.Tempo
	metres []chart.Metre
	events []midi.Event

	// Notes holds lines such as "768 = N 2 96" from all sections, in one list that is made large enough beforehand.
	// Until gemsOf converts them in place, Time and Length are ticks and Lane is the note's type.
	// That spares a second copy of millions of notes.
	notes    []chart.LaneNote
	sections []noteSection // in the file's order; a name may come more than once

	marks map[string]sectionMarks // by the name of the section
}

// noteSection is a stretch of a dotChart's notes.
type noteSection struct {
	name     string
	from, to int
}

// readDotChart reads the gems, tempos and sections of a .chart.
func (r *reader) readDotChart(content string) error {
	count := countNoteLines(content)
	if count > limit.Notes { // far quicker than finding out line by line
		return problem.In(r.file.Path, "%v", limit.ErrNotes)
	}
	c := dotChart{notes: make([]chart.LaneNote, 0, count), marks: map[string]sectionMarks{}}
	r.readLines(&c, content)
	if err := r.CheckLimits(r.file); err != nil {
		return err
	}
	if len(r.header) == 0 && len(c.notes) == 0 {
		return problem.In(r.file.Path, "not a .chart: it has no [Song] section")
	}
	resolution, _ := r.header.Count("resolution")
	if resolution <= 0 {
		resolution = defaultResolution
		r.Report(problem.In(r.file.Path, "[Song] gives no Resolution").Repaired("took it as 192"))
	}
	r.Grid = chart.NewGrid(resolution, c.tempos, c.metres)
	for _, event := range c.events {
		r.addSection(event.Tick, string(event.Body))
		if bytes.HasPrefix(event.Body, []byte("lyric ")) {
			r.NoteUnplayed("lyrics")
		}
	}
	for _, i := range fretsfile.Instruments {
		section := func(rank int) string { return strings.ToLower(i.SectionAt(rank)) }
		var part gems
		for rank := range chart.Levels {
			part[rank] = r.gemsOf(i, c.notesIn(section(rank)))
		}
		r.addPart(i, part, func(rank int) phrases { return c.marks[section(rank)].phrases() }, i.ID)
	}
	return nil
}

// countNoteLines returns about how many lines are like "768 = N 2 96", however they are spaced and in either letter case.
func countNoteLines(content string) (count int) {
	for value := range strings.SplitSeq(content, "=") {
		value = strings.TrimSpace(value)
		if strings.HasPrefix(value, "N") || strings.HasPrefix(value, "n") {
			count++
		}
	}
	return count
}

// readLines reads [Song] into the reader's header, and the other sections into c. It stops at a limit.
func (r *reader) readLines(c *dotChart, content string) {
	r.header = fretsfile.Properties{}
	unclosed := 0 // the line of a brace that awaits its pair
	for line := range ini.Lines(content) {
		key, value, paired := line.Pair("=")
		isGlobal := line.Section == "song" || line.Section == "synctrack" || line.Section == "events"
		switch {
		case line.Text == "{":
			unclosed = line.Number
		case line.Text == "}":
			unclosed = 0
		case !isGlobal && !noteSections[line.Section]:
			r.noteUnplayedTrack(line.Section)
		case isGlobal && !r.AllowEvents(1), !isGlobal && !r.AllowNotes(1):
			return
		case paired && line.Section == "song":
			// These are copied, so that they do not keep the whole text in memory.
			value = strings.Clone(ini.Unquote(value))
			r.header[strings.Clone(key)] = fretsfile.Property{Value: value, File: r.file.Path, Line: line.Number}
		case !c.add(line.Section, key, value):
			r.Skip(r.file.Path, line.Number, "a line is not like 768 = N 0 0")
		}
	}
	r.reportAnyCut(content, unclosed)
}

// noteSections holds the names of the sections whose notes are played, such as "expertsingle".
var noteSections = func() map[string]bool {
	sections := map[string]bool{}
	for _, i := range fretsfile.Instruments {
		for rank := range chart.Levels {
			sections[strings.ToLower(i.SectionAt(rank))] = true
		}
	}
	return sections
}()

// reportAnyCut reports a .chart that ends inside a section, whose brace is on the line unclosed,
// or at the heading of one.
func (r *reader) reportAnyCut(content string, unclosed int) {
	if unclosed != 0 {
		r.ReportCut(r.file.Path, unclosed, "the section that starts here has no closing brace")
		return
	}
	content = strings.TrimSpace(content)
	lastBrace := strings.LastIndexByte(content, '}')
	rest := strings.TrimSpace(content[lastBrace+1:])
	if lastBrace >= 0 && strings.HasPrefix(rest, "[") && !strings.Contains(rest, "\n") {
		r.ReportCut(r.file.Path, strings.Count(content, "\n")+1, "it ends at the heading of a section")
	}
}

// add takes in a line "tick = kind arguments", and reports whether it is well formed.
// Kinds that change nothing in play, such as drum fills, are passed over.
func (c *dotChart) add(section, key, value string) bool {
	tick, err := strconv.ParseInt(key, 10, 64)
	if err != nil || tick < 0 || tick > latestTick || value == "" {
		return false
	}
	var fields [3]string // the kind and its arguments
	count := 0
	for field := range strings.FieldsSeq(value) {
		if count == len(fields) {
			break
		}
		fields[count] = field
		count++
	}
	switch kind := strings.ToUpper(fields[0]); {
	case section == "synctrack" && kind == "B":
		return c.addTempo(tick, fields[1])
	case section == "synctrack" && kind == "TS":
		return c.addMetre(tick, fields[1], cmp.Or(fields[2], "2"))
	case section == "events" && kind == "E":
		event := ini.Unquote(strings.TrimSpace(value[len(kind):]))
		c.events = append(c.events, midi.Event{Tick: tick, Body: []byte(event)})
	case kind == "N":
		return c.addNote(section, tick, fields[1], cmp.Or(fields[2], "0"))
	case kind == "S" && wholeNumber(fields[1]) == fretsfile.StarPowerType:
		return c.addStarPower(section, tick, wholeNumber(cmp.Or(fields[2], "0")))
	case kind == "E":
		c.addSoloMark(section, tick, strings.ToLower(ini.Unquote(fields[1])))
	}
	return true
}

func (c *dotChart) addStarPower(section string, tick, length int64) bool {
	if length < 0 {
		return false
	}
	marks := c.marks[section]
	marks.starPower = append(marks.starPower, phraseOf(tick, tick+length))
	c.marks[section] = marks
	return true
}

// addSoloMark takes in an event of a section of notes, if it starts or ends a solo.
func (c *dotChart) addSoloMark(section string, tick int64, event string) {
	marks := c.marks[section]
	switch event {
	case "solo":
		marks.soloStarts = append(marks.soloStarts, tick)
	case "soloend":
		marks.soloEnds = append(marks.soloEnds, tick)
	}
	c.marks[section] = marks
}

// addTempo takes in a tempo, which is written in thousandths of a beat a minute.
func (c *dotChart) addTempo(tick int64, written string) bool {
	milliBPM := time.Duration(wholeNumber(written))
	if milliBPM <= 0 {
		return false
	}
	c.tempos = append(c.tempos, chart.Tempo{Tick: tick, Quarter: (1000*time.Minute + milliBPM/2) / milliBPM})
	return true
}

// addMetre takes in a time signature, whose unit is written as a power of two.
func (c *dotChart) addMetre(tick int64, writtenBeats, writtenUnit string) bool {
	beats := wholeNumber(writtenBeats)
	power := wholeNumber(writtenUnit)
	if beats < 1 || beats > 255 || power < 0 || power > 7 {
		return false
	}
	c.metres = append(c.metres, chart.Metre{Tick: tick, Beats: int(beats), Unit: 1 << power})
	return true
}

func (c *dotChart) addNote(section string, tick int64, writtenType, writtenLength string) bool {
	noteType := wholeNumber(writtenType)
	length := wholeNumber(writtenLength)
	if noteType < 0 || length < 0 {
		return false
	}
	if len(c.sections) == 0 || c.sections[len(c.sections)-1].name != section {
		c.sections = append(c.sections, noteSection{name: section, from: len(c.notes)})
	}
	c.notes = append(c.notes, chart.LaneNote{Time: time.Duration(tick), Length: time.Duration(length), Lane: int(min(noteType, 255))})
	c.sections[len(c.sections)-1].to = len(c.notes)
	return true
}

// wholeNumber returns a number up to latestTick, or a negative one for anything else.
func wholeNumber(written string) int64 {
	if n, err := strconv.ParseInt(written, 10, 64); err == nil && n <= latestTick {
		return n
	}
	return -1
}

// notesIn returns the notes of the sections with a name, in the order of their ticks.
func (c *dotChart) notesIn(name string) (notes []chart.LaneNote) {
	for _, s := range c.sections {
		switch {
		case s.name != name:
		case notes == nil:
			notes = c.notes[s.from:s.to:s.to]
		default:
			notes = append(notes, c.notes[s.from:s.to]...)
		}
	}
	slices.SortStableFunc(notes, func(a, b chart.LaneNote) int { return cmp.Compare(a.Time, b.Time) })
	return notes
}

// gemsOf returns those of a section's notes that are played, and overwrites written with them.
// The others are flags on a gem.
func (r *reader) gemsOf(i fretsfile.Instrument, written []chart.LaneNote) []chart.LaneNote {
	shortestHold, _ := r.ini.Count(fretsfile.CutoffKey)
	notes := written[:0]
	for _, n := range written {
		lane, ok := laneOfType(i, n.Lane)
		if !ok {
			continue
		}
		key := midi.Key{Tick: int64(n.Time), End: int64(n.End())}
		if i.IsDrums() { // a drum cannot be held
			key.End = key.Tick
		}
		notes = appendMerged(notes, key.LaneNote(r.Grid, lane, shortestHold))
	}
	return notes
}

// laneOfType returns the lane of a type of note, and reports whether that type is a gem.
func laneOfType(i fretsfile.Instrument, noteType int) (int, bool) {
	switch {
	case i.IsDrums() && noteType == secondKickType:
		return 0, true
	case i.IsDrums():
		return noteType, noteType <= extraLane
	case noteType == openType:
		return extraLane, true
	}
	return noteType, noteType < fretsfile.Lanes
}
