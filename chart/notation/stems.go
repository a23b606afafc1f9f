package notation

import "slices"

const (
	stemLength    = 3.5 // beyond the nearest head
	shortestStem  = 2.6 // of one that points away from the staff
	beamClearance = 2.4 // from a beam to the nearest head under it
	beamStep      = 0.75
	hookLength    = 1.1 // of a beam that has only one stem
	steepestBeam  = 0.25
	tallestBeam   = 1.25 // the most that a beam rises or falls
	tremoloRoom   = 0.6  // that each stroke adds to a stem
	dotRoom       = 0.6  // that lifts a flag off a dot
	stemAttach    = 0.17 // how far from the middle of a head its stem joins it
)

// tipHead returns the y of the head that is nearest to the tip of the chord's stem, or of the edge of its rest.
func (c *chord) tipHead() float32 {
	switch box := GlyphBoxes[c.glyph()]; {
	case c.isRest() && c.up:
		return c.restY + box.Top + 1.5
	case c.isRest():
		return c.restY + box.Bottom - 1.5
	case c.up:
		return yOf(c.top().position)
	}
	return yOf(c.bottom().position)
}

// flag returns the glyph for the flags of a chord that has some.
func (c *chord) flag() rune {
	glyph := eighthFlagUp + 2*rune(c.flags()-1)
	if !c.up {
		glyph++
	}
	return glyph
}

// stem draws a chord's stem as far as tip, with any tremolo strokes.
func (e *engraver) stem(c *chord, tip float32) {
	on := sideOf(c.up)
	root := yOf(c.top().position)
	if c.up {
		root = yOf(c.bottom().position)
	}
	x := e.stemX(c)
	e.stroke(Point{x, on.beyond(root, stemAttach*c.scale)}, Point{x, tip}, stemThickness)
	if c.Tremolo > 0 {
		e.glyph(tremolo1+rune(c.Tremolo-1), Point{x, on.beyond(c.tipHead(), 0.9+0.37*float32(c.Tremolo))}, 1)
	}
}

// loneStem draws the stem and flags of a chord that has no beam.
func (e *engraver) loneStem(c *chord) {
	on := sideOf(c.up)
	length := float32(stemLength)
	switch outside := float32(on) * (c.tipHead() - yOf(middleLine)); {
	case c.flags() > 0:
		length += tremoloRoom * float32(2*c.Tremolo)
		if c.up && c.Dots > 0 {
			length += dotRoom
		}
	case c.Tremolo > 0:
		length += tremoloRoom * float32(c.Tremolo-1)
	case outside > 0:
		length = max(shortestStem, length-outside/3)
	}
	tip := on.beyond(c.tipHead(), length*c.scale)
	if !c.Grace {
		tip = on.outermost(tip, yOf(middleLine))
	}
	if c.flags() == 0 {
		e.stem(c, tip)
		return
	}
	x := e.stemX(c)
	// The flags after the second add to the stem.
	e.stem(c, on.beyond(tip, beamStep*c.scale*float32(max(0, c.flags()-2))))
	e.glyph(c.flag(), Point{x - stemThickness/2, tip}, c.scale)
	if c.Slashed {
		e.stroke(Point{x - 0.5, on.beyond(tip, -1.7)}, Point{x + 0.8, on.beyond(tip, -0.6)}, stemThickness)
	}
}

// beamLine is the outer edge of a beam.
type beamLine struct {
	left, right  float32
	start, slope float32
	side         side
	depth        float32 // of all its beams together
}

func (l beamLine) y(x float32) float32 { return l.start + l.slope*(x-l.left) }

func (e *engraver) stemX(c *chord) float32 { return e.x(c.column) + c.stemX() }

// beam draws the stems of some chords, and the beams that join them.
func (e *engraver) beam(group []*chord) {
	beams := 1
	for _, c := range group {
		beams = max(beams, c.flags())
	}
	line := e.placeBeam(group, beams)
	for _, c := range group {
		if !c.isRest() {
			e.note = c.outerNote()
			e.stem(c, line.side.beyond(line.y(e.stemX(c)), -stemThickness))
		}
	}
	e.note = group[0].outerNote()
	scale := group[0].scale
	for level := range beams {
		inwards := -(beamThickness/2 + beamStep*float32(level)) * scale
		for i := 0; i < len(group); i++ {
			from, to, ok := beamRun(group, i, level)
			if !ok {
				continue
			}
			i = to
			left, right := e.stemX(group[from])-stemThickness/2, e.stemX(group[to])+stemThickness/2
			switch {
			case from != to:
			case hooksRight(group, from):
				right += hookLength * scale
			default:
				left -= hookLength * scale
			}
			start, end := line.side.beyond(line.y(left), inwards), line.side.beyond(line.y(right), inwards)
			e.stroke(Point{left, start}, Point{right, end}, beamThickness*scale)
		}
	}
}

// placeBeam returns the line that is as near to the heads as every stem allows, and clear of other voices.
func (e *engraver) placeBeam(group []*chord, beams int) beamLine {
	first := group[0]
	on := sideOf(first.up)
	line := beamLine{left: e.stemX(first), right: e.stemX(group[len(group)-1]), start: first.tipHead(), side: on}
	line.slope = min(max(beamRise(group)/max(1, line.right-line.left), -steepestBeam), steepestBeam)
	line.depth = (beamThickness + beamStep*float32(beams-1)) * first.scale
	for _, c := range group {
		tip := on.beyond(c.tipHead(), (beamClearance+2*tremoloRoom*float32(c.Tremolo))*first.scale+line.depth)
		if !c.Grace && !c.shared {
			tip = on.outermost(tip, yOf(middleLine))
		}
		line.start = on.outermost(line.start, tip-line.slope*(e.stemX(c)-line.left))
	}
	const step = 0.5
	for slices.ContainsFunc(e.solids, line.touches) {
		line.start = on.beyond(line.start, step)
	}
	return line
}

func (l beamLine) touches(box Box) bool {
	const gap = 0.15
	if box.Right <= l.left+gap || box.Left >= l.right-gap {
		return false
	}
	outer := l.y((box.Left + box.Right) / 2)
	inner := l.side.beyond(outer, -l.depth)
	return box.Top-gap < max(outer, inner) && min(outer, inner) < box.Bottom+gap
}

// beamRise returns how much lower a beam would end than it starts. It follows its outer notes by half,
// and is level if a note between them is nearer to it.
func beamRise(group []*chord) float32 {
	on := sideOf(group[0].up)
	first, last := group[0].tipHead(), group[len(group)-1].tipHead()
	outer := on.outermost(first, last)
	for _, c := range group[1 : len(group)-1] {
		if !c.isRest() && float32(on)*(c.tipHead()-outer) > 0 {
			return 0
		}
	}
	return min(max((last-first)/2, -tallestBeam), tallestBeam)
}

// beamRun returns the chords from an index on that one beam of a level joins. Level 0 joins them all.
func beamRun(group []*chord, index, level int) (from, to int, ok bool) {
	if level == 0 {
		return 0, len(group) - 1, true
	}
	has := func(i int) bool { return i < len(group) && !group[i].isRest() && group[i].flags() > level }
	to = index
	for has(to + 1) {
		to++
	}
	return index, to, has(index)
}

// hooksRight reports whether a lone short note belongs with the note after it, rather than with the one before.
func hooksRight(group []*chord, index int) bool {
	c := group[index]
	if index == 0 || index == len(group)-1 {
		return index == 0
	}
	return (c.Offset-group[0].Offset)%max(1, 2*c.Ticks) == 0
}
