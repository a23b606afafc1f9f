package fretsfile

import (
	"maps"
	"slices"
	"strconv"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/chart/midi"
)

// LeadIn is the least time that a published song leaves before its first note.
const LeadIn = 2 * time.Second

// Written is a song's notes and song.ini.
type Written struct {
	Notes chart.File
	INI   string
	Delay time.Duration // how much later everything is than in the song
}

// NotesFormat is the kind of file that holds a folder's notes. It is that file's extension.
type NotesFormat string

// The kinds. The zero NotesFormat stands for NotesMIDI.
const (
	NotesMIDI  NotesFormat = "mid"
	NotesChart NotesFormat = "chart"
)

// score is what either kind of file holds. Its times include the lead-in.
type score struct {
	song     *chart.Song
	grid     chart.Grid
	sections []chart.Section
	parts    []scorePart
}

// scorePart is the levels of one instrument, easiest first.
type scorePart struct {
	Instrument
	Phrases
	levels []chart.Chart
}

// Write returns a file of notes and a song.ini. Charts holds the levels of each instrument, by an id that Assign
// returns. They must be among chart.Levels, easiest first, and have at most Lanes lanes. Each is written as Conform
// returns it, with star power. A preview of the song starts at its Credits.Preview.
//
// Whole bars are added in front until the first note has its lead-in and the song's recording fits from its
// very start. The audio that goes with the files must start Delay before the song does.
func Write(song *chart.Song, charts map[string][]chart.Chart, format NotesFormat) Written {
	all := slices.Concat(slices.Collect(maps.Values(charts))...)
	grid := midi.Writable(withWholeBars(midi.Writable(song.Grid)))
	grid, ticks := withLeadIn(grid, max(missingLeadIn(all), song.Recording.Offset))
	s := score{song: song, grid: grid}
	delay := s.grid.Time(ticks)

	for _, section := range song.Sections {
		s.sections = append(s.sections, chart.Section{Time: section.Time + delay, Name: section.Name})
	}
	if len(s.sections) == 0 { // the games need one for practice
		s.sections = []chart.Section{{Time: delay, Name: "Song"}}
	}
	for _, instrument := range Instruments {
		if levels := charts[instrument.ID]; len(levels) > 0 {
			s.addPart(instrument, levels, delay)
		}
	}

	keys := creditKeys(song)
	keys[lengthKey] = strconv.FormatInt((song.Length + delay).Milliseconds(), 10)
	keys[PreviewKey] = strconv.FormatInt(max(0, song.Credits.Preview+delay).Milliseconds(), 10)
	s.describeParts(keys)
	written := Written{Delay: delay}
	if format == NotesChart {
		written.Notes = s.notesChart()
	} else {
		written.Notes = s.notesMIDI(keys)
	}
	written.INI = editINI("", keys, nil)
	return written
}

func (s *score) addPart(instrument Instrument, levels []chart.Chart, delay time.Duration) {
	part := scorePart{Instrument: instrument}
	rowTicks := make([][]int64, len(levels))
	for i, level := range levels {
		level = Conform(instrument, level).Delayed(delay)
		part.levels = append(part.levels, level)
		for row := range level.Rows() {
			rowTicks[i] = append(rowTicks[i], s.grid.Tick(row[0].Time))
		}
	}
	part.Phrases = placePhrases(s.grid, rowTicks, instrument.IsDrums())
	s.parts = append(s.parts, part)
}

// describeParts enters in keys what song.ini says of the instruments. The band's tier is the mean of theirs.
func (s score) describeParts(keys map[string]string) {
	sum := 0
	for _, part := range s.parts {
		hardest := part.levels[len(part.levels)-1]
		sum += tier(hardest)
		keys[part.TierKey] = strconv.Itoa(tier(hardest))
		if hardest.Lanes < Lanes {
			keys[LanesKey(part.ID)] = strconv.Itoa(hardest.Lanes)
		}
		if part.hasCymbals() {
			keys["pro_drums"] = "True"
			keys["diff_drums_real"] = keys[part.TierKey]
		}
	}
	if count := len(s.parts); count > 1 {
		keys["diff_band"] = strconv.Itoa((sum + count/2) / count)
	}
}

func (p scorePart) hasCymbals() bool {
	return p.IsDrums() && slices.ContainsFunc(p.levels, func(c chart.Chart) bool { return slices.ContainsFunc(c.Notes, isCymbal) })
}

// missingLeadIn returns how much sooner than LeadIn the first note of charts comes, or zero.
func missingLeadIn(charts []chart.Chart) time.Duration {
	var missing time.Duration
	for _, c := range charts {
		if len(c.Notes) > 0 {
			missing = max(missing, LeadIn-c.Notes[0].Time)
		}
	}
	return missing
}

// withLeadIn returns a grid that has gained bars in front, until they last at least so long, and how many ticks those are.
// A short opening bar is filled up first, or it would be repeated all through the lead-in.
func withLeadIn(grid chart.Grid, least time.Duration) (_ chart.Grid, ticks int64) {
	pickup := grid.BarTicks(grid.Metres[0])
	if least <= 0 || len(grid.Metres) < 2 || grid.Metres[1].Tick != pickup || grid.BarTicks(grid.Metres[1]) <= pickup {
		ticks = wholeBarTicks(grid, least)
		return grid.Delayed(ticks), ticks
	}
	full := grid.Metres[1]
	full.Tick = 0
	filled := chart.NewGrid(grid.Resolution, grid.Tempos, append([]chart.Metre{full}, grid.Metres[2:]...))
	opening := chart.NewGrid(grid.Resolution, grid.Tempos[:1], nil)
	ticks = wholeBarTicks(filled, least+opening.Time(pickup)) - pickup
	return filled.Delayed(ticks), ticks
}

// wholeBarTicks returns the ticks of the fewest bars, in the opening tempo and metre, that last at least so long.
func wholeBarTicks(grid chart.Grid, least time.Duration) int64 {
	opening := chart.NewGrid(grid.Resolution, grid.Tempos[:1], nil)
	barTicks := grid.BarTicks(grid.Metres[0])
	ticks := opening.Tick(least) / barTicks * barTicks
	if opening.Time(ticks) < least {
		ticks += barTicks
	}
	return ticks
}

// tier returns a chart's difficulty on the games' scale of 0 to 6, whose top is a rating of 10.
func tier(c chart.Chart) int {
	const hardestTier, tiersPerRating = 6, 0.6
	return min(hardestTier, int(arrange.Rating(c)*tiersPerRating))
}
