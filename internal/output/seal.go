package output

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"io"
	"os"
	"slices"

	"github.com/stavefall/stavefall/internal/picture"
)

// sealPrefix starts the text of every seal. The SHA-256 of the bytes before the seal follows, in hexadecimal.
const sealPrefix = "stavefall sha256="

// pngEnd is the chunk that ends every PNG file.
var pngEnd = picture.AppendChunk(nil, "IEND", nil)

// seal is how one file format carries a checksum at its end, in a place that other programs skip.
type seal struct {
	replaces int                      // how many bytes at the end of an unsealed file give way to the seal
	wrap     func(text []byte) []byte // returns the sealed file's ending
}

var (
	// A MIDI file gains a chunk after its tracks. The standard tells readers to skip chunks that they do not know.
	midiSeal = &seal{wrap: func(text []byte) []byte {
		return slices.Concat([]byte("STVF"), binary.BigEndian.AppendUint32(nil, uint32(len(text))), text)
	}}

	// A zip gains a comment. An archive without one ends in the comment's length, which is zero.
	zipSeal = &seal{replaces: 2, wrap: func(text []byte) []byte {
		return slices.Concat(binary.LittleEndian.AppendUint16(nil, uint16(len(text))), text)
	}}

	// A BMFont descriptor gains a last line, of the same "tag key=value" form as the others.
	fontSeal = &seal{wrap: func(text []byte) []byte {
		return slices.Concat(text, []byte("\n"))
	}}

	// A PNG gains a comment chunk before the chunk that ends it.
	pngSeal = &seal{replaces: len(pngEnd), wrap: func(text []byte) []byte {
		comment := slices.Concat([]byte("Comment\x00"), text)
		return append(picture.AppendChunk(nil, "tEXt", comment), pngEnd...)
	}}
)

// add seals a finished file. A seal that was copied along with the file's content is replaced.
func (s *seal) add(f *os.File) error {
	info, err := f.Stat()
	if err != nil {
		return err
	}
	contentSize := info.Size() - int64(s.replaces)
	if start, old := s.find(f); old != nil {
		contentSize = start
	}
	ending, err := s.ending(f, contentSize)
	if err != nil {
		return err
	}
	_, err = f.WriteAt(ending, contentSize)
	return err
}

// intact reports whether the file at path is sealed, and is still as it was then.
func (s *seal) intact(path string) bool {
	f, err := os.Open(path)
	if err != nil {
		return false
	}
	defer f.Close()
	start, found := s.find(f)
	if found == nil {
		return false
	}
	want, err := s.ending(f, start)
	return err == nil && bytes.Equal(found, want)
}

// find returns the seal at the end of f, right or wrong, and where it starts. It is nil if there is none.
func (s *seal) find(f *os.File) (start int64, ending []byte) {
	info, err := f.Stat()
	if err != nil {
		return 0, nil
	}
	blank := s.wrap(sealText(make([]byte, sha256.Size)))
	start = info.Size() - int64(len(blank))
	ending = make([]byte, len(blank))
	if _, err := f.ReadAt(ending, start); err != nil {
		return 0, nil
	}
	opening := blank[:bytes.Index(blank, []byte(sealPrefix))+len(sealPrefix)]
	if !bytes.HasPrefix(ending, opening) {
		return 0, nil
	}
	return start, ending
}

// ending returns the seal for the first contentSize bytes of f.
func (s *seal) ending(f *os.File, contentSize int64) ([]byte, error) {
	sum, err := checksum(io.NewSectionReader(f, 0, contentSize))
	return s.wrap(sealText(sum)), err
}

func sealText(sum []byte) []byte {
	return hex.AppendEncode([]byte(sealPrefix), sum)
}

func checksum(r io.Reader) ([]byte, error) {
	hash := sha256.New()
	_, err := io.Copy(hash, r)
	return hash.Sum(nil), err
}
