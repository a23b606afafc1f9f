package notation

import (
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/numeric"
)

// The gaps between the symbols of a cluster.
const (
	accidentalGap = 0.2
	dotGap        = 0.35
	dotStep       = 0.65
	rollWidth     = 1
	ledgerReach   = 0.35 // beyond a head, on each side
	tieRoom       = 1.1
)

// cluster is the chords and rests of one staff in one column, which must all keep clear of each other.
type cluster struct {
	chords []*chord
	taken  []Box // by what has been placed so far
}

// arrange places heads, rests, dots and accidentals, and returns how far they reach on each side of the column.
func (k *cluster) arrange() (left, right float32) {
	k.taken = k.taken[:0]
	// Stems that point up go first, and rests last.
	slices.SortStableFunc(k.chords, func(a, b *chord) int { return rankOf(a) - rankOf(b) })
	for i, c := range k.chords {
		if c.isRest() {
			k.placeRest(c)
		} else {
			k.placeHeads(c, k.chords[:i])
		}
	}
	k.placeDots()
	k.placeAccidentals()
	for _, box := range k.taken {
		left = max(left, -box.Left)
		right = max(right, box.Right)
	}
	for _, c := range k.chords {
		if c.Signs&chart.Arpeggio != 0 && !c.isRest() {
			c.rollX = -left - rollWidth/2 - accidentalGap
		}
	}
	if slices.ContainsFunc(k.chords, func(c *chord) bool { return c.rollX != 0 }) {
		left += rollWidth + accidentalGap
	}
	return left, right
}

func rankOf(c *chord) int {
	switch {
	case c.isRest():
		return 2
	case c.up:
		return 0
	}
	return 1
}

// placeHeads puts a chord beside those that have been placed, if it would touch them.
func (k *cluster) placeHeads(c *chord, placed []*chord) {
	c.flipSeconds()
	for _, other := range placed {
		switch {
		case !touches(other, c) || sharesHeads(other, c):
		case other.up && !c.up && c.top().position < other.bottom().position && len(placed) == 1:
			// The voices cross. With the upper one on the right, both stems are on the outside.
			other.moveBy(c.rightOfHeads() + 0.1)
			k.taken = other.appendBoxes(k.taken[:0])
		default:
			gap := float32(0.1)
			if c.up == other.up || c.top().position < other.bottom().position {
				gap = 0.4
			}
			c.moveBy(max(0, other.rightOfHeads()+gap-c.leftOfHeads()))
		}
	}
	k.taken = c.appendBoxes(k.taken)
}

// flipSeconds moves each head that would touch another to the other side of the stem, or further still.
// It works from the end of the stem that has heads.
func (c *chord) flipSeconds() {
	across := stemThickness - c.width()
	if c.up {
		across = -across
		slices.Reverse(c.heads)
		defer slices.Reverse(c.heads)
	}
	for i := range c.heads {
		h := &c.heads[i]
		touches := func(other head) bool { return other.x == h.x && numeric.Abs(other.position-h.position) <= 1 }
		for slices.ContainsFunc(c.heads[:i], touches) {
			h.x += across
		}
	}
}

func (c *chord) moveBy(distance float32) {
	c.shift += distance
	for i := range c.heads {
		c.heads[i].x += distance
	}
}

func (c *chord) leftOfHeads() float32 {
	left := c.shift
	for _, h := range c.heads {
		left = min(left, h.x)
	}
	return left
}

func (c *chord) rightOfHeads() float32 {
	right := c.shift
	for _, h := range c.heads {
		right = max(right, h.x)
	}
	return right + c.width()
}

// touches reports whether two chords, with their stems, would meet in one column.
func touches(a, b *chord) bool {
	aTop, aBottom := a.reach()
	bTop, bBottom := b.reach()
	return aTop <= bBottom+1 && bTop <= aBottom+1
}

// reach returns the highest and the lowest position that a chord's heads and stem cover.
func (c *chord) reach() (top, bottom int) {
	const stem = 7
	top, bottom = c.top().position, c.bottom().position
	switch {
	case !c.hasStem():
	case c.up:
		top -= stem
	default:
		bottom += stem
	}
	return top, bottom
}

// sharesHeads reports whether two voices meet on notes that look the same in both, and so can be printed once.
func sharesHeads(upper, lower *chord) bool {
	if !upper.up || lower.up || !upper.hasStem() || upper.glyph() != lower.glyph() {
		return false
	}
	alike := func(a, b head) bool { return a.position == b.position && a.Accidental == b.Accidental && a.x == b.x }
	return alike(*upper.bottom(), *lower.top()) || slices.EqualFunc(upper.heads, lower.heads, alike)
}

