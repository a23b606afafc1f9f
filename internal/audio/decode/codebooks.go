package decode

import (
	"math"
	"math/bits"
)

const (
	// mostCodebookNumbers bounds the entries and values of all of a file's codebooks together.
	// Encoders stay far below it, where a dozen bytes can declare 2^40.
	mostCodebookNumbers = 1 << 21
	longestSetup        = 1 << 20 // bytes; encoders write a few thousand
)

// safeCodebooks returns a Vorbis setup header that the decoder can be trusted with. The decoder
// allocates whatever the codebooks declare, and never returns from some that are legal or cut short.
func safeCodebooks(setup []byte) (safe []byte, ok bool) {
	c := bitCopier{from: setup[:min(len(setup), longestSetup)]}
	c.pass(8 * len(vorbisSetupMagic))
	room := mostCodebookNumbers
	books := c.copy(8) + 1
	for range books {
		c.pass(24) // the pattern that starts a book, which the decoder checks
		dimensions := c.copy(16)
		entries := c.copy(24)
		room -= entries
		if room < 0 || dimensions == 0 || entries == 0 || !c.copyLengths(entries) {
			return nil, false
		}
		lookup := c.copy(4)
		if lookup == 0 { // the book has no values
			continue
		}
		if dimensions > room/entries {
			return nil, false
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
	if c.left() <= 0 {
		return nil, false
	}
	c.pass(c.left())
	return c.to, true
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

// bitCopier reads and writes Vorbis's numbers, which start from their lowest bit. Past its end it reads zeros.
type bitCopier struct {
	from, to       []byte
	taken, written int // bits
}

func (c *bitCopier) left() int { return 8*len(c.from) - c.taken }

func (c *bitCopier) read(width int) (n int) {
	width = min(width, c.left())
	for done := 0; done < width; {
		step := min(width-done, 8-c.taken%8) // up to the end of a byte
		n |= int(c.from[c.taken/8]>>(c.taken%8)) & (1<<step - 1) << done
		c.taken += step
		done += step
	}
	return n
}

func (c *bitCopier) write(n, width int) {
	for done := 0; done < width; {
		if c.written%8 == 0 {
			c.to = append(c.to, 0)
		}
		step := min(width-done, 8-c.written%8)
		c.to[c.written/8] |= byte(n>>done&(1<<step-1)) << (c.written % 8)
		c.written += step
		done += step
	}
}

func (c *bitCopier) copy(width int) int {
	n := c.read(width)
	c.write(n, width)
	return n
}

// pass copies bits that need no looking at.
func (c *bitCopier) pass(count int) {
	const atOnce = 24
	for count = min(count, c.left()); count > 0; count -= atOnce {
		c.copy(min(count, atOnce))
	}
}
