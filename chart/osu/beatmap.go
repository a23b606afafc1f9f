package osu

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/internal/importing"
	"github.com/stavefall/stavefall/internal/ini"
	"github.com/stavefall/stavefall/internal/text"
)

const maniaMode = "3"

// mostFields is more fields than are read of any line.
const mostFields = 12

// beatmap is one .osu file.
type beatmap struct {
	file         chart.File
	values       map[string]string // by lower-case key
	events       events
	lanes        int
	pulses       []importing.Pulse
	sliderSpeeds []sliderSpeed
	motion       importing.Motion
	notes        []chart.LaneNote
	hitSounds    hitSounds
}

// readBeatmap reads a file, and reports its lesser problems to d.
func readBeatmap(d *importing.Draft, file chart.File) (*beatmap, error) {
	data, err := file.Read()
	if err != nil {
		return nil, err
	}
	content := text.Newlines(text.DecodeUTF8(data))
	b := &beatmap{file: file, values: map[string]string{}, hitSounds: newHitSounds(d, file)}
	b.readAllButNotes(d, content)
	if err := d.CheckLimits(file); err != nil {
		return nil, err
	}
	if cap(b.notes) == 0 && strings.HasPrefix(content, "osu file format") && !strings.Contains(content, "[HitObjects]") {
		return nil, errors.New("the file is cut short: it has no [HitObjects] section")
	}
	if err := b.findLanes(); err != nil {
		return nil, err
	}
	b.readNotes(d, content)
	if len(b.notes) == 0 {
		return nil, errors.New("it has no notes")
	}
	return b, nil
}

// value returns a key of [General], [Metadata] or [Difficulty].
func (b *beatmap) value(key string) string { return text.Line(b.values[key]) }

// readAllButNotes reads what the notes depend on, wherever in the file it is, and makes room for them.
func (b *beatmap) readAllButNotes(d *importing.Draft, content string) {
	objects := 0
	for line := range ini.Lines(content) {
		switch line.Section {
		case "hitobjects":
			objects++
		case "general", "metadata", "difficulty":
			if !d.AllowEvents(1) {
				return
			}
			key, value, _ := line.Pair(":")
			b.values[key] = value
		case "events":
			b.events.add(d, b.file, line)
		case "timingpoints":
			if !d.AllowEvents(1) {
				return
			}
			if !b.addTimingPoint(strings.SplitN(line.Text, ",", mostFields)) {
				d.Skip(b.file.Path, line.Number, "a timing point is not like 1000,500,4")
			}
		}
	}
	slices.SortStableFunc(b.sliderSpeeds, func(a, b sliderSpeed) int { return cmp.Compare(a.from, b.from) })
	b.hitSounds.prepare(b.value("sampleset"))
	if d.AllowNotes(objects) {
		b.notes = make([]chart.LaneNote, 0, objects)
	}
}

func (b *beatmap) findLanes() error {
	size, ok := importing.Number(b.values["circlesize"])
	lanes := math.Round(size)
	switch {
	case len(b.values) == 0:
		return errors.New("not an osu! beatmap: it has no [General] section")
	case b.values["mode"] != maniaMode:
		return fmt.Errorf("not an osu!mania beatmap: its Mode is %q, not %s", cmp.Or(b.values["mode"], "0"), maniaMode)
	case !ok || lanes < 1 || lanes > chart.MaxLanes:
		return fmt.Errorf("its CircleSize is %q, but a chart has 1 to %d lanes", b.values["circlesize"], chart.MaxLanes)
	}
	b.lanes = int(lanes)
	return nil
}

// field returns one of a line's fields, or "" if the line is too short.
func field(fields []string, i int) string {
	if i >= len(fields) {
		return ""
	}
	return fields[i]
}

// number returns the number in a field, and reports whether there is one.
func number(fields []string, i int) (float64, bool) {
	if i >= len(fields) {
		return 0, false
	}
	return importing.Number(fields[i])
}

// wholeNumber returns the whole number that is written, or 0.
func wholeNumber(written string) int {
	if written == "" { // as it often is, and an error would be slow to make
		return 0
	}
	n, _ := strconv.Atoi(strings.TrimSpace(written))
	return n
}

func milliseconds(n float64) time.Duration { return importing.Duration(n, time.Millisecond) }
