package fretsfile

import (
	"slices"
	"strings"
)

// Lanes is how many frets there are. Drums have as many lanes: the kick, then four pads.
const Lanes = 5

// Instrument is a part, and what the files call it.
type Instrument struct {
	ID, Name string
	Tracks   []string // in notes.mid, the usual name first
	section  string   // in a .chart, after the difficulty
	TierKey  string   // in song.ini, for how hard it is
}

// Instruments lists the parts that are played, in the order in which a song offers them.
var Instruments = []Instrument{
	{"guitar", "Guitar", []string{"PART GUITAR", "T1 GEMS"}, "Single", "diff_guitar"},
	{"guitarcoop", "Co-op Guitar", []string{"PART GUITAR COOP"}, "DoubleGuitar", "diff_guitar_coop"},
	{"rhythm", "Rhythm Guitar", []string{"PART RHYTHM"}, "DoubleRhythm", "diff_rhythm"},
	{"bass", "Bass", []string{"PART BASS"}, "DoubleBass", "diff_bass"},
	{"keys", "Keys", []string{"PART KEYS"}, "Keyboard", "diff_keys"},
	{"drums", "Drums", []string{"PART DRUMS", "PART DRUM"}, "Drums", "diff_drums"},
}

// IsDrums reports whether the instrument is the drum kit.
func (i Instrument) IsDrums() bool { return i.ID == "drums" }

// SectionAt returns the name of the section of a .chart that has the instrument at one of chart.Levels, by its index.
func (i Instrument) SectionAt(rank int) string {
	return [...]string{"Easy", "Medium", "Hard", "Expert"}[rank] + i.section
}

// IsGemTrack reports whether a MIDI track's name is that of a part that is played, such as "PART GUITAR".
func IsGemTrack(name string) bool { return InstrumentOfTrack(name) >= 0 }

// InstrumentOfTrack returns the index in Instruments for a MIDI track's name, or -1.
func InstrumentOfTrack(name string) int {
	return slices.IndexFunc(Instruments, func(i Instrument) bool {
		return slices.ContainsFunc(i.Tracks, func(track string) bool { return strings.EqualFold(track, name) })
	})
}

// LanesKey is where song.ini says that an exported part uses fewer lanes than there are frets.
func LanesKey(id string) string { return "stavefall_lanes_" + id }
