package osu

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"sort"
	"strings"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/internal/importing"
	"github.com/stavefall/stavefall/internal/ini"
	"github.com/stavefall/stavefall/internal/text"
)

const (
	maniaMode  = "3"
	fieldWidth = 512 // which the lanes share evenly
	noBarLine  = 8   // among a timing point's effects
)

// The bits of a hit object's type.
const (
	circleType  = 1
	sliderType  = 2
	spinnerType = 8
	holdType    = 128
)

// beatmap is one .osu file.
type beatmap struct {
	file       chart.File
	values     map[string]string // by lower-case key
	background string
	lanes      int
	pulses     []chart.Pulse
	slides     []slide
	notes      []chart.LaneNote
	earliest   time.Duration // of a note before the audio starts, else zero
}

// slide is how long a slider takes over one beat's distance, from a time on.
type slide struct{ from, beat time.Duration }

func readBeatmap(d *importing.Draft, file chart.File) (*beatmap, error) {
	data, err := file.Read()
	if err != nil {
		return nil, err
	}
	b := &beatmap{file: file, values: map[string]string{}}
	lines := ini.Lines(text.DecodeUTF8(data))
	for line := range lines {
		switch line.Section {
		case "general", "metadata", "difficulty":
			key, value, _ := line.Pair(":")
			b.values[key] = value
		case "events":
			b.addEvent(line.Text)
		case "timingpoints":
			if !b.addTimingPoint(strings.Split(line.Text, ",")) {
				d.Skip(file.Path, line.Number, "a timing point makes no sense")
			}
		}
	}
	if err := b.findLanes(); err != nil {
		return nil, err
	}
	slices.SortStableFunc(b.slides, func(a, b slide) int { return cmp.Compare(a.from, b.from) })
	for line := range lines {
		if line.Section == "hitobjects" && !b.addHitObject(strings.Split(line.Text, ",")) {
			d.Skip(file.Path, line.Number, "a hit object makes no sense")
		}
	}
	if len(b.notes) == 0 {
		return nil, errors.New("it has no notes")
	}
	return b, nil
}

func (b *beatmap) findLanes() error {
	keys, ok := importing.Number(b.values["circlesize"])
	switch {
	case len(b.values) == 0:
		return errors.New("not an osu! beatmap: it has no [General] section")
	case b.values["mode"] != maniaMode:
		return fmt.Errorf("not an osu!mania beatmap: its Mode is %q, not %s", cmp.Or(b.values["mode"], "0"), maniaMode)
	case !ok || math.Round(keys) < 1 || math.Round(keys) > chart.MaxLanes:
		return fmt.Errorf("its CircleSize is %q, but a chart has 1 to %d lanes", b.values["circlesize"], chart.MaxLanes)
	}
	b.lanes = int(math.Round(keys))
	return nil
}

// addEvent looks for the background: 0,0,"file".
func (b *beatmap) addEvent(line string) {
	fields := strings.SplitN(line, ",", 3)
	if kind := strings.TrimSpace(fields[0]); len(fields) < 3 || kind != "0" && !strings.EqualFold(kind, "background") {
		return
	}
	name, quoted := strings.CutPrefix(strings.TrimSpace(fields[2]), `"`)
	if quoted {
		b.background, _, _ = strings.Cut(name, `"`)
	} else {
		b.background, _, _ = strings.Cut(name, ",")
	}
}

// addTimingPoint takes in time, beat length and metre. A negative length changes only the scroll speed.
func (b *beatmap) addTimingPoint(fields []string) bool {
	at, timed := number(fields, 0)
	length, ok := number(fields, 1)
	if !timed || !ok {
		return timed && len(fields) > 1 && strings.EqualFold(strings.TrimSpace(fields[1]), "nan") // a known trick, with no tempo
	}
	if length > 0 {
		beats, _ := number(fields, 2)
		if !(beats >= 1 && beats <= 255) {
			beats = 4
		}
		if effects, _ := number(fields, 7); int(effects)&noBarLine != 0 && len(b.pulses) > 0 {
			beats = 0
		}
		b.pulses = append(b.pulses, chart.Pulse{Time: milliseconds(at), Quarter: milliseconds(length), Beats: int(beats)})
	} else if len(b.pulses) > 0 {
		length *= -b.pulses[len(b.pulses)-1].Quarter.Seconds() * 10 // from minus a percentage of the beat, to milliseconds
	}
	b.slides = append(b.slides, slide{milliseconds(at), milliseconds(length)})
	return true
}

// addHitObject takes in x, y, time, type, sound, and what the type adds.
func (b *beatmap) addHitObject(fields []string) bool {
	x, placed := number(fields, 0)
	at, timed := number(fields, 2)
	kind, typed := number(fields, 3)
	if !placed || !timed || !typed {
		return false
	}
	n := chart.LaneNote{Time: milliseconds(at), Lane: int(min(max(x*float64(b.lanes)/fieldWidth, 0), float64(b.lanes-1)))}
	switch bits := int(kind); {
	case bits&circleType != 0:
	case bits&sliderType != 0:
		n.Length = b.sliderLength(n.Time, fields)
	case bits&(holdType|spinnerType) != 0 && len(fields) > 5:
		written, _, _ := strings.Cut(fields[5], ":")
		end, ok := importing.Number(written)
		if !ok {
			return false
		}
		n.Length = milliseconds(end) - n.Time
	default:
		return false
	}
	n.Length = max(0, n.Length)
	b.notes, b.earliest = append(b.notes, n), min(b.earliest, n.Time)
	return true
}

// sliderLength returns how long a slider lasts, which the oldest beatmaps use for holds.
func (b *beatmap) sliderLength(at time.Duration, fields []string) time.Duration {
	const usualMultiplier, pixelsPerBeat = 1.4, 100
	passes, repeated := number(fields, 6)
	pixels, measured := number(fields, 7)
	if !repeated || !measured || len(b.slides) == 0 {
		return 0
	}
	multiplier, ok := importing.Number(b.values["slidermultiplier"])
	if !ok || multiplier <= 0 {
		multiplier = usualMultiplier
	}
	current := b.slides[max(0, sort.Search(len(b.slides), func(i int) bool { return b.slides[i].from > at })-1)]
	return importing.Duration(passes*pixels/pixelsPerBeat/multiplier, current.beat)
}

func number(fields []string, i int) (float64, bool) {
	if i >= len(fields) {
		return 0, false
	}
	return importing.Number(fields[i])
}

func milliseconds(n float64) time.Duration { return importing.Duration(n, time.Millisecond) }
