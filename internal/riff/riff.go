// Package riff finds the chunks of a RIFF file: the container of WAV audio, RMID songs, and SF2 and
// DLS banks. It reads only the chunks' headers, and knows nothing of what any chunk means.
package riff

import (
	"encoding/binary"
	"errors"
	"io"
	"iter"
)

const (
	idSize     = 4
	headerSize = idSize + 4 // an ID and a length

	// ListHeaderSize is how many bytes come before the contents of a list: a header and the list's type.
	ListHeaderSize = headerSize + idSize
)

// ErrNotRIFF is what Open says of a file of another kind.
var ErrNotRIFF = errors.New("not a RIFF file")

// Chunk says where a chunk's contents are. The zero Chunk is empty.
type Chunk struct {
	ID         string // such as "fmt ". A list goes by its type, such as "INFO", and so does the whole file: "WAVE"
	Offset     int64  // of the contents, from the start of the file
	Size       int64  // how many bytes of the contents are present
	StatedSize int64  // how many the header promises

	file      io.ReaderAt
	parentEnd int64 // the offset at which the enclosing list, or the file, ends
}

// Open returns the chunk that holds all the others, in a file of size bytes. It accepts RF64 too.
func Open(file io.ReaderAt, size int64) (Chunk, error) {
	if size < ListHeaderSize {
		return Chunk{}, ErrNotRIFF
	}
	whole, err := readHeader(file, 0, size)
	if err != nil {
		return Chunk{}, err
	}
	if whole.ID != "RIFF" && whole.ID != "RF64" {
		return Chunk{}, ErrNotRIFF
	}
	return whole.asList()
}

// CutShort reports whether the header promises more than the file, or the enclosing list, holds.
func (c Chunk) CutShort() bool { return c.Size < c.StatedSize }

// ToEnd returns c as if it ran to the end of the enclosing list, or of the file. A program that
// writes to a pipe cannot go back to fill in a size, and leaves zero or a huge number there.
func (c Chunk) ToEnd() Chunk {
	c.Size = c.parentEnd - c.Offset
	c.StatedSize = c.Size
	return c
}

// In returns c's contents as a part of file, which holds the bytes that Open was given.
func (c Chunk) In(file []byte) []byte { return file[c.Offset : c.Offset+c.Size] }

// Children yields the chunks of a list in order. A chunk that is cut short is yielded, and is the last.
// An error, which also ends the sequence, can only be the underlying reader's.
func (c Chunk) Children() iter.Seq2[Chunk, error] {
	return func(yield func(Chunk, error) bool) {
		end := c.Offset + c.Size
		for offset := c.Offset; offset+headerSize <= end; {
			child, err := readHeader(c.file, offset, end)
			offset = child.nextOffset()
			if child.ID == "LIST" && child.Size >= idSize {
				child, err = child.asList()
			}
			if !yield(child, err) || err != nil {
				return
			}
		}
	}
}

// Find returns the first chunk of a list that has the ID.
func (c Chunk) Find(id string) (Chunk, bool) {
	for child, err := range c.Children() {
		if err == nil && child.ID == id {
			return child, true
		}
	}
	return Chunk{}, false
}

// readHeader reads the header at offset, within a parent that ends at parentEnd.
func readHeader(file io.ReaderAt, offset, parentEnd int64) (Chunk, error) {
	var header [headerSize]byte
	if n, err := file.ReadAt(header[:], offset); n < len(header) {
		return Chunk{}, err
	}
	c := Chunk{
		ID:         string(header[:idSize]),
		Offset:     offset + headerSize,
		StatedSize: int64(binary.LittleEndian.Uint32(header[idSize:])),
		file:       file,
		parentEnd:  parentEnd,
	}
	c.Size = min(c.StatedSize, parentEnd-c.Offset)
	return c, nil
}

// asList takes the type from the front of a list's contents, and makes it the ID.
func (c Chunk) asList() (Chunk, error) {
	var listType [idSize]byte
	if n, err := c.file.ReadAt(listType[:], c.Offset); n < len(listType) {
		return Chunk{}, err
	}
	c.ID = string(listType[:])
	c.Offset += idSize
	c.Size = max(0, c.Size-idSize)
	c.StatedSize = max(0, c.StatedSize-idSize)
	return c, nil
}

// nextOffset returns where the following chunk begins. RIFF puts a padding byte after a chunk of odd
// size, but SF3 banks and some WAV files leave it out, so it is skipped only if no chunk begins there.
func (c Chunk) nextOffset() int64 {
	end := c.Offset + c.Size
	if c.Size%2 == 0 || end+headerSize > c.parentEnd {
		return end
	}
	next, err := readHeader(c.file, end, c.parentEnd)
	if err == nil && isLetter(next.ID[0]) && !next.CutShort() {
		return end
	}
	return end + 1
}

func isLetter(b byte) bool { return 'a' <= b && b <= 'z' || 'A' <= b && b <= 'Z' }
