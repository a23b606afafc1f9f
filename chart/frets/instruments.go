package frets

import (
	"slices"
	"strings"

	"github.com/stavefall/stavefall/chart"
)

// Lanes is how many frets there are. Drums have as many lanes: the kick, then four pads.
const Lanes = 5

// extraLane follows those: it holds open notes, or the fifth pad, in a part that has any.
const extraLane = Lanes

// instrument is a part, and what the files call it.
type instrument struct {
	id, name string
	tracks   []string // in notes.mid, the usual name first
	section  string   // in a .chart, after the difficulty
	tierKey  string   // in song.ini, for how hard it is
}

// instruments lists the parts that are played, in the order in which a song offers them.
var instruments = []instrument{
	{"guitar", "Guitar", []string{"PART GUITAR", "T1 GEMS"}, "single", "diff_guitar"},
	{"guitarcoop", "Co-op Guitar", []string{"PART GUITAR COOP"}, "doubleguitar", "diff_guitar_coop"},
	{"rhythm", "Rhythm Guitar", []string{"PART RHYTHM"}, "doublerhythm", "diff_rhythm"},
	{"bass", "Bass", []string{"PART BASS"}, "doublebass", "diff_bass"},
	{"keys", "Keys", []string{"PART KEYS"}, "keyboard", "diff_keys"},
	{"drums", "Drums", []string{"PART DRUMS", "PART DRUM"}, "drums", "diff_drums"},
}

func (i instrument) isDrums() bool { return i.id == "drums" }

// IsGemTrack reports whether a MIDI track's name is that of a part that is played, such as "PART GUITAR".
func IsGemTrack(name string) bool { return instrumentOfTrack(name) >= 0 }

// instrumentOfTrack returns the index in instruments for a MIDI track's name, or -1.
func instrumentOfTrack(name string) int {
	return slices.IndexFunc(instruments, func(i instrument) bool {
		return slices.ContainsFunc(i.tracks, func(track string) bool { return strings.EqualFold(track, name) })
	})
}

// gems is the notes of one part, for each of chart.Levels.
type gems [len(chart.Levels)][]chart.LaneNote

// addPart adds those levels of a part that have notes. Track is where the file has them.
func (r *reader) addPart(i instrument, part gems, track string) {
	lanes := r.lanesOf(i, part)
	for rank, notes := range part {
		c := chart.Chart{Lanes: lanes, Level: chart.Levels[rank], Notes: notes, UntimedReleases: true}
		r.Add(chart.Part{ID: i.id, Name: i.name, Drums: i.isDrums()}, chart.Authored{Chart: c, File: r.file.Path, Track: track})
	}
}

// lanesOf returns how many lanes a part has: as many as song.ini says, unless its notes need more.
func (r *reader) lanesOf(i instrument, part gems) int {
	lanes := Lanes
	if stated, ok := r.ini.count(lanesKey(i.id)); ok && stated >= 1 && stated < Lanes {
		lanes = int(stated)
	}
	if i.isDrums() && r.ini.flag("five_lane_drums") {
		lanes = extraLane + 1
	}
	for _, notes := range part {
		for _, n := range notes {
			if n.Lane >= lanes {
				lanes = max(Lanes, n.Lane+1)
			}
		}
	}
	return lanes
}

// lanesKey is where song.ini says that an exported part uses fewer lanes than there are frets.
func lanesKey(id string) string { return "stavefall_lanes_" + id }

// appendMerged adds a gem to notes, which are in time order, or merges it with one at the same time in
// the same lane. That happens to a chord that is marked open, and to both kick pedals at once.
func appendMerged(notes []chart.LaneNote, n chart.LaneNote) []chart.LaneNote {
	for i := len(notes) - 1; i >= 0 && notes[i].Time == n.Time; i-- {
		if notes[i].Lane == n.Lane {
			notes[i].Length = max(notes[i].Length, n.Length)
			return notes
		}
	}
	return append(notes, n)
}
