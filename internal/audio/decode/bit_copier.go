package decode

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
