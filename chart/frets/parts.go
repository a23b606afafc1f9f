package frets

import "github.com/stavefall/stavefall/chart"

// instrument is a part, and what the files call it.
type instrument struct {
	id, name string
	tracks   []string // in notes.mid, the usual name first
	section  string   // in a .chart, after the difficulty
	tierKey  string   // in song.ini
}

var instruments = []instrument{
	{"guitar", "Guitar", []string{"PART GUITAR", "T1 GEMS"}, "single", "diff_guitar"},
	{"guitarcoop", "Co-op Guitar", []string{"PART GUITAR COOP"}, "doubleguitar", "diff_guitar_coop"},
	{"rhythm", "Rhythm Guitar", []string{"PART RHYTHM"}, "doublerhythm", "diff_rhythm"},
	{"bass", "Bass", []string{"PART BASS"}, "doublebass", "diff_bass"},
	{"keys", "Keys", []string{"PART KEYS"}, "keyboard", "diff_keys"},
	{"drums", "Drums", []string{"PART DRUMS", "PART DRUM"}, "drums", "diff_drums"},
}

func (i instrument) drums() bool { return i.id == "drums" }

// Lanes is how many frets there are. Drums have as many lanes: the kick, then four pads.
const Lanes = 5

// extraLane follows those: it holds open notes, or the fifth pad, in a part that has any.
const extraLane = Lanes

// gems is the notes of one part, level by level.
type gems [len(chart.Levels)][]chart.LaneNote

// addPart adds the levels of a part. Track is where the file has them.
func (r *reader) addPart(i instrument, part gems, track string) {
	lanes := Lanes
	if own, ok := r.ini.count(lanesKey(i.id)); ok && own >= 1 && own < Lanes {
		lanes = int(own)
	}
	if i.drums() && r.ini.flag("five_lane_drums") {
		lanes = extraLane + 1
	}
	for _, notes := range part {
		for _, n := range notes {
			if n.Lane >= lanes {
				lanes = max(Lanes, n.Lane+1)
			}
		}
	}
	for rank, notes := range part {
		r.Add(chart.Part{ID: i.id, Name: i.name, Drums: i.drums()}, chart.Authored{
			Chart: chart.Chart{Lanes: lanes, Level: chart.Levels[rank], Notes: notes, UntimedReleases: true},
			File:  r.file.Path, Track: track,
		})
	}
}

// lanesKey is where song.ini says that an exported part uses fewer lanes than there are frets.
func lanesKey(id string) string { return "stavefall_lanes_" + id }

// appendMerged adds a gem that may double another: a chord turned open, or both kick pedals at once.
// Notes must be in time order.
func appendMerged(notes []chart.LaneNote, n chart.LaneNote) []chart.LaneNote {
	for i := len(notes) - 1; i >= max(0, len(notes)-extraLane-1) && notes[i].Time == n.Time; i-- {
		if notes[i].Lane == n.Lane {
			notes[i].Length = max(notes[i].Length, n.Length)
			return notes
		}
	}
	return append(notes, n)
}
