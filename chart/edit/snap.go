package edit

import (
	"time"

	"github.com/stavefall/stavefall/chart"
)

// Snap says where notes may be put. A positive one is the steps in a whole note, counted from each bar line,
// so 16 snaps to sixteenth notes and 12 to triplet eighths.
type Snap int

// The snaps that are no division of the bar.
const (
	SnapOff     Snap = 0  // any tick
	SnapToMusic Snap = -1 // where a note of the charted part starts
)

// Snaps lists the snaps that an editor offers: the divisions from the coarsest, then the others.
var Snaps = []Snap{4, 8, 12, 16, 24, 32, 48, 64, SnapToMusic, SnapOff}

// Snapped returns the tick of the place nearest to a time that a snap allows.
func (d *Document) Snapped(t time.Duration, snap Snap) int64 {
	tick := max(0, d.Tick(t))
	before := d.Previous(tick+1, snap)
	after := d.Next(tick, snap)
	if (d.Time(after) - t).Abs() < (t - d.Time(before)).Abs() {
		return after
	}
	return before
}

// Next returns the first place after a tick that a snap allows. Past the music's last note, SnapToMusic goes by quarter notes.
func (d *Document) Next(tick int64, snap Snap) int64 {
	switch {
	case snap == SnapOff:
		return tick + 1
	case snap < 0:
		notes := d.music.notes()
		for i := chart.FirstAt(notes, d.Time(tick+1)); i < len(notes); i++ {
			if startsRow(notes, i) {
				return d.Tick(notes[i].Time)
			}
		}
		return d.Next(tick, 4)
	}
	bar := d.BarOf(tick)
	nextBar := d.BarTick(bar + 1)
	for step := d.stepBefore(bar, tick, snap); ; step++ {
		if place := d.stepTick(bar, step, snap); place > tick {
			return min(place, nextBar)
		}
	}
}

// Previous returns the last place before a tick that a snap allows, or else the song's start.
func (d *Document) Previous(tick int64, snap Snap) int64 {
	switch {
	case tick <= 1:
		return 0
	case snap == SnapOff:
		return tick - 1
	case snap < 0:
		notes := d.music.notes()
		for i := chart.FirstAt(notes, d.Time(tick)) - 1; i >= 0; i-- {
			if startsRow(notes, i) {
				return d.Tick(notes[i].Time)
			}
		}
		return 0
	}
	bar := d.BarOf(tick - 1)
	step := d.stepBefore(bar, tick-1, snap)
	for d.stepTick(bar, step+1, snap) < tick {
		step++
	}
	return max(0, d.stepTick(bar, step, snap))
}

// startsRow reports whether a note is the first of a chord. Of a run that is too quick to tell apart, only some are.
func startsRow(notes []chart.Note, i int) bool {
	const longestRun = 32 // notes to look back over
	first := i
	for first > 0 && i-first < longestRun && notes[first].Time-notes[first-1].Time <= chart.ChordSpread {
		first--
	}
	for first < i {
		first += len(chart.Together(notes[first:]))
	}
	return first == i
}

// stepTick returns the document's tick of one of a bar's steps. In a pickup the first steps come before the song.
func (d *Document) stepTick(bar int, step int64, snap Snap) int64 {
	bars := d.Bars()
	line := bars.BarTick(bar)
	_, missing := bars.Bar(line)
	offset := (8*bars.Resolution*step + int64(snap)) / (2 * int64(snap))
	return d.Tick(bars.Time(line - missing + offset))
}

// stepBefore returns a step of a bar that is not after a tick in that bar, and is close to it.
func (d *Document) stepBefore(bar int, tick int64, snap Snap) int64 {
	bars := d.Bars()
	line := bars.BarTick(bar)
	_, missing := bars.Bar(line)
	offset := bars.Tick(d.Time(tick)) - line + missing
	return max(0, offset*int64(snap)/(4*bars.Resolution)-1)
}
