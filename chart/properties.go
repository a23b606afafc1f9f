package chart

import "time"

// Properties is what a MIDI file stores about its song besides the music. The reader has already applied them
// to the song's title, credits, cover and recording. They are kept as written so that they can be written again.
type Properties struct {
	Title, Artist string
	Credits       Credits
	Cover         Link
	Recording     Link
	Offset        time.Duration // the recording is at Offset when the song is at zero
	Confidence    []Confidence  // in the order of their ticks
	Beats         []PlacedBeat  // in the order of their ticks; empty unless an author placed bars that are not the file's own
}

// PlacedBeat is a beat as an author left it in the editor. Analysis takes such beats in place of finding its own.
type PlacedBeat struct {
	Tick     int64 // in the song's FileGrid
	Downbeat bool
	// Count and Unit are the note that it is written as: 3 and 8 for a dotted quarter note.
	Count, Unit int
}

// Link is how a MIDI file names another file.
type Link struct {
	Name   string // with forward slashes, and relative to the MIDI file's folder unless it is absolute
	Digest string // of the file's content. It proves that whoever wrote the link had the file
}

// Confidence says how sure it is that the tempo map follows the recording, from a bar line until the next Confidence.
type Confidence struct {
	Tick  int64   // in the song's FileGrid
	Value float64 // from 0 to 1
}

// DoubtfulBelow is the confidence under which a bar should be checked by ear.
const DoubtfulBelow = 0.5

// ConfidenceAt returns the confidence at a tick of the song's FileGrid. It reports false if the song was never aligned.
func (p Properties) ConfidenceAt(tick int64) (value float64, ok bool) {
	if len(p.Confidence) == 0 {
		return 0, false
	}
	return p.Confidence[lastIndex(len(p.Confidence), func(i int) bool { return p.Confidence[i].Tick > tick })].Value, true
}
