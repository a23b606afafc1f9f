package notation

// eachSpan calls engrave for each span of a kind on the staff, with the x of its ends on this line.
func (e *engraver) eachSpan(kind spanKind, engrave func(s *span, left, right float32)) {
	for i := range e.bars() {
		b := &e.bars()[i]
		for _, s := range b.spans {
			if s.kind != kind || s.staff != e.staff || i > 0 && s.from.column < b.firstColumn {
				continue
			}
			left, right := e.columnX[0]-b.lead-0.4, e.Width-0.3
			if e.has(s.from.column) {
				left = e.x(s.from.column) + s.from.X
			}
			if e.has(s.to.column) {
				right = e.x(s.to.column) + s.to.X
			}
			if left < right {
				engrave(s, left, right)
			}
		}
	}
}

// tie bends more or less than usual if that clears what stands in its way. Failing that, it is left out there.
func (e *engraver) tie(s *span, left, right float32) {
	const shortest = 0.5
	from, to := Point{left, s.from.Y}, Point{right, s.to.Y}
	if !e.has(s.from.column) {
		from.Y = to.Y
	} else if !e.has(s.to.column) {
		to.Y = from.Y
	}
	e.note = s.note
	defer func() { e.note = Note{} }()
	usual := float32(s.side) * tieBend(right-left)
	for _, share := range [...]float32{1, 0.5, 1.6} {
		if _, _, blocked := e.obstacles(from, to, usual*share); !blocked {
			e.curve(from, to, usual*share)
			return
		}
	}
	first, last, _ := e.obstacles(from, to, 2*usual)
	if first-left >= shortest {
		e.curve(from, Point{first, from.Y}, float32(s.side)*tieBend(0))
	}
	if right-last >= shortest {
		e.curve(Point{last, to.Y}, to, float32(s.side)*tieBend(0))
	}
}

func tieBend(length float32) float32 { return min(0.25+length/16, 0.9) }

// obstacles reports whether a curve would run into any glyph. It also returns where the first glyph that is
// level with it begins, and where the last ends.
func (e *engraver) obstacles(from, to Point, bend float32) (first, last float32, blocked bool) {
	const gap = 0.15
	first, last = to.X, from.X
	swept := Box{from.X, min(from.Y, to.Y) + min(0, bend), to.X, max(from.Y, to.Y) + max(0, bend)}
	for _, box := range e.solids {
		if !box.overlaps(swept) {
			continue
		}
		first = min(first, box.Left-gap)
		last = max(last, box.Right+gap)
		for _, x := range [...]float32{box.Left, (box.Left + box.Right) / 2, box.Right} {
			share := min(max((x-from.X)/(to.X-from.X), 0), 1)
			y := from.Y + (to.Y-from.Y)*share + bend*bulge(share)
			blocked = blocked || y > box.Top && y < box.Bottom
		}
	}
	return first, last, blocked
}

// slur bends as far as it must to clear the notes under it. Where that would be too far, its ends move out too.
func (e *engraver) slur(s *span, left, right float32) {
	const gap, endWidth, steepest, step = 0.45, 0.3, 0.5, 0.5
	on := s.side
	length := right - left
	end := func(x float32, column int) float32 {
		if !e.has(column) {
			return on.beyond(e.sky.outside(on, x-3, x+3), gap)
		}
		return on.beyond(e.sky.edge(on, x-endWidth, x+endWidth), gap)
	}
	from, to := Point{left + 0.1, end(left, s.from.column)}, Point{right - 0.1, end(right, s.to.column)}
	from.Y = on.outermost(from.Y, on.beyond(to.Y, -steepest*length))
	to.Y = on.outermost(to.Y, on.beyond(from.Y, -steepest*length))

	// overlap returns how far the ink at x sticks out through a slur with some bend.
	overlap := func(x, bend float32) float32 {
		share := (x - left) / length
		y := on.beyond(from.Y+(to.Y-from.Y)*share, bend*bulge(share))
		return float32(on)*(e.sky.edge(on, x-step/2, x+step/2)-y) + gap*min(1, 2*bulge(share))
	}
	bend := min(0.35+length/14, 1.5)
	mostBend := min(0.4+length/6, 3)
	for x := left + step; x < right-step; x += step {
		bend = min(mostBend, bend+max(0, overlap(x, bend))/bulge((x-left)/length))
	}
	// What still sticks out lifts the nearer end most.
	for x := left + step; x < right-step; x += step {
		if lift := overlap(x, bend); lift > 0 {
			share := (x - left) / length
			lift /= share*share + (1-share)*(1-share)
			from.Y = on.beyond(from.Y, lift*(1-share))
			to.Y = on.beyond(to.Y, lift*share)
		}
	}
	e.curve(from, to, float32(on)*bend)
}

