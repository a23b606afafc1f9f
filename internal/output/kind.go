package output

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Kind is a type of output file. It knows which existing files such an output may replace.
type Kind struct {
	seal        *seal // nil if the file is written as it is
	replaceable func(path string) bool
}

// The kinds of output.
var (
	// Rendered is a picture, a sound or a video. It replaces any file that is named as one.
	Rendered = Kind{replaceable: namedAsMedia}

	// These end in a checksum, and replace only a file of their own kind whose checksum is still right.
	MIDI     = sealed(midiSeal)
	Zip      = sealed(zipSeal)
	Font     = sealed(fontSeal) // a BMFont descriptor in text form
	FontPage = sealed(pngSeal)
)

// SelfChecking returns the kind for a format that only the game writes, and that has a checksum of its own.
// Intact reports whether a file is in that format and undamaged.
func SelfChecking(intact func(path string) bool) Kind {
	return Kind{replaceable: intact}
}

func sealed(s *seal) Kind {
	return Kind{seal: s, replaceable: s.intact}
}

func namedAsMedia(path string) bool {
	return slices.Contains([]string{".png", ".wav", ".gif", ".mp4"}, strings.ToLower(filepath.Ext(path)))
}

// write has fill write the file, and then seals it if its kind has a seal.
func (k Kind) write(f *os.File, fill func(*os.File) error) error {
	if err := fill(f); err != nil {
		return err
	}
	if k.seal == nil {
		return nil
	}
	return k.seal.add(f)
}
