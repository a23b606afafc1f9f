package osu

import (
	"cmp"
	"sort"
	"strings"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/internal/importing"
	"github.com/stavefall/stavefall/internal/chart/osufile"
	"github.com/stavefall/stavefall/internal/ini"
)

// The fields of a hit object that are read.
const (
	objectX       = 0
	objectTime    = 2
	objectType    = 3
	objectSounds  = 4
	circleSample  = 5
	objectEnd     = 5 // of a hold or a spinner
	spinnerSample = 6
	sliderPasses  = 6
	sliderPixels  = 7
	sliderSample  = 10
)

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
	var sample string
	switch bits := int(kind); {
	case bits&osufile.CircleType != 0:
		sample = field(fields, circleSample)
	case bits&osufile.SliderType != 0:
		n.Length = b.sliderLength(n.Time, fields)
		sample = field(fields, sliderSample)
	case bits&(osufile.HoldType|osufile.SpinnerType) != 0 && len(fields) > objectEnd:
		written, holdSample, _ := strings.Cut(fields[objectEnd], ":")
		end, ok := importing.Number(written)
		if !ok {
			return false
		}
		n.Length = milliseconds(end) - n.Time
		sample = cmp.Or(holdSample, field(fields, spinnerSample))
	default:
		return false
	}
	n.Length = max(0, n.Length)
	b.notes = append(b.notes, n)
	b.hitSounds.add(n, wholeNumber(field(fields, objectSounds)), sample)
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
