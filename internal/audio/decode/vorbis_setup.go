package decode

import "math/bits"

const longestSetup = 1 << 20 // bytes; encoders write a few thousand

// safeSetup returns a Vorbis setup header that the decoder can be trusted with.
// Section 4.2.4 of the Vorbis I specification gives the fields.
func safeSetup(setup []byte) (safe []byte, ok bool) {
	c := bitCopier{from: setup[:min(len(setup), longestSetup)]}
	c.pass(8 * len(vorbisSetupMagic))
	if !c.copyCodebooks() {
		return nil, false
	}
	transforms := c.copy(6) + 1
	c.pass(16 * transforms)
	floors := c.copy(6) + 1
	for range floors {
		c.passFloor()
	}
	residues := c.copy(6) + 1
	for range residues {
		if !c.copyResidue() {
			return nil, false
		}
	}
	if c.left() <= 0 {
		return nil, false
	}
	c.pass(c.left())
	return c.to, true
}

// passFloor copies a floor, which only has to be stepped over. The decoder refuses any kind but 0 and 1.
func (c *bitCopier) passFloor() {
	if kind := c.copy(16); kind == 0 {
		c.pass(8 + 16 + 16 + 6 + 8) // its order, rate, map size, and the amplitude's bits and offset
		books := c.copy(4) + 1
		c.pass(8 * books)
		return
	}
	partitionClasses := make([]int, c.copy(5))
	highestClass := 0
	for i := range partitionClasses {
		partitionClasses[i] = c.copy(4)
		highestClass = max(highestClass, partitionClasses[i])
	}
	dimensions := make([]int, highestClass+1)
	for class := range dimensions {
		dimensions[class] = c.copy(3) + 1
		subclassBits := c.copy(2)
		if subclassBits > 0 {
			c.pass(8) // the master book
		}
		c.pass(8 << subclassBits) // a book for each subclass
	}
	c.pass(2) // the multiplier
	rangeBits := c.copy(4)
	for _, class := range partitionClasses {
		c.pass(dimensions[class] * rangeBits)
	}
}

// copyResidue copies a residue, and reports whether it is safe. The decoder would take
// one that ends before it begins to be billions of values long.
func (c *bitCopier) copyResidue() bool {
	c.pass(16) // its kind
	begin := c.copy(24)
	end := c.copy(24)
	c.pass(24) // the size of a partition
	classifications := c.copy(6) + 1
	c.pass(8) // their book
	books := 0
	for range classifications { // each has a bit for every pass in which it uses a book
		books += bits.OnesCount(uint(c.copy(3)))
		if hasHighBits := c.copy(1) == 1; hasHighBits {
			books += bits.OnesCount(uint(c.copy(5)))
		}
	}
	c.pass(8 * books)
	return begin <= end
}
