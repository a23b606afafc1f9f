package decode

import (
	"bytes"
	"testing"
)

// setupWith returns a setup header with one codebook, a floor of each kind, and a residue for each span.
func setupWith(spans ...[2]int) []byte {
	var c bitCopier
	write := func(numbersAndWidths ...int) {
		for i := 0; i < len(numbersAndWidths); i += 2 {
			c.write(numbersAndWidths[i], numbersAndWidths[i+1])
		}
	}
	for _, letter := range vorbisSetupMagic {
		write(int(letter), 8)
	}
	write(0, 8, 0x564342, 24, 1, 16, 2, 24, 0, 2, 0, 10, 0, 4) // a book of two entries, with no values
	write(0, 6, 0, 16)                                         // a transform
	write(1, 6)                                                // two floors
	write(0, 16, 0, 54, 1, 4, 0, 16)                           // of kind 0, with two books
	write(1, 16, 1, 5, 0, 4, 1, 3, 1, 2, 0, 24, 0, 2, 7, 4, 0, 14)
	write(len(spans)-1, 6)
	for _, span := range spans {
		write(2, 16, span[0], 24, span[1], 24, 0, 24)
		write(0, 6, 0, 8, 0b101, 3, 1, 1, 0b1, 5, 0, 24) // one classification, with three books
	}
	write(0, 32) // in place of the mappings and modes
	return c.to
}

func TestAVorbisResidueMustNotEndBeforeItBegins(t *testing.T) {
	forward := setupWith([2]int{0, 32}, [2]int{32, 32})
	if safe, ok := safeSetup(forward); !ok || !bytes.Equal(safe, forward) {
		t.Errorf("a sound header became %x", safe)
	}
	if _, ok := safeSetup(setupWith([2]int{0, 32}, [2]int{33, 32})); ok {
		t.Error("a residue from 33 to 32 is trusted")
	}
}
