package chart

import "time"

// KeySounds is the samples that a chart plays: on its notes, and by themselves.
type KeySounds struct {
	Samples []File     // each once; a sample whose file is missing is not listed, and neither are its sounds
	Sounds  []KeySound // in time order
}

// KeySound is one playing of a sample.
type KeySound struct {
	Time   time.Duration
	Lane   int     // of the note that starts at Time and plays it, or Background
	Sample int     // the index in KeySounds.Samples
	Volume float32 // 1 is as recorded
	// From and Length cut a slice out of the sample. With no Length it plays to its end.
	From, Length time.Duration
	// Voice, unless it is 0, is shared by sounds of which each cuts off the one before, as those of one BMS #WAV do.
	Voice int
}

// Background is the Lane of a key sound that plays by itself.
const Background = -1
