package transcribe

import (
	"slices"

	"github.com/stavefall/stavefall/chart"
)

// stretch is a part of a bar, in ticks since its bar line.
type stretch struct{ start, end int64 }

// tuplet is a stretch whose notes are written longer than they last.
type tuplet struct {
	stretch
	count, inTimeOf int64
}

// writeStaff adds a staff's chords and rests to the measures.
func writeStaff(measures []chart.Measure, staff int, voices [2][]event, m *metre) {
	for i, b := range m.bars {
		var inBar [2][]event
		for voice := range voices {
			inBar[voice], voices[voice] = eventsIn(b, voices[voice])
		}
		if len(inBar[upper])+len(inBar[lower]) == 0 && b.opening == b.start {
			rest := chart.Chord{Staff: staff, Voice: 2 * staff, Ticks: b.end - b.start, Value: chart.Whole, FillsBar: true}
			measures[i].Chords = append(measures[i].Chords, rest)
			continue
		}
		for voice, events := range inBar {
			w := barWriter{bar: b, template: chart.Chord{Staff: staff, Voice: 2*staff + voice}}
			w.write(events)
			chords := slices.DeleteFunc(w.chords, func(c chart.Chord) bool { return needlessRest(c, b, voice, inBar) })
			beamVoice(chords, b.signature, b.end-b.start)
			measures[i].Chords = append(measures[i].Chords, chords...)
		}
	}
}

// eventsIn returns the events that sound in a bar, and those that sound after it. One may be in both.
func eventsIn(b bar, events []event) (within, after []event) {
	count := 0
	for count < len(events) && events[count].start < b.end {
		count++
	}
	if count > 0 && events[count-1].end > b.end {
		return events[:count], events[count-1:]
	}
	return events[:count], events[count:]
}

// needlessRest reports whether the other voice shows the time of a rest well enough.
// A rest stays if its own voice plays in the same beat, or if it is the upper voice's and the staff is silent.
func needlessRest(c chart.Chord, b bar, voice int, voices [2][]event) bool {
	if len(c.Heads) > 0 || c.Tuplet.Count > 0 {
		return false
	}
	start, end := b.start+c.Offset, b.start+c.Offset+c.Ticks
	beatStart := start - c.Offset%b.beat
	if c.Ticks < b.beat && slices.ContainsFunc(voices[voice], func(e event) bool { return e.start >= end && e.start < beatStart+b.beat }) {
		return false
	}
	for _, e := range voices[lower] {
		if e.start <= start && e.end > start {
			start = e.end
		}
	}
	return voice == lower || start >= end
}

// barWriter writes one voice of one bar.
type barWriter struct {
	bar      bar
	template chart.Chord
	tuplets  []tuplet
	chords   []chart.Chord
}

func (w *barWriter) write(events []event) {
	b := w.bar
	var edges []int64
	for _, e := range events {
		edges = append(edges, e.start-b.start, e.end-b.start)
	}
	edges = slices.Compact(edges)
	group := b.beat
	if b.compound {
		group = b.unit
	}
	for start := int64(0); start < b.end-b.start; start += group {
		w.findTuplets(stretch{start, start + group}, edges)
	}

	now := b.opening - b.start
	if len(edges) > 0 && edges[0] < now-now%group+group && (edges[0] < now || len(w.tuplets) > 0) {
		now = max(0, min(now, edges[0])/group*group)
	}
	for _, e := range events {
		start, end := max(e.start-b.start, 0), min(e.end, b.end)-b.start
		w.writeRests(stretch{now, start})
		w.writeEvent(e, stretch{start, end})
		now = end
	}
	w.writeRests(stretch{now, b.end - b.start})
}

// findTuplets adds the shortest tuplets within a stretch that have a place for each of the edges in it.
func (w *barWriter) findTuplets(s stretch, edges []int64) {
	from, _ := slices.BinarySearch(edges, s.start+1)
	to, _ := slices.BinarySearch(edges, s.end)
	edges = edges[from:to]
	// Halving a beat keeps the factors 3, 5 and 7 of Resolution. So an edge that has lost one is in that tuplet.
	steps := int64(1)
	for _, edge := range edges {
		for _, factor := range [...]int64{3, 5, 7} {
			if (edge-s.start)%factor != 0 {
				steps = factor
			}
		}
	}
	middle := (s.start + s.end) / 2
	switch {
	case steps == 1:
	case steps == 3 && slices.Contains(edges, middle):
		w.findTuplets(stretch{s.start, middle}, edges)
		w.findTuplets(stretch{middle, s.end}, edges)
	case steps == 3:
		w.tuplets = append(w.tuplets, tuplet{s, 3, 2})
	default:
		w.tuplets = append(w.tuplets, tuplet{s, steps, 4})
	}
}

