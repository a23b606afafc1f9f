package decode

import (
	"math"
	"math/bits"
)

// mostCodebookNumbers bounds the entries and values of all of a file's codebooks together.
// Encoders stay far below it, where a dozen bytes can declare 2^40.
const mostCodebookNumbers = 1 << 21

// copyCodebooks copies a Vorbis setup header's codebooks, and reports whether they are safe. The decoder
// allocates whatever they declare, and never returns from some that are legal or cut short.
func (c *bitCopier) copyCodebooks() bool {
	room := mostCodebookNumbers
	books := c.copy(8) + 1
	for range books {
		c.pass(24) // the pattern that starts a book, which the decoder checks
		dimensions := c.copy(16)
		entries := c.copy(24)
		room -= entries
		if room < 0 || dimensions == 0 || entries == 0 || !c.copyLengths(entries) {
			return false
		}
		lookup := c.copy(4)
		if lookup == 0 { // the book has no values
			continue
		}
		if dimensions > room/entries {
			return false
		}
		values := entries * dimensions
		room -= values
		if lookup == 1 { // a lattice: every dimension draws on one list
			values = int(math.Pow(float64(entries), 1/float64(dimensions))) // rounded as the decoder does
		}
		c.pass(64) // the least value, and the step
		valueBits := c.copy(4) + 1
		c.pass(1 + values*valueBits) // a flag, and the values
	}
	return true
}

// copyLengths copies the lengths of a book's codewords, and reports whether they make sense.
// A book that uses none of its entries is given the last, or looking in it would never end.
func (c *bitCopier) copyLengths(entries int) bool {
	const (
		lengthBits = 5
		longest    = 32
	)
	ordered := c.copy(1) == 1
	if ordered { // the book gives how many entries have each length
		for length := c.copy(lengthBits) + 1; entries > 0 && length <= longest; length++ {
			entries -= c.copy(bits.Len(uint(entries)))
		}
		return entries == 0
	}
	sparse := c.copy(1) == 1 // each entry has a bit that says whether it is used
	empty := true
	for ; entries > 0 && c.left() > 0; entries-- {
		if !sparse {
			c.pass(lengthBits)
			continue
		}
		used := c.read(1) == 1
		switch {
		case used:
			c.write(1, 1)
			c.pass(lengthBits)
			empty = false
		case empty && entries == 1:
			c.write(1, 1)
			c.write(0, lengthBits)
		default:
			c.write(0, 1)
		}
	}
	return entries == 0
}
