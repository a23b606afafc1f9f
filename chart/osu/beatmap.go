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
	"github.com/stavefall/stavefall/internal/chart/osufile"
	"github.com/stavefall/stavefall/internal/ini"
	"github.com/stavefall/stavefall/internal/text"
)

const maniaMode = "3"

// The fields of a timing point that are read.
const (
	pointTime       = 0
	pointBeatLength = 1
	pointMetre      = 2
	pointEffects    = 7
)

// The fields of a hit object that are read.
const (
	objectX      = 0
	objectTime   = 2
	objectType   = 3
	objectEnd    = 5 // of a hold or a spinner
	sliderPasses = 6
	sliderPixels = 7
)

// mostFields is more fields than are read of any line.
const mostFields = 9

// beatmap is one .osu file.
type beatmap struct {
	file         chart.File
	values       map[string]string // by lower-case key
	background   string
	lanes        int
	pulses       []importing.Pulse
	sliderSpeeds []sliderSpeed
	notes        []chart.LaneNote
}

// sliderSpeed is how long a slider takes to cover one beat's distance, from a time on.
type sliderSpeed struct{ from, beat time.Duration }

// readBeatmap reads a file, and reports its lesser problems to d.
func readBeatmap(d *importing.Draft, file chart.File) (*beatmap, error) {
	data, err := file.Read()
	if err != nil {
		return nil, err
	}
	content := text.Newlines(text.DecodeUTF8(data))
	b := &beatmap{file: file, values: map[string]string{}}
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
			b.findBackground(line.Text)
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

// findBackground keeps the file that an event names, if it is the background: 0,0,"file".
func (b *beatmap) findBackground(event string) {
	fields := strings.SplitN(event, ",", 3)
	kind := strings.TrimSpace(fields[0])
	if len(fields) < 3 || kind != "0" && !strings.EqualFold(kind, "background") {
		return
	}
	name, quoted := strings.CutPrefix(strings.TrimSpace(fields[2]), `"`)
	if quoted {
		b.background, _, _ = strings.Cut(name, `"`)
	} else {
		b.background, _, _ = strings.Cut(name, ",")
	}
}

// addTimingPoint takes in a timing point, and reports whether it is well formed. A beat length above
// zero is a tempo in milliseconds. A negative one is a percentage of that, by which sliders go.
func (b *beatmap) addTimingPoint(fields []string) bool {
	at, hasTime := number(fields, pointTime)
	length, hasLength := number(fields, pointBeatLength)
	if !hasTime || len(fields) <= pointBeatLength {
		return false
	}
	if !hasLength { // mappers write NaN for a visual trick, which changes no tempo
		return strings.EqualFold(strings.TrimSpace(fields[pointBeatLength]), "nan")
	}
	if length > 0 {
		pulse := importing.Pulse{Time: milliseconds(at), Quarter: milliseconds(length), Beats: b.barStartedBy(fields)}
		b.pulses = append(b.pulses, pulse)
	} else if len(b.pulses) > 0 {
		const millisecondsPerPercent = 10 // of a second
		length *= -b.pulses[len(b.pulses)-1].Quarter.Seconds() * millisecondsPerPercent
	}
	b.sliderSpeeds = append(b.sliderSpeeds, sliderSpeed{from: milliseconds(at), beat: milliseconds(length)})
	return true
}

// barStartedBy returns the beats in the bar that a tempo's timing point starts, or 0 if it starts none.
func (b *beatmap) barStartedBy(fields []string) int {
	if effects, _ := number(fields, pointEffects); int(effects)&osufile.NoBarLine != 0 && len(b.pulses) > 0 {
		return 0
	}
	if beats, _ := number(fields, pointMetre); beats >= 1 && beats <= 255 {
		return int(beats)
	}
	return 4
}

// readNotes reads [HitObjects]. The format has no mark at its end, so a cut shows only where it
// leaves a last line that has no line break, and that is malformed or shorter than the one before.
func (b *beatmap) readNotes(d *importing.Draft, content string) {
	unendedLine := strings.Count(content, "\n") + 1
	previous := ""
	for line := range ini.Lines(content) {
		if line.Section != "hitobjects" {
			continue
		}
		added := b.addHitObject(strings.SplitN(line.Text, ",", mostFields))
		switch {
		case line.Number == unendedLine && (!added || lacksSample(line.Text) && !lacksSample(previous)):
			d.ReportCut(b.file.Path, line.Number, "it ends in the middle of a hit object")
		case !added:
			d.Skip(b.file.Path, line.Number, "a hit object is not like 64,192,1000,1,0")
		}
		previous = line.Text
	}
}

// lacksSample reports whether a hit object lacks some of the "0:0:0:0:" that osu! ends it with.
func lacksSample(object string) bool { return strings.Count(object, ":") < 4 }

// addHitObject takes in a hit object, and reports whether it is well formed.
func (b *beatmap) addHitObject(fields []string) bool {
	x, hasX := number(fields, objectX)
	at, hasTime := number(fields, objectTime)
	kind, hasType := number(fields, objectType)
	if !hasX || !hasTime || !hasType {
		return false
	}
	lane := min(max(x*float64(b.lanes)/osufile.FieldWidth, 0), float64(b.lanes-1))
	n := chart.LaneNote{Time: milliseconds(at), Lane: int(lane)}
	switch bits := int(kind); {
	case bits&osufile.CircleType != 0:
	case bits&osufile.SliderType != 0:
		n.Length = b.sliderLength(n.Time, fields)
	case bits&(osufile.HoldType|osufile.SpinnerType) != 0 && len(fields) > objectEnd:
		written, _, _ := strings.Cut(fields[objectEnd], ":")
		end, ok := importing.Number(written)
		if !ok {
			return false
		}
		n.Length = milliseconds(end) - n.Time
	default:
		return false
	}
	n.Length = max(0, n.Length)
	b.notes = append(b.notes, n)
	return true
}

// sliderLength returns how long a slider lasts. The oldest beatmaps use sliders for holds.
func (b *beatmap) sliderLength(at time.Duration, fields []string) time.Duration {
	const (
		defaultMultiplier = 1.4
		pixelsPerBeat     = 100 // at a multiplier of 1
	)
	passes, hasPasses := number(fields, sliderPasses)
	pixels, hasPixels := number(fields, sliderPixels)
	if !hasPasses || !hasPixels || len(b.sliderSpeeds) == 0 {
		return 0
	}
	multiplier, ok := importing.Number(b.values["slidermultiplier"])
	if !ok || multiplier <= 0 {
		multiplier = defaultMultiplier
	}
	next := sort.Search(len(b.sliderSpeeds), func(i int) bool { return b.sliderSpeeds[i].from > at })
	speed := b.sliderSpeeds[max(0, next-1)]
	return importing.Duration(passes*pixels/pixelsPerBeat/multiplier, speed.beat)
}

// number returns the number in a field, and reports whether there is one.
func number(fields []string, i int) (float64, bool) {
	if i >= len(fields) {
		return 0, false
	}
	return importing.Number(fields[i])
}

func milliseconds(n float64) time.Duration { return importing.Duration(n, time.Millisecond) }
