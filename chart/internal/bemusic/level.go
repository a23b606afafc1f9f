// Package bemusic is what the readers of BMS and bmson share: a chart that is timed in beats and made of
// samples, its lanes, and the gathering of such charts into a song. It knows neither format's syntax.
package bemusic

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/internal/importing"
)

// Level is the chart of one file.
type Level struct {
	Details
	Layout        Layout
	TimedReleases bool // its long notes are charge notes, whose release is judged
	Clock         *Clock

	draft  *importing.Draft
	file   chart.File
	notes  []chart.LaneNote
	mines  []chart.Hazard
	sounds *importing.KeySounds
}

// NewLevel starts the level in file. It returns an error if the layout has too many lanes to play.
func NewLevel(d *importing.Draft, file chart.File, layout Layout, timing Timing) (*Level, error) {
	if layout.Lanes() > chart.MaxLanes {
		return nil, fmt.Errorf("it has %d lanes (%s), but a chart has 1 to %d", layout.Lanes(), layout.Mode, chart.MaxLanes)
	}
	return &Level{Layout: layout, Clock: NewClock(timing), draft: d, file: file, sounds: d.NewKeySounds(file)}, nil
}

// AddNote adds a note from one beat to another, which is the same beat for a tap. It reports whether it kept the note.
func (l *Level) AddNote(lane int, from, to float64) bool {
	start := l.Clock.At(from)
	end := start
	if to > from {
		end = l.Clock.At(to)
	}
	if !l.draft.InSong(l.file.Path, start) || !l.draft.AllowNotes(1) {
		return false
	}
	if !l.draft.InSong(l.file.Path, end) {
		end = start
	}
	l.notes = append(l.notes, chart.LaneNote{Time: start, Length: end - start, Lane: lane})
	return true
}

// AddMine adds a mine.
func (l *Level) AddMine(lane int, beat float64) {
	if at := l.Clock.At(beat); l.draft.InSong(l.file.Path, at) {
		l.mines = append(l.mines, chart.Hazard{Time: at, Lane: lane, Kind: chart.Mine})
	}
}

// AddSound adds a sound of the named sample.
func (l *Level) AddSound(sample string, sound chart.KeySound) { l.sounds.Add(sample, sound) }

// Read returns the song whose levels are in files, of which there must be at least one.
// The function read makes a level of one of them.
func Read(d *importing.Draft, files chart.Folder, read func(chart.File) (*Level, error)) (*chart.Song, error) {
	levels, err := importing.ReadLevels(d, files, func(file chart.File) (*Level, error) {
		level, err := read(file)
		if err == nil && len(level.notes) == 0 {
			err = errors.New("it has no notes")
		}
		return level, err
	})
	if err != nil {
		return nil, err
	}
	if len(levels) == 0 {
		return d.Finish(files[0])
	}
	describe(d, levels)
	for _, l := range levels {
		authored := chart.Authored{Chart: l.chart(), File: l.file.Path, Take: d.SampledTake(l.Clock.Grid())}
		authored.Level = l.levelName(d.Title)
		d.Add(l.Layout.part(), authored)
	}
	d.SortLevels()
	return d.Finish(levels[0].file)
}

// chart returns the level's chart. Notes that lie on one another become one, which plays all their sounds.
func (l *Level) chart() chart.Chart {
	slices.SortFunc(l.notes, func(a, b chart.LaneNote) int {
		if a.Time != b.Time {
			return cmp.Compare(a.Time, b.Time)
		}
		return cmp.Or(cmp.Compare(a.Lane, b.Lane), cmp.Compare(b.Length, a.Length))
	})
	c := chart.Chart{
		Lanes:           l.Layout.Lanes(),
		Notes:           slices.CompactFunc(l.notes, func(a, b chart.LaneNote) bool { return a.Time == b.Time && a.Lane == b.Lane }),
		UntimedReleases: !l.TimedReleases,
		Hazards:         l.mines,
		KeySounds:       l.sounds.Finish(),
	}
	if c.KeySounds != nil {
		c.KeySounds.OnStrays = true
	}
	if l.Layout.Turntables > 0 {
		c.Scratch = []int{ScratchLane}
	}
	c.Scroll = l.Clock.Scroll(c.End())
	return c
}
