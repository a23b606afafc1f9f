package bmson

import (
	"cmp"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/problem"
)

// slice is the part of a channel's sample that starts with the notes on one pulse.
type slice struct {
	time      time.Duration
	continues bool
	lanes     []int // of the notes that play it; with none, it plays by itself
}

// addChannel adds a channel's notes, and the slices of its sample that they play.
func (r *reader) addChannel(c channel) {
	all := withoutNeedlessCuts(r.addNotes(c.Notes))
	if c.Name == "" {
		return
	}
	var started time.Duration // when the sample last started from its beginning
	for i, s := range all {
		if i == 0 || !s.continues {
			started = s.time
		}
		sound := chart.KeySound{Time: s.time, Lane: chart.Background, Volume: 1, From: s.time - started}
		if i+1 < len(all) && all[i+1].continues {
			sound.Length = max(1, all[i+1].time-s.time) // no length at all would play the rest
		}
		if len(s.lanes) == 0 {
			r.level.AddSound(c.Name, sound)
		}
		if len(s.lanes) > 1 { // a chord plays its slice no louder than one note does
			r.voice++
			sound.Voice = r.voice
		}
		for _, lane := range s.lanes {
			sound.Lane = lane
			r.level.AddSound(c.Name, sound)
		}
	}
}

// withoutNeedlessCuts joins each slice that plays by itself to the one before, if that does so too and the sample goes on.
func withoutNeedlessCuts(all []slice) []slice {
	kept := all[:0]
	for _, s := range all {
		joins := len(kept) > 0 && s.continues && len(s.lanes) == 0 && len(kept[len(kept)-1].lanes) == 0
		if !joins {
			kept = append(kept, s)
		}
	}
	return kept
}

// addNotes adds those of a channel's notes that are played, and returns the slices that all of them make.
func (r *reader) addNotes(notes []note) []slice {
	notes = slices.DeleteFunc(notes, func(n note) bool { return !r.check(n.Y >= 0, "a note has a negative y") })
	slices.SortFunc(notes, func(a, b note) int { return cmp.Compare(a.Y, b.Y) })
	all := make([]slice, 0, len(notes))
	for i, n := range notes {
		if i == 0 || n.Y != notes[i-1].Y {
			all = append(all, slice{time: r.level.Clock.At(r.beats(n.Y)), continues: true})
		}
		s := &all[len(all)-1]
		s.continues = s.continues && n.Continues
		lane, inLayout := laneOf(r.level.Layout, n.X)
		switch {
		case n.X == 0 || n.IsRelease:
		case !inLayout:
			r.draft.Report(problem.In(r.file.Path, "a note's x is no key of %s", r.level.Layout.Mode).Repaired("its sound plays by itself"))
		case r.level.AddNote(lane, r.beats(n.Y), r.beats(n.Y+n.Length)) && !slices.Contains(s.lanes, lane):
			s.lanes = append(s.lanes, lane)
		}
	}
	return all
}

func (r *reader) addMines(c channel) {
	for _, n := range c.Notes {
		if lane, inLayout := laneOf(r.level.Layout, n.X); r.check(inLayout && n.Y >= 0, "a mine is in no lane, or has a negative y") {
			r.level.AddMine(lane, r.beats(n.Y))
		}
	}
}

func (r *reader) addInvisibleNotes(c channel) {
	for _, n := range c.Notes {
		if lane, inLayout := laneOf(r.level.Layout, n.X); inLayout && n.Y >= 0 && c.Name != "" {
			r.level.AddSound(c.Name, chart.KeySound{Time: r.level.Clock.At(r.beats(n.Y)), Lane: lane, Volume: 1, Invisible: true})
		}
	}
}