func (e *engraver) tuplet(s *span, left, right float32) {
	const gap, hook, digitHeight = 0.35, 0.6, 1.5
	on := s.side
	middle := (left + right) / 2
	half := GlyphBoxes[tupletDigit0].Right*float32(digitCount(s.number))/2 + 0.3
	if s.bare {
		left, right = middle-half, middle+half
	}
	y := on.beyond(e.sky.outside(on, left, right), gap+digitHeight/2)
	e.number(s.number, tupletDigit0, Point{middle, y + digitHeight/2})
	if s.bare || middle-half <= left {
		return
	}
	e.stroke(Point{left, on.beyond(y, -hook)}, Point{left, y}, bracketThickness)
	e.stroke(Point{left, y}, Point{middle - half, y}, bracketThickness)
	e.stroke(Point{middle + half, y}, Point{right, y}, bracketThickness)
	e.stroke(Point{right, on.beyond(y, -hook)}, Point{right, y}, bracketThickness)
}

// octaveLine draws an 8 or a 15, and a dashed line to the last note that it moves.
func (e *engraver) octaveLine(s *span, left, right float32) {
	const gap, dash, hook, scale = 0.5, 0.6, 0.8, 0.8
	glyph := ottava
	if max(s.number, -s.number) > 1 {
		glyph = quindicesima
	}
	box := glyphBox(glyph, Point{}, scale)
	on := s.side
	y := on.beyond(e.sky.outside(on, left, max(right, left+box.Right)), gap-box.Top/2)
	e.glyph(glyph, Point{left, y - box.Top/2}, scale)
	for x := right; x-dash > left+box.Right; x -= 2 * dash {
		e.stroke(Point{x - dash, y}, Point{x, y}, bracketThickness)
	}
	if e.has(s.to.column) && right-dash > left+box.Right {
		e.stroke(Point{right, y}, Point{right, on.beyond(y, -hook)}, bracketThickness)
	}
	e.cover(Box{left, y, right, y})
}

func (e *engraver) hairpin(s *span, left, right float32) {
	const gap, opening, shortest = 0.5, 0.55, 1.5
	if right-left < shortest {
		return
	}
	on := e.dynamicsSide()
	y := on.outermost(on.beyond(e.sky.outside(on, left, right), gap+opening), on.beyond(on.staffEdge(), dynamicsDistance))
	// Where it goes on to another line, it is half open.
	start, end := float32(0), float32(opening)
	if s.number < 0 {
		start, end = end, start
	}
	if !e.has(s.from.column) {
		start = opening * 0.6
	}
	if !e.has(s.to.column) {
		end = opening * 0.6
	}
	e.stroke(Point{left, y - start}, Point{right, y - end}, bracketThickness)
	e.stroke(Point{left, y + start}, Point{right, y + end}, bracketThickness)
}

// pedal draws a bracket under each stretch in which the pedal is down, all at one height. The first is named.
func (e *engraver) pedal() {
	const gap, hook, scale = 0.6, 1.1, 0.75
	name := glyphBox(pedalMark, Point{}, scale)
	y := e.sky.outside(below, e.columnX[0], e.Width) + gap - name.Top
	named := false
	e.role = Pedal
	e.eachSpan(pedalSpan, func(s *span, left, right float32) {
		switch {
		case !named && right-left > name.Right+1:
			e.glyph(pedalMark, Point{left, y}, scale)
			left += name.Right + 0.2
		case e.has(s.from.column):
			e.stroke(Point{left, y - hook}, Point{left, y}, bracketThickness)
		}
		named = true
		e.stroke(Point{left, y}, Point{right, y}, bracketThickness)
		if e.has(s.to.column) {
			e.stroke(Point{right, y - hook}, Point{right, y}, bracketThickness)
		}
	})
	e.role = Music
}
