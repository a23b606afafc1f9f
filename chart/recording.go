package chart

import (
	"slices"
	"time"
)

// Recording is a song's recorded audio. A song with stems is heard through them, not through its notes.
type Recording struct {
	Stems  []Stem
	Offset time.Duration // the audio is at Offset when the song is at zero
}

// Has reports whether a file is one of the stems.
func (r Recording) Has(f File) bool {
	return slices.ContainsFunc(r.Stems, func(s Stem) bool { return s.File == f.Path })
}

// Stem is one audio file. All of a song's stems start together.
type Stem struct {
	File  string   // as problems name it
	Parts []string // the ids of the parts that it is the sound of; none for a backing track or a whole mix
	// Read returns the file. Songs are listed far more often than heard, so it is not read before.
	Read func() ([]byte, error)
}

// NoAudio opens the message of the problem that a Silent song is read with.
const NoAudio = "the song's audio is missing"
