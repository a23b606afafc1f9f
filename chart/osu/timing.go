package osu

import (
	"strings"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/internal/importing"
	"github.com/stavefall/stavefall/internal/chart/osufile"
)

// The fields of a timing point that are read.
const (
	pointTime        = 0
	pointBeatLength  = 1
	pointMetre       = 2
	pointSampleSet   = 3
	pointSampleIndex = 4
	pointVolume      = 5
	pointEffects     = 7
)

// sliderSpeed is how long a slider takes to cover one beat's distance, from a time on.
type sliderSpeed struct{ from, beat time.Duration }

// addTimingPoint takes in a timing point, and reports whether it is well formed. A beat length above
// zero is a tempo in milliseconds. A negative one is a percentage of that, by which sliders and the notes go.
func (b *beatmap) addTimingPoint(fields []string) bool {
	at, hasTime := number(fields, pointTime)
	length, hasLength := number(fields, pointBeatLength)
	if !hasTime || len(fields) <= pointBeatLength {
		return false
	}
	b.hitSounds.addDefaults(milliseconds(at), fields)
	b.addMotion(milliseconds(at), length)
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

// addMotion takes in how a timing point's beat length, which may be NaN, moves the notes.
func (b *beatmap) addMotion(at time.Duration, length float64) {
	const millisecondsPerMinute = 60_000
	if length > 0 {
		b.motion.Tempos = append(b.motion.Tempos, importing.Tempo{Time: at, BPM: millisecondsPerMinute / length})
		return
	}
	speed := chart.ScrollChange{Time: at, Rate: 1}
	if length < 0 {
		speed.Rate = min(max(-100/length, osufile.SlowestScroll), osufile.FastestScroll)
	}
	b.motion.Speeds = append(b.motion.Speeds, speed)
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
