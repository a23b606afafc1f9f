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
	Unpacked   = Size{2 << 30, "an unpacked zip"}
	Descriptor = Size{32 << 20, "a descriptor file"}
	ImageFile  = Size{4 * TextureSide * TextureSide, "an image file"}
)

// The other limits.
const (
	SongLength  = 24 * time.Hour
	TextureSide = 8192 // pixels
	Nesting     = 64   // elements within elements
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
