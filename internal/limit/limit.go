// Package limit holds the sizes past which an input is refused before memory is spent on it.
package limit

import (
	"fmt"
	"time"
)

// Size is a limit on a number of bytes.
type Size struct {
	Bytes int64
	Of    string // what it limits, as the refusal words it
}

// The limits on bytes.
var (
	SongFile   = Size{256 << 20, "a song file"}
	LevelFile  = Size{32 << 20, "a BMS, bmson or Quaver chart"}
	Unpacked   = Size{2 << 30, "an unpacked zip"}
	Descriptor = Size{32 << 20, "a descriptor file"}
	Replay     = Size{256 << 20, "a replay"} // packed or unpacked
	ImageFile  = Size{4 * TextureSide * TextureSide, "an image file"}
)

// The other limits.
const (
	SongLength  = 24 * time.Hour
	TextureSide = 8192 // pixels
	Nesting     = 64   // elements within elements
)

// The limits on the events of a song, in any format.
const (
	Notes       = 15_000_000 // with those of lane tracks
	Controls    = 15_000_000 // controllers, pitch bends and every other message that is not a note
	SetupEvents = 2_000_000  // changes of tempo, metre and instrument, markers, tags and SysEx messages
	KeySounds   = 2_000_000  // in all of its levels together
)

// MostAuthored is the limit on the charts of another game's song, and on the differently named lane tracks
// of a MIDI file. It leaves room for sixteen parts in every lane count.
const MostAuthored = 256

// The errors for a song that is past those limits.
var (
	ErrNotes       = fmt.Errorf("more than the limit of %d million notes for a song", Notes/1_000_000)
	ErrControls    = fmt.Errorf("more than the limit of %d million controller messages for a song", Controls/1_000_000)
	ErrKeySounds   = fmt.Errorf("more than the limit of %d million key sounds for a song", KeySounds/1_000_000)
	ErrSetupEvents = fmt.Errorf("more than the limit of %d million tempo changes, tags and other events for a song", SetupEvents/1_000_000)
)

// ErrSongLength refuses a song that is longer than SongLength.
var ErrSongLength = fmt.Errorf("longer than the limit of %.0f hours for a song", SongLength.Hours())

// Check returns an error that names the limit if n bytes are past it.
func (s Size) Check(n int64) error {
	if n > s.Bytes || n < 0 {
		return fmt.Errorf("larger than the limit of %d MiB for %s", s.Bytes>>20, s.Of)
	}
	return nil
}
