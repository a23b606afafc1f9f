package musicxml

import "github.com/stavefall/stavefall/chart"

const (
	mostStrokes     = 8
	usualStrokes    = 3
	quickestTremolo = wholeNote / 64
)

// tremolo is how a chord is struck again and again, alone or in turn with another.
type tremolo struct {
	link chart.Links // to the other chord, if there is one
	// A chord of a pair sounds over the time of both, from an offset in the measure.
	offset, ticks int64
}

func (c *chord) readTremolo(e element) {
	c.Tremolo = min(max(e.value().integer(), 0), mostStrokes)
	if c.Tremolo == 0 {
		c.Tremolo = usualStrokes
	}
	c.tremolo.link = linkOf(e.attr("type"))
}

// pairTremolos finds the chords that alternate. The chords must still be in the order of the file.
func (r *measureReader) pairTremolos() {
	chords := r.own.chords
	for i := range chords {
		first := &chords[i]
		if first.tremolo.link != chart.ToNext || i+1 == len(chords) || chords[i+1].tremolo.link != chart.FromPrevious {
			continue
		}
		second := &chords[i+1]
		for _, c := range [...]*chord{first, second} {
			c.tremolo.offset = first.Offset
			c.tremolo.ticks = first.Ticks + second.Ticks
			c.Tuplet = withoutHalving(c.Tuplet)
		}
	}
}

// withoutHalving returns the tuplet that a chord of a pair is really in. Each is printed with the value of
// both, which a file describes as two notes in the time of one.
func withoutHalving(t chart.Tuplet) chart.Tuplet {
	switch {
	case t.Count == 2*t.InTimeOf:
		return chart.Tuplet{}
	case t.Count > 2*t.InTimeOf:
		t.InTimeOf *= 2
	}
	return t
}

// repeat plays one note of a chord that has a tremolo, in a bar that starts at barTick.
func (p *performer) repeat(whole sound, c *chord, barTick int64) {
	beams := c.Tremolo + max(0, int(c.Value-chart.Quarter))
	each := max(inTuplet(resolution, c.Tuplet)>>beams, quickestTremolo)
	first, stride := int64(0), int64(1)
	if c.tremolo.ticks > 0 {
		whole.start = barTick + c.tremolo.offset
		whole.end = whole.start + c.tremolo.ticks
		stride = 2
		if c.tremolo.link == chart.FromPrevious {
			first = 1
		}
	}
	length := whole.end - whole.start
	count := max((length+each/2)/each, stride)
	for i := first; i < count && !p.isFull(); i += stride {
		s := whole
		s.start = whole.start + length*i/count
		s.end = whole.start + length*(i+1)/count
		s.Ornament = i > first
		p.add(s)
	}
}
