package quaver

import (
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/internal/importing"
)

// readTiming reads the bars, and how the notes move. In older maps a faster tempo scrolls faster, as in osu!.
// Newer ones have that worked into their velocities.
func (l *level) readTiming() {
	var motion importing.Motion
	for point := range l.wellFormed("timingpoints") {
		at := milliseconds(point.startTime)
		motion.Tempos = append(motion.Tempos, importing.Tempo{Time: at, BPM: point.bpm})
		if point.bpm > 0 {
			l.pulses = append(l.pulses, importing.Pulse{Time: at, Quarter: importing.Duration(1/point.bpm, time.Minute), Beats: point.beats()})
		}
	}
	if l.flag("bpmdoesnotaffectscrollvelocity") {
		opening := chart.ScrollChange{Time: importing.BeforeStart, Rate: 1}
		if rate, ok := importing.Number(l.value("initialscrollvelocity")); ok {
			opening.Rate = rate
		}
		motion = importing.Motion{Speeds: []chart.ScrollChange{opening}}
	}
	for velocity := range l.wellFormed("slidervelocities", globalGroup+"scrollvelocities") {
		motion.Speeds = append(motion.Speeds, chart.ScrollChange{Time: milliseconds(velocity.startTime), Rate: velocity.multiplier})
	}
	var factors []chart.ScrollZoom
	for factor := range l.wellFormed("scrollspeedfactors", globalGroup+"scrollspeedfactors") {
		factors = append(factors, chart.ScrollZoom{Time: milliseconds(factor.startTime), Factor: factor.multiplier})
	}
	l.chart.Scroll = chart.Scroll{Changes: motion.ScrollChanges(l.chart.End()), Zooms: importing.Glides(factors)}
	if l.hasGroups {
		l.draft.NoteUnplayed("timing groups")
	}
}

// beats returns the beats in a timing point's bars.
func (e *entry) beats() int {
	if e.signature >= 1 && e.signature <= 255 {
		return int(e.signature)
	}
	return 4
}
