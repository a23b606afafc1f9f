package bank

import (
	"encoding/binary"
	"fmt"
	"io"

	"github.com/stavefall/stavefall/internal/limit"
)

// chunk is a piece of a RIFF file, not yet read. A list goes by the name of its kind.
type chunk struct {
	name     string
	at, size int64 // of its contents
}

// riff reads chunks. It keeps its first error, after which everything reads as empty,
// so that a parser need ask only once, at its end.
type riff struct {
	file   io.ReaderAt
	err    error
	budget int64 // bytes of description that may yet be read
}

var le = binary.LittleEndian

// chunkCost is what each chunk takes from the budget, so that endless empty ones are refused too.
const chunkCost = 32

func newRIFF(file io.ReaderAt) *riff { return &riff{file: file, budget: limit.Descriptor.Bytes} }

func (r *riff) fail(format string, args ...any) {
	if r.err == nil {
		r.err = fmt.Errorf("%w: %s", errDamaged, fmt.Sprintf(format, args...))
	}
}

func (r *riff) spend(bytes int64) bool {
	if r.budget -= bytes; r.budget < 0 && r.err == nil {
		r.err = fmt.Errorf("its list of instruments is larger than the limit of %d MiB", limit.Descriptor.Bytes>>20)
	}
	return r.err == nil
}

// bytes returns a chunk's contents, which must be at least least long.
func (r *riff) bytes(c chunk, least int) []byte {
	if c.size < int64(least) {
		r.fail("its %q chunk is missing or too short", c.name)
	}
	if !r.spend(c.size) {
		return make([]byte, least)
	}
	data := make([]byte, c.size)
	if n, err := r.file.ReadAt(data, c.at); n < len(data) {
		r.err = err
	}
	return data
}

// chunks is the contents of a list.
type chunks []chunk

// find returns the first chunk with one of the names, or else an empty one.
func (cs chunks) find(names ...string) chunk {
	for _, name := range names {
		for _, c := range cs {
			if c.name == name {
				return c
			}
		}
	}
	return chunk{name: names[0]}
}

func (r *riff) list(parent chunk) chunks {
	var found chunks
	for at, end := parent.at, parent.at+parent.size; at+8 <= end && r.spend(chunkCost); {
		head := r.bytes(chunk{at: at, size: min(12, end-at)}, 8)
		c := chunk{string(head[:4]), at + 8, int64(le.Uint32(head[4:]))}
		if at = c.at + c.size; at > end {
			r.fail("its %q chunk is cut short", c.name)
		}
		if r.err != nil {
			return nil
		}
		// An odd chunk is followed by a zero, except in SF3 files.
		if c.size%2 == 1 && at < end && r.bytes(chunk{at: at, size: 1}, 1)[0] == 0 {
			at++
		}
		if c.name == "LIST" && c.size >= 4 {
			c = chunk{string(head[8:]), c.at + 4, c.size - 4}
		}
		found = append(found, c)
	}
	return found
}

// records reads a chunk as a table of fixed-size rows, after skipping some bytes.
func records[T any](r *riff, c chunk, skip int) []T {
	var row T
	data := r.bytes(c, skip)[skip:]
	rows := make([]T, len(data)/binary.Size(row))
	if _, err := binary.Decode(data, le, rows); err != nil {
		r.fail("its %q chunk: %v", c.name, err)
	}
	return rows
}
