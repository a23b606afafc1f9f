package bank

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/riff"
)

// errDamaged begins every complaint about a file's contents.
var errDamaged = errors.New("the bank is damaged")

var le = binary.LittleEndian

// chunkCost is what each chunk takes from a reader's budget, so that endless empty ones are refused too.
const chunkCost = 32

// reader reads the tables of a bank's file. It keeps its first error, after which everything reads
// as zeros, so that a parser need check only once, at its end.
type reader struct {
	file   io.ReaderAt
	err    error
	budget int64 // how many more bytes of tables may be read
}

// fail records that the file is damaged, unless there has been an error already.
func (r *reader) fail(format string, args ...any) {
	if r.err == nil {
		r.err = fmt.Errorf("%w: %s", errDamaged, fmt.Sprintf(format, args...))
	}
}

// spend takes bytes from the budget, and reports whether reading may go on.
func (r *reader) spend(bytes int64) bool {
	r.budget -= bytes
	if r.budget < 0 && r.err == nil {
		r.err = fmt.Errorf("its list of instruments is larger than the limit of %d MiB", limit.Descriptor.Bytes>>20)
	}
	return r.err == nil
}

// bytes returns a chunk's contents. The result is at least minSize long, even after an error.
func (r *reader) bytes(c riff.Chunk, minSize int) []byte {
	if c.Size < int64(minSize) {
		r.fail("its %q chunk is missing or too short", c.ID)
	}
	if !r.spend(c.Size) {
		return make([]byte, minSize)
	}
	data := make([]byte, c.Size)
	if n, err := r.file.ReadAt(data, c.Offset); n < len(data) {
		r.err = err
	}
	return data
}

// list returns the chunks within parent.
func (r *reader) list(parent riff.Chunk) chunks {
	var found chunks
	for c, err := range parent.Children() {
		if c.CutShort() {
			r.fail("its %q chunk is cut short", c.ID)
		}
		if r.err == nil {
			r.err = err
		}
		if !r.spend(chunkCost) {
			return nil
		}
		found = append(found, c)
	}
	return found
}

// chunks is the contents of a list.
type chunks []riff.Chunk

// find returns the first chunk with the first of the IDs that is present, or else an empty chunk.
func (cs chunks) find(ids ...string) riff.Chunk {
	for _, id := range ids {
		for _, c := range cs {
			if c.ID == id {
				return c
			}
		}
	}
	return riff.Chunk{ID: ids[0]}
}

// readHeader reads the start of a chunk as a struct of fixed size.
func readHeader[Header any](r *reader, c riff.Chunk) Header {
	var header Header
	size := binary.Size(header)
	c.Size = min(c.Size, int64(size))
	if _, err := binary.Decode(r.bytes(c, size), le, &header); err != nil {
		r.fail("its %q chunk: %v", c.ID, err)
	}
	return header
}

// readTable reads a chunk as a table of fixed-size rows, after skipping some bytes.
func readTable[Row any](r *reader, c riff.Chunk, skip int) []Row {
	var row Row
	data := r.bytes(c, skip)[skip:]
	rows := make([]Row, len(data)/binary.Size(row))
	if _, err := binary.Decode(data, le, rows); err != nil {
		r.fail("its %q chunk: %v", c.ID, err)
	}
	return rows
}
