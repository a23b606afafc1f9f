package notation

import "github.com/stavefall/stavefall/chart"

// notes engraves a bar's heads, rests, stems and beams.
func (e *engraver) notes(number int) {
	b := e.bar(number)
	for i := range b.chords {
		switch c := &b.chords[i]; {
		case c.Staff != e.staff:
		case c.isRest():
			e.rest(c, b)
		default:
			e.heads(c)
		}
	}
	e.role = Stem
	for _, group := range b.stems {
		c := group[0]
		if c.Staff != e.staff || !c.hasStem() {
			continue
		}
		e.note = c.outerNote()
		if len(group) == 1 {
			e.loneStem(c)
		} else {
			e.beam(group)
		}
	}
	e.role = Music
	e.note = Note{}
}

// outerNote returns the note that a chord's stem belongs to: the one that an easier level keeps longest.
func (c *chord) outerNote() Note {
	if c.Staff == 0 {
		return c.top().note
	}
	return c.bottom().note
}

func (e *engraver) rest(c *chord, b *bar) {
	x := e.x(c.column)
	if c.FillsBar {
		x = (e.x(b.firstColumn) - b.lead + e.x(b.barLine) - c.width()) / 2
	}
	e.glyph(c.glyph(), Point{x, c.restY}, 1)
	hangsOnLine := c.glyph() == wholeRest || c.glyph() == wholeRest+1
	if hangsOnLine && (c.restY < above.staffEdge() || c.restY > below.staffEdge()) {
		e.stroke(Point{x - ledgerReach, c.restY}, Point{x + c.width() + ledgerReach, c.restY}, ledgerThickness)
	}
	if !c.FillsBar {
		e.dots(c, c.restY-0.5)
	}
}

func (e *engraver) heads(c *chord) {
	x := e.x(c.column)
	// Each side of the stem has ledger lines as far out as its heads stand.
	for _, flipped := range [...]bool{false, true} {
		highest, lowest := middleLine, middleLine
		left := x
		for _, h := range c.heads {
			if (h.x != c.shift) == flipped {
				highest = min(highest, h.position)
				lowest = max(lowest, h.position)
				left = x + h.x
			}
		}
		e.ledgerLines(highest, lowest, left, left+c.width())
	}
	for _, h := range c.heads {
		y := yOf(h.position)
		e.note = h.note
		e.glyph(c.glyph(), Point{x + h.x, y}, c.scale)
		if h.accidental != 0 {
			e.glyph(h.accidental, Point{x + h.accidentalX, y}, c.scale)
		}
		if !h.hidesDot {
			e.dots(c, yOf(h.dotPosition))
		}
	}
	e.note = Note{}
	if c.rollX != 0 {
		e.roll(x+c.rollX, yOf(c.top().position)-0.7, yOf(c.bottom().position)+0.7)
	}
	if c.Tremolo > 0 && !c.hasStem() {
		e.stack(tremolo1+rune(c.Tremolo-1), x+c.middle(), sideOf(c.up), 0.4)
	}
}

// ledgerLines extends the staff up to one position and down to another, under heads that lie between left and right.
func (e *engraver) ledgerLines(highest, lowest int, left, right float32) {
	line := func(position int) {
		e.stroke(Point{left - ledgerReach, yOf(position)}, Point{right + ledgerReach, yOf(position)}, ledgerThickness)
	}
	for position := -2; position >= highest; position -= 2 {
		line(position)
	}
	for position := bottomLine + 2; position <= lowest; position += 2 {
		line(position)
	}
}

func (e *engraver) dots(c *chord, y float32) {
	for i := range c.Dots {
		e.glyph(augmentationDot, Point{e.x(c.column) + c.dotsX + dotStep*float32(i), y}, c.scale)
	}
}

// roll draws the wavy line of a rolled chord.
func (e *engraver) roll(x, top, bottom float32) {
	const halfWave, swing, thickness = 0.5, 0.2, 0.2
	from := Point{x - swing, top}
	for from.Y < bottom {
		to := Point{2*x - from.X, from.Y + halfWave}
		e.add(Symbol{Shape: Stroke, At: from, To: to, Size: thickness})
		from = to
	}
	e.occupy(Box{x - 2*swing, top, x + 2*swing, from.Y})
}

// articulationGlyphs has the signs that stand close to the head, from the innermost.
var articulationGlyphs = [...]struct {
	sign  chart.Signs
	glyph rune
}{
	{chart.Staccato, staccatoAbove}, {chart.Tenuto, tenutoAbove}, {chart.Staccatissimo, staccatissimoAbove},
	{chart.Accent, accentAbove}, {chart.Marcato, marcatoAbove},
}

// ornamentGlyphs has the signs that stand outside the staff, from the innermost.
var ornamentGlyphs = [...]struct {
	sign  chart.Signs
	glyph rune
}{
	{chart.Turn, turn}, {chart.InvertedTurn, invertedTurn}, {chart.Mordent, mordent}, {chart.InvertedMordent, shortTrill},
	{chart.Trill, trill},
}

// markSide returns where a chord's articulations and slurs go: by its heads, unless another voice is there.
func (c *chord) markSide() side { return sideOf(c.up == c.shared) }

func (e *engraver) articulations(c *chord) {
	if c.isRest() {
		return
	}
	on := c.markSide()
	x := e.x(c.column) + c.middle()
	for _, a := range articulationGlyphs {
		if c.Signs&a.sign == 0 {
			continue
		}
		glyph := a.glyph
		if on == below {
			glyph++
		}
		if a.sign != chart.Staccato && a.sign != chart.Tenuto {
			e.stack(glyph, x, on, 0.35)
			continue
		}
		// A dot or a dash is small enough for a space of the staff.
		box := GlyphBoxes[glyph]
		y := on.beyond(e.sky.edge(on, x-headMiddle, x+headMiddle), 0.45)
		for space := float32(-0.5); space < 5; space++ {
			if distance := float32(on) * (space - y); distance > -0.1 && distance < 0.9 {
				y = space
				break
			}
		}
		e.glyph(glyph, Point{x - box.Right/2, y - (box.Top+box.Bottom)/2}, 1)
	}
}

func (e *engraver) ornaments(c *chord) {
	on := sideOf(c.up || !c.shared)
	x := e.x(c.column) + c.middle()
	for _, o := range ornamentGlyphs {
		if c.Signs&o.sign != 0 {
			e.stack(o.glyph, x, on, 0.5)
		}
	}
	if c.Signs&chart.Fermata != 0 {
		glyph := fermataAbove
		if on == below {
			glyph++
		}
		e.stack(glyph, x, on, 0.5)
	}
}

var fingerNames = [...]string{1: "1", 2: "2", 3: "3", 4: "4", 5: "5"}

// fingers writes a chord's fingers in the order of its heads: above the top staff and below the others,
// or on its own side if it shares the staff.
func (e *engraver) fingers(c *chord) {
	const size = 1.9
	on := sideOf(e.staff == 0)
	if c.shared {
		on = sideOf(c.up)
	}
	e.role = Fingering
	for i := range c.heads {
		h := &c.heads[i]
		if on == above {
			h = &c.heads[len(c.heads)-1-i]
		}
		if h.Finger > 0 && int(h.Finger) < len(fingerNames) {
			e.note = h.note
			e.stackText(fingerNames[h.Finger], e.x(c.column)+c.middle(), size, on, 0.3)
		}
	}
	e.role = Music
	e.note = Note{}
}