func (c *chord) appendBoxes(boxes []Box) []Box {
	for _, h := range c.heads {
		box := glyphBox(c.glyph(), Point{h.x, yOf(h.position)}, c.scale)
		boxes = append(boxes, box)
		ledgers := box.widened(ledgerReach - accidentalGap/2)
		if h.position <= -2 {
			boxes = append(boxes, Box{ledgers.Left, yOf(h.position), ledgers.Right, yOf(-2)})
		} else if h.position >= bottomLine+2 {
			boxes = append(boxes, Box{ledgers.Left, yOf(bottomLine + 2), ledgers.Right, yOf(h.position)})
		}
	}
	if c.hasStem() {
		top, bottom := c.reach()
		half := float32(stemThickness)
		if c.Tremolo > 0 {
			half = GlyphBoxes[tremolo1].Right
		}
		boxes = append(boxes, Box{c.stemX() - half, yOf(top), c.stemX() + half, yOf(bottom)})
	}
	return boxes
}

// placeRest moves the rest of a voice that shares the staff away from the other voices, by whole spaces.
func (k *cluster) placeRest(c *chord) {
	c.restY = yOf(middleLine)
	if c.glyph() == wholeRest {
		c.restY--
	}
	step := float32(1)
	if c.up {
		step = -1
	}
	if c.shared {
		c.restY += step
	}
	box := func() Box { return glyphBox(c.glyph(), Point{0, c.restY}, 1) }
	for k.collides(box().grown(0.25)) {
		c.restY += step
	}
	k.taken = append(k.taken, box())
}

func (k *cluster) collides(box Box) bool {
	return slices.ContainsFunc(k.taken, box.overlaps)
}

// placeDots puts all dots in one column beyond the heads, each in a space of its own.
func (k *cluster) placeDots() {
	var right float32
	for _, box := range k.taken {
		right = max(right, box.Right)
	}
	var used []int
	for _, c := range k.chords {
		c.dotsX = right + dotGap
		if c.isRest() {
			c.dotsX = c.width() + dotGap
			c.rightEnd = c.width()
		} else {
			c.rightEnd = c.rightOfHeads()
		}
		if c.Dots == 0 {
			continue
		}
		c.rightEnd = c.dotsX + dotStep*float32(c.Dots) - (dotStep - GlyphBoxes[augmentationDot].Right)
		k.taken = append(k.taken, Box{c.dotsX, 0, c.rightEnd, 0})
		for i := range c.heads {
			h := &c.heads[i]
			h.dotPosition, h.hidesDot = freeSpace(h.position, c.shared && !c.up, used)
			used = append(used, h.dotPosition)
		}
	}
}

// freeSpace returns the space for the dot of a head at a position.
func freeSpace(position int, below bool, used []int) (space int, none bool) {
	choices := []int{position, position + 2}
	if position%2 == 0 {
		choices = []int{position - 1, position + 1}
		if below {
			slices.Reverse(choices)
		}
	}
	for _, space := range choices {
		if !slices.Contains(used, space) {
			return space, false
		}
	}
	return choices[0], true
}

// placeAccidentals puts each accidental as near to its head as it fits, taking the top and the bottom one in turn.
func (k *cluster) placeAccidentals() {
	type marked struct {
		*head
		scale float32
	}
	var waiting []marked
	for _, c := range k.chords {
		for i := range c.heads {
			if c.heads[i].accidental != 0 {
				waiting = append(waiting, marked{&c.heads[i], c.scale})
			}
		}
	}
	slices.SortStableFunc(waiting, func(a, b marked) int { return a.position - b.position })
	for len(waiting) > 0 {
		h := waiting[0]
		waiting = waiting[1:]
		slices.Reverse(waiting)
		box := glyphBox(h.accidental, Point{0, yOf(h.position)}, h.scale)
		h.accidentalX = -box.Right - accidentalGap
		for moved := true; moved; {
			moved = false
			for _, other := range k.taken {
				if box.moved(h.accidentalX, 0).widened(accidentalGap / 2).overlaps(other) {
					h.accidentalX = other.Left - box.Right - accidentalGap
					moved = true
				}
			}
		}
		k.taken = append(k.taken, box.moved(h.accidentalX, 0))
	}
}
