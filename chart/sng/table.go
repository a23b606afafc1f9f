package sng

import (
	"encoding/binary"
	"fmt"
	"io"

	"github.com/stavefall/stavefall/internal/text"
)

// table is the metadata or the index, as it is being read.
type table struct {
	count   uint64 // of its items, as it says
	rest    []byte
	overrun bool // more was asked for than it has
}

// readTable reads the section that comes next in r.
func readTable(r io.Reader) (*table, error) {
	var length int64
	if err := binary.Read(r, binary.LittleEndian, &length); err != nil {
		return nil, errCut
	}
	if err := tableSize.Check(length); err != nil {
		return nil, fmt.Errorf("the package is damaged: a table says that it is %w", err)
	}
	t := &table{rest: make([]byte, length)}
	if _, err := io.ReadFull(r, t.rest); err != nil {
		return nil, errCut
	}
	t.count = t.number(8)
	return t, nil
}

// take returns the next bytes, or none if there are too few.
func (t *table) take(size uint64) []byte {
	if size > uint64(len(t.rest)) {
		t.overrun = true
		return nil
	}
	taken := t.rest[:size]
	t.rest = t.rest[size:]
	return taken
}

// number returns the next number, which has up to eight bytes.
func (t *table) number(size uint64) uint64 {
	var padded [8]byte
	copy(padded[:], t.take(size))
	return binary.LittleEndian.Uint64(padded[:])
}

func (t *table) text(size uint64) string { return text.DecodeUTF8(t.take(size)) }
