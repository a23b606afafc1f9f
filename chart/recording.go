package chart

import (
	"slices"
	"time"
)

// Recording is a song's recorded audio. A song with stems is heard through them, not through its notes.
type Recording struct {
	Stems    []Stem
	Offset   time.Duration // the audio is at Offset when the song is at zero
	MP3Start MP3Start      // where time zero is in a stem that is an MP3
}

// MP3Start is a rule for where an MP3 file's sound starts. Encoders put about 25 ms of silence in
// front of it, games differ in how much of that they skip, and authors time their charts by their game.
type MP3Start int

// The rules for starting an MP3.
const (
	// MP3Gapless skips the delay that the file's LAME tag states or, with no tag, the usual one.
	MP3Gapless MP3Start = iota
	// MP3TrimmedByTag skips only a delay that a LAME tag states, as osu! and YARG do through the BASS library.
	MP3TrimmedByTag
	// MP3Untrimmed skips nothing, and plays the tag of a constant bit rate as silence, as StepMania does.
	MP3Untrimmed
)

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
