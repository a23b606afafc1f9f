package fretsfile

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"math/bits"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/chart"
)

// yellowCymbalType is the flag that makes a yellow gem of the drums a cymbal. Blue and green follow.
const yellowCymbalType = 66

// chartEvent is a line of a .chart.
type chartEvent struct {
	tick int64
	text string
}

// chartEvents is the lines of one section of a .chart, in any order.
type chartEvents []chartEvent

func (e *chartEvents) add(tick int64, format string, args ...any) {
	*e = append(*e, chartEvent{tick, fmt.Sprintf(format, args...)})
}

func (e chartEvents) write(out *bytes.Buffer, section string) {
	slices.SortStableFunc(e, func(a, b chartEvent) int { return cmp.Compare(a.tick, b.tick) })
	fmt.Fprintf(out, "[%s]\r\n{\r\n", section)
	for _, event := range e {
		fmt.Fprintf(out, "  %d = %s\r\n", event.tick, event.text)
	}
	out.WriteString("}\r\n")
}

// notesChart returns the score as a notes.chart.
func (s score) notesChart() chart.File {
	var out bytes.Buffer
	s.writeSongSection(&out)

	var sync, events chartEvents
	for _, m := range s.grid.Metres {
		sync.add(m.Tick, "TS %d %d", m.Beats, bits.Len(uint(m.Unit))-1)
	}
	for _, t := range s.grid.Tempos {
		sync.add(t.Tick, "B %d", int64(math.Round(1000*t.BPM())))
	}
	sync.write(&out, "SyncTrack")
	for _, section := range s.sections {
		events.add(s.grid.Tick(section.Time), "E %s", quoted("section "+section.Name))
	}
	events.write(&out, "Events")

	for _, part := range s.parts {
		for _, level := range slices.Backward(part.levels) {
			s.gemEvents(part, level).write(&out, part.SectionAt(slices.Index(chart.Levels[:], level.Level)))
		}
	}
	return chart.FileOf("notes.chart", out.Bytes())
}

// writeSongSection writes the credits, for editors that do not read song.ini.
func (s score) writeSongSection(out *bytes.Buffer) {
	credits := s.song.Credits
	year := credits.Year
	if year != "" {
		year = ", " + year // as the format has always had it
	}
	out.WriteString("[Song]\r\n{\r\n")
	for _, credit := range [][2]string{
		{"Name", s.song.Title}, {"Artist", s.song.Artist}, {"Charter", credits.Charter},
		{"Album", credits.Album}, {"Year", year}, {"Genre", credits.Genre},
	} {
		if key, value := credit[0], credit[1]; value != "" {
			fmt.Fprintf(out, "  %s = %s\r\n", key, quoted(value))
		}
	}
	fmt.Fprintf(out, "  Offset = 0\r\n  Resolution = %d\r\n}\r\n", s.grid.Resolution)
}

func (s score) gemEvents(part scorePart, level chart.Chart) (events chartEvents) {
	for _, n := range level.Notes {
		tick := s.grid.Tick(n.Time)
		events.add(tick, "N %d %d", n.Lane, s.grid.Tick(n.End())-tick)
		if part.IsDrums() && isCymbal(n) {
			events.add(tick, "N %d 0", yellowCymbalType+n.Lane-yellowPad)
		}
	}
	for _, phrase := range part.StarPower {
		events.add(phrase.Tick, "S %d %d", StarPowerType, phrase.End-phrase.Tick)
	}
	for _, fill := range part.Fills {
		events.add(fill.Tick, "S %d %d", fillType, fill.End-fill.Tick)
	}
	return events
}

// quoted returns a text in quotes. The format has no way to escape one, so those inside become single.
func quoted(s string) string { return `"` + strings.ReplaceAll(s, `"`, "'") + `"` }