// writeEvent writes the share of an event that is in the bar, as tied chords.
func (w *barWriter) writeEvent(e event, s stretch) {
	begins := e.start >= w.bar.start
	if begins {
		w.writeGraces(e.graces, s.start)
	}
	first := len(w.chords)
	w.writeValues(s, false)
	for i := first; i < len(w.chords); i++ {
		var tie chart.Links
		if i > first || !begins {
			tie |= chart.FromPrevious
		}
		if i < len(w.chords)-1 || e.end > w.bar.end {
			tie |= chart.ToNext
		}
		c := &w.chords[i]
		for _, n := range e.notes {
			c.Heads = append(c.Heads, n.head(tie))
		}
		if tie&chart.FromPrevious == 0 {
			c.Signs = e.signs
		}
	}
}

func (w *barWriter) writeGraces(graces []Note, offset int64) {
	for i, n := range graces {
		c := w.template
		c.Offset = offset
		c.Grace = true
		c.Heads = []chart.Head{n.head(0)}
		c.Value = chart.Sixteenth
		c.Beam = linksAt(i, len(graces))
		if len(graces) == 1 {
			c.Value = chart.Eighth
			c.Slashed = true
		}
		w.chords = append(w.chords, c)
	}
}

// linksAt returns the links of one of count notes that are joined in a row.
func linksAt(index, count int) (links chart.Links) {
	if index > 0 {
		links |= chart.FromPrevious
	}
	if index < count-1 {
		links |= chart.ToNext
	}
	return links
}

func (w *barWriter) writeRests(silence stretch) { w.writeValues(silence, true) }

// writeValues fills a stretch with note values, as yet without heads.
func (w *barWriter) writeValues(s stretch, rests bool) {
	for s.start < s.end {
		for len(w.tuplets) > 0 && w.tuplets[0].end <= s.start {
			w.tuplets = w.tuplets[1:]
		}
		c := w.template
		c.Offset = s.start
		switch {
		case len(w.tuplets) == 0:
			c.Value, c.Dots = w.bar.longestValue(s, rests)
			c.Ticks = ticksOf(c.Value, c.Dots)
		case w.tuplets[0].start > s.start:
			c.Value, c.Dots = w.bar.longestValue(stretch{s.start, min(s.end, w.tuplets[0].start)}, rests)
			c.Ticks = ticksOf(c.Value, c.Dots)
		default:
			w.tuplets[0].fill(&c, s.end)
		}
		w.chords = append(w.chords, c)
		s.start += c.Ticks
	}
}

// fill gives a chord in the tuplet the longest value that ends by an offset.
func (t tuplet) fill(c *chart.Chord, end int64) {
	written := (min(end, t.end) - c.Offset) * t.count / t.inTimeOf
	c.Value, c.Dots = longestWhere(func(_, ticks int64) bool { return ticks <= written })
	c.Ticks = ticksOf(c.Value, c.Dots) * t.inTimeOf / t.count
	c.Tuplet = chart.Tuplet{Count: int(t.count), InTimeOf: int(t.inTimeOf)}
	if c.Offset == t.start {
		c.Tuplet.Bracket |= chart.ToNext
	}
	if c.Offset+c.Ticks == t.end {
		c.Tuplet.Bracket |= chart.FromPrevious
	}
}

// longestValue returns the longest value that can start a stretch without hiding the beat.
func (sig signature) longestValue(s stretch, rest bool) (value chart.NoteValue, dots int) {
	return longestWhere(func(plain, ticks int64) bool {
		if s.start+ticks > s.end {
			return false
		}
		if !sig.compound {
			return showsBeat(s.start, plain, ticks, sig.beat, rest) || sig.odd && !rest && s.start%sig.beat == 0 && plain >= sig.beat
		}
		inBeat := s.start % sig.beat
		if ticks >= sig.beat {
			return inBeat == 0 && ticks%sig.beat == 0 && (s.start%ticks == 0 || !rest)
		}
		fitsBeat := !rest && (inBeat%sig.unit == 0 || inBeat+ticks == sig.beat)
		return inBeat+ticks <= sig.beat && (fitsBeat || showsBeat(inBeat, plain, ticks, sig.unit, rest))
	})
}

// showsBeat reports whether a value may stand at an offset where beats divide in two. A note must lie within one
// value twice as long as its undotted own. A rest must be in step with its own value, and is dotted only below the beat.
func showsBeat(offset, plain, ticks, beat int64, rest bool) bool {
	if rest {
		return offset%plain == 0 && (ticks == plain || ticks < beat && offset%(2*plain) == 0)
	}
	return 2*offset%plain == 0 && offset/(2*plain) == (offset+ticks-1)/(2*plain)
}

// longestWhere returns the longest value, plain or with one dot, that fits. It is given the ticks without and with the dot.
func longestWhere(fits func(plain, ticks int64) bool) (value chart.NoteValue, dots int) {
	for value = chart.Whole; value < chart.ShortestValue; value++ {
		for dots = 1; dots >= 0; dots-- {
			if fits(ticksOf(value, 0), ticksOf(value, dots)) {
				return value, dots
			}
		}
	}
	return chart.ShortestValue, 0
}

func ticksOf(value chart.NoteValue, dots int) int64 {
	plain := int64(whole) >> value
	return plain + plain/2*int64(dots)
}
