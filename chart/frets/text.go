package frets

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/midi"
	"github.com/stavefall/stavefall/internal/ini"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/problem"
)

// difficulties is what a .chart calls chart.Levels.
var difficulties = [len(chart.Levels)]string{"easy", "medium", "hard", "expert"}

// Note types of a .chart, beyond the frets and pads from zero.
const (
	openType       = 7
	secondKickType = 32
)

const (
	usualResolution = 192
	latestTick      = 1 << 40
)

// chartText is a .chart in ticks.
type chartText struct {
	tempos []chart.Tempo
	metres []chart.Metre
	events []midi.Event
	notes  map[string][]midi.Key // by section; the pitch is the note's type
}

func (r *reader) readText(content string) error {
	r.Origin.Format, r.header = chart.FretsText, properties{}
	c := chartText{notes: map[string][]midi.Key{}}
	if strings.Count(content, "= N ") > limit.Notes { // far quicker than finding out line by line
		return problem.In(r.file.Path, "%v", limit.ErrNotes)
	}
	unclosed := 0 // the line of a brace that awaits its pair
	for line := range ini.Lines(content) {
		key, value, paired := line.Pair("=")
		switch {
		case line.Text == "{":
			unclosed = line.Number
		case line.Text == "}":
			unclosed = 0
		case !readSections[line.Section]:
		case !r.allowLine(line.Section):
			return r.CheckLimits(r.file)
		case paired && line.Section == "song":
			r.header[strings.Clone(key)] = property{strings.Clone(ini.Unquote(value)), r.file.Path, line.Number}
		case !c.add(line.Section, key, value):
			r.Skip(r.file.Path, line.Number, "a line makes no sense")
		}
	}
	if len(r.header) == 0 && len(c.notes) == 0 {
		return problem.In(r.file.Path, "not a .chart: it has no [Song] section")
	}
	r.reportAnyCut(content, unclosed)
	resolution, _ := r.header.count("resolution")
	if resolution == 0 {
		resolution = usualResolution
		r.Report(problem.In(r.file.Path, "[Song] gives no Resolution").Repaired("took it as 192"))
	}
	r.Grid = chart.NewGrid(resolution, c.tempos, c.metres)
	for _, event := range c.events {
		r.addEvent(event.Tick, string(event.Body))
	}
	for _, i := range instruments {
		var part gems
		for rank, difficulty := range difficulties {
			part[rank] = r.textGems(i, c.notes[difficulty+i.section])
		}
		r.addPart(i, part, i.id)
	}
	return nil
}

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

// allowLine counts a line of a section against the limits of a song, and reports whether it is within them.
func (r *reader) allowLine(section string) bool {
	if section == "song" || section == "synctrack" || section == "events" {
		return r.AllowEvents(1)
	}
	return r.AllowNotes(1)
}

// readSections holds those that the song is made from.
var readSections = func() map[string]bool {
	sections := map[string]bool{"song": true, "synctrack": true, "events": true}
	for _, i := range instruments {
		for _, difficulty := range difficulties {
			sections[difficulty+i.section] = true
		}
	}
	return sections
}()

// add takes in the line "tick = kind arguments", and reports whether it made sense.
func (c *chartText) add(section, written, value string) bool {
	tick, err := strconv.ParseInt(written, 10, 64)
	fields := strings.Fields(value)
	if err != nil || tick < 0 || tick > latestTick || len(fields) == 0 {
		return false
	}
	number := func(i int, absent int64) int64 { // negative if it is none
		if i >= len(fields) {
			return absent
		}
		if n, err := strconv.ParseInt(fields[i], 10, 64); err == nil && n <= latestTick {
			return n
		}
		return -1
	}
	switch kind := strings.ToUpper(fields[0]); {
	case section == "synctrack" && kind == "B":
		milliBPM := number(1, -1)
		if milliBPM <= 0 {
			return false
		}
		c.tempos = append(c.tempos, chart.Tempo{Tick: tick, Quarter: (1000*time.Minute + time.Duration(milliBPM/2)) / time.Duration(milliBPM)})
	case section == "synctrack" && kind == "TS":
		beats, unit := number(1, -1), number(2, 2)
		if beats < 1 || beats > 255 || unit < 0 || unit > 7 {
			return false
		}
		c.metres = append(c.metres, chart.Metre{Tick: tick, Beats: int(beats), Unit: 1 << unit})
	case section == "events" && kind == "E":
		c.events = append(c.events, midi.Event{Tick: tick, Body: []byte(ini.Unquote(strings.TrimSpace(value[1:])))})
	case kind == "N":
		note, length := number(1, -1), number(2, 0)
		if note < 0 || length < 0 {
			return false
		}
		c.notes[section] = append(c.notes[section], midi.Key{Tick: tick, End: tick + length, Pitch: uint8(min(note, 255))})
	}
	return true
}

// textGems returns those of a section's notes that are played; the rest are flags on them.
func (r *reader) textGems(i instrument, keys []midi.Key) (notes []chart.LaneNote) {
	shortestHold, _ := r.ini.count(cutoffKey)
	notes = make([]chart.LaneNote, 0, len(keys))
	slices.SortStableFunc(keys, func(a, b midi.Key) int { return cmp.Compare(a.Tick, b.Tick) })
	for _, key := range keys {
		lane := int(key.Pitch)
		switch {
		case i.drums() && lane == secondKickType:
			lane, key.End = 0, key.Tick
		case i.drums() && lane <= extraLane:
			key.End = key.Tick
		case !i.drums() && lane == openType:
			lane = extraLane
		case lane >= Lanes:
			continue
		}
		notes = appendMerged(notes, key.LaneNote(r.Grid, lane, shortestHold))
	}
	return notes
}
