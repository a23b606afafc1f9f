package notation

// engraver puts the symbols of one staff on a line. Its y counts from the staff's top line.
type engraver struct {
	*Line
	staff int
	sky   *skyline // nil for symbols that nothing has to avoid

	// These are given to each symbol.
	role Role
	note Note
}

// engraveStaff works from the notes outwards. Each kind of mark goes beyond those before it.
func (e *engraver) engraveStaff() {
	for line := range 5 {
		from, to := Point{e.sheet.indent(), float32(line)}, Point{e.Width, float32(line)}
		e.add(Symbol{Shape: Stroke, At: from, To: to, Size: staffLineThickness}).Role = StaffLine
	}
	for number := e.Bars.First; number <= e.Bars.Last; number++ {
		e.opening(number)
		e.notes(number)
	}
	e.eachSpan(tieSpan, e.tie)
	e.eachChord(e.articulations)
	e.eachSpan(tupletSpan, e.tuplet)
	e.eachSpan(slurSpan, e.slur)
	e.eachChord(e.fingers)
	e.eachChord(e.ornaments)
	e.eachSpan(octaveSpan, e.octaveLine)
	e.lyrics()
	e.dynamics()
	e.eachSpan(hairpinSpan, e.hairpin)
	e.pedal()
	if e.staff == 0 {
		e.barNumbers()
		e.rehearsalMarks()
	}
	if e.staff == 0 && e.Bars.First == 1 {
		e.tempo()
	}
	e.words()
}

func (e *engraver) bars() []bar { return e.sheet.bars[e.Bars.First-1 : e.Bars.Last] }

// eachChord calls engrave for each chord and rest on the staff.
func (e *engraver) eachChord(engrave func(*chord)) {
	for i := range e.bars() {
		chords := e.bars()[i].chords
		for j := range chords {
			if chords[j].Staff == e.staff {
				engrave(&chords[j])
			}
		}
	}
}

func (e *engraver) add(s Symbol) *Symbol {
	s.Role = e.role
	s.Note = e.note
	e.Symbols = append(e.Symbols, s)
	return &e.Symbols[len(e.Symbols)-1]
}

// cover makes the marks that are stacked later go beyond a box.
func (e *engraver) cover(box Box) {
	if e.sky != nil {
		e.sky.add(box)
	}
}

// occupy is cover for what ties and beams must avoid as well.
func (e *engraver) occupy(box Box) {
	if e.sky != nil {
		e.sky.add(box)
		e.solids = append(e.solids, box)
	}
}

func (e *engraver) glyph(glyph rune, at Point, scale float32) {
	e.add(Symbol{Shape: Glyph, Glyph: glyph, At: at, Size: scale})
	if box := glyphBox(glyph, at, scale); glyph >= eighthFlagUp && glyph < flat {
		e.cover(box) // a tie may cross a flag, as it does a stem
	} else {
		e.occupy(box)
	}
}

func (e *engraver) stroke(from, to Point, thickness float32) {
	e.add(Symbol{Shape: Stroke, At: from, To: to, Size: thickness})
	if from.X == to.X || from.Y == to.Y {
		e.cover(Box{min(from.X, to.X), min(from.Y, to.Y), max(from.X, to.X), max(from.Y, to.Y)}.grown(thickness / 2))
		return
	}
	e.sky.addPath(from.X, to.X, thickness, func(share float32) float32 { return from.Y + (to.Y-from.Y)*share })
}

func (e *engraver) curve(from, to Point, bend float32) {
	e.add(Symbol{Shape: Curve, At: from, To: to, Size: curveThickness, Bend: bend})
	e.sky.addPath(from.X, to.X, curveThickness, func(share float32) float32 {
		return from.Y + (to.Y-from.Y)*share + bend*bulge(share)
	})
}

// bulge returns how much of its bend a curve has at a share of its way.
func bulge(share float32) float32 { return 4 * share * (1 - share) }

// text writes words with the middle of their baseline at a point, and returns the room that they take.
func (e *engraver) text(words string, at Point, size float32) Box {
	half := textWidth(words, size) / 2
	at.X = max(min(at.X, e.Width-half), half)
	e.add(Symbol{Shape: Text, Text: words, At: at, To: Point{at.X + half, at.Y}, Size: size})
	box := Box{at.X - half, at.Y - capHeight*size, at.X + half, at.Y}
	if e.role != Fingering && e.role != BarNumber { // digits have no tails
		box.Bottom += descent * size
	}
	e.cover(box)
	return box
}

// stack puts a glyph beyond all the ink on a side, and off the staff, with its middle at x.
func (e *engraver) stack(glyph rune, x float32, on side, gap float32) {
	box := GlyphBoxes[glyph]
	x -= (box.Left + box.Right) / 2
	y := on.beyond(e.sky.outside(on, x+box.Left, x+box.Right), gap)
	if on == above {
		y -= box.Bottom
	} else {
		y -= box.Top
	}
	e.glyph(glyph, Point{x, y}, 1)
}

// stackText is stack for text.
func (e *engraver) stackText(words string, x, size float32, on side, gap float32) {
	half := textWidth(words, size) / 2
	x = max(min(x, e.Width-half), half)
	room := max(half, headMiddle) + 0.2 // so that a finger is not squeezed in beside a stem
	y := on.beyond(e.sky.outside(on, x-room, x+room), gap)
	if on == below {
		y += capHeight * size
	}
	e.text(words, Point{x, y}, size)
}
