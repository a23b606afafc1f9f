package notation

import (
	"slices"

	"github.com/stavefall/stavefall/chart"
)

// longestSlur is the most bars that a slur or a bracket reaches over. One that is open for longer has lost its end.
const longestSlur = 12

type spanKind uint8

const (
	tieSpan spanKind = iota
	tupletSpan
	slurSpan
	octaveSpan
	hairpinSpan
	pedalSpan
)

// span is a mark that reaches from one column to another, perhaps on a later line.
type span struct {
	kind     spanKind
	staff    int
	side     side
	from, to anchor

	note   Note // of a tie
	number int  // of a tuplet's notes, or an octave line's octaves; 1 for a crescendo, and -1 for a diminuendo
	bare   bool // a tuplet needs no bracket, as one beam joins all of it
}

// anchor is one end of a span. Its x counts from its column, and its y from the top line.
type anchor struct {
	bar, column int
	Point
}

// placed is a chord and the index of its bar.
type placed struct {
	*chord
	bar int
}

func (p placed) anchor(x, y float32) anchor { return anchor{p.bar, p.column, Point{x, y}} }

// spanFinder pairs the starts of spans with their ends, in one pass through a sheet.
type spanFinder struct {
	sheet   *Sheet
	ties    [128]*span // by pitch
	slurs   map[int][]placed
	tuplets map[int][]placed // by voice, as slurs are: the chords since the open one started
	octaves [mostStaves]*span
	hairpin [mostStaves]*span
	pedal   *span
}

func (s *Sheet) findSpans() {
	f := spanFinder{sheet: s, slurs: map[int][]placed{}, tuplets: map[int][]placed{}}
	for i := range s.bars {
		b := &s.bars[i]
		for j := range b.chords {
			c := placed{&b.chords[j], i}
			f.followTies(c)
			f.followSlur(c)
			f.followTuplet(c)
			f.followOctaves(c)
		}
		for _, d := range b.directions {
			f.followDirection(d, i)
		}
	}
	for _, open := range f.octaves {
		f.add(open)
	}
	if f.pedal != nil {
		f.pedal.to = anchor{bar: len(s.bars) - 1, column: len(s.columns) - 1, Point: Point{X: -finalRoom}}
		f.add(f.pedal)
	}
}

// add lists a finished span, which may be nil, in each bar that it reaches into.
func (f *spanFinder) add(s *span) {
	if s == nil {
		return
	}
	for i := s.from.bar; i <= s.to.bar; i++ {
		f.sheet.bars[i].spans = append(f.sheet.bars[i].spans, s)
	}
}

func (f *spanFinder) followTies(c placed) {
	const gap, drop = 0.15, 0.3 // from the head
	for i, h := range c.heads {
		if open := f.ties[h.Pitch]; open != nil && h.Tie&chart.FromPrevious != 0 && open.from.column < c.column {
			f.ties[h.Pitch] = nil
			if c.bar-open.from.bar <= 1 && open.staff == c.Staff {
				open.to = c.anchor(min(h.x, c.shift)-gap, open.side.beyond(yOf(h.position), drop))
				f.add(open)
			}
		}
		if h.Tie&chart.ToNext != 0 {
			on := c.tieSide(i)
			from := c.anchor(c.rightEnd+gap, on.beyond(yOf(h.position), drop))
			f.ties[h.Pitch] = &span{kind: tieSpan, staff: c.Staff, side: on, from: from, note: h.note}
		}
	}
}

// tieSide returns which way the tie of one of a chord's heads bends: away from the other voice, the other heads or the stem.
func (c *chord) tieSide(index int) side {
	if fromMiddle := 2*index + 1 - len(c.heads); !c.shared && fromMiddle != 0 {
		return sideOf(fromMiddle < 0)
	}
	return c.markSide()
}

func (f *spanFinder) followSlur(c placed) {
	if c.isRest() {
		return
	}
	under := f.slurs[c.Voice]
	if len(under) > 0 && c.bar-under[0].bar > longestSlur {
		under = nil
	}
	if len(under) > 0 {
		under = append(under, c)
		if c.Slur&chart.FromPrevious != 0 {
			f.add(slurOver(under))
			under = nil
		}
	}
	if c.Slur&chart.ToNext != 0 && len(under) == 0 {
		under = []placed{c}
	}
	f.slurs[c.Voice] = under
}

// slurOver returns the slur over some chords. If they cross to another staff, it covers those on the last one's.
func slurOver(chords []placed) *span {
	last := chords[len(chords)-1]
	first := chords[slices.IndexFunc(chords, func(c placed) bool { return c.Staff == last.Staff })]
	if first.column >= last.column {
		return nil
	}
	on := below
	for _, c := range chords {
		if c.shared && !c.Grace {
			on = c.markSide()
			break
		}
		if !c.up {
			on = above
		}
	}
	if first.Grace && len(chords) <= 4 {
		on = first.markSide()
	}
	return &span{kind: slurSpan, staff: last.Staff, side: on, from: first.slurAnchor(on), to: last.slurAnchor(on)}
}

// slurAnchor returns where a slur on a side meets a chord: over its stem if that is there, and else over its heads.
func (p placed) slurAnchor(on side) anchor {
	if p.hasStem() && sideOf(p.up) == on {
		return p.anchor(p.stemX(), 0)
	}
	return p.anchor(p.middle(), 0)
}

func (f *spanFinder) followTuplet(c placed) {
	within := f.tuplets[c.Voice]
	switch {
	case c.Grace:
		return
	case c.Tuplet.Bracket&chart.ToNext != 0:
		within = []placed{c}
	case len(within) > 0 && within[0].bar == c.bar:
		within = append(within, c)
	default:
		within = nil
	}
	if c.Tuplet.Bracket&chart.FromPrevious != 0 && len(within) > 0 {
		f.add(tupletOver(within))
		within = nil
	}
	f.tuplets[c.Voice] = within
}

// tupletOver returns the number of a tuplet, on the side of its first stem.
func tupletOver(chords []placed) *span {
	first, last := chords[0], chords[len(chords)-1]
	s := &span{kind: tupletSpan, staff: first.Staff, side: above, number: first.Tuplet.Count, bare: true}
	s.from = first.anchor(first.shift, 0)
	s.to = last.anchor(last.shift+last.width(), 0)
	if i := slices.IndexFunc(chords, func(c placed) bool { return !c.isRest() }); i >= 0 {
		s.side = sideOf(chords[i].up)
		s.staff = chords[i].Staff
	}
	for _, c := range chords[1:] {
		s.bare = s.bare && !first.isRest() && c.flags() > 0 && c.Beam&chart.FromPrevious != 0
	}
	if s.bare {
		s.from.X = first.stemX()
		s.to.X = last.stemX()
	}
	return s
}

func (f *spanFinder) followOctaves(c placed) {
	const longestRest = 1 // the bars that a line goes on over
	if c.isRest() {
		return
	}
	open := f.octaves[c.Staff]
	if open != nil && (open.number != c.Octaves || c.bar-open.to.bar > longestRest) {
		f.add(open)
		open = nil
	}
	if open == nil && c.Octaves != 0 {
		open = &span{kind: octaveSpan, staff: c.Staff, side: sideOf(c.Octaves > 0), number: c.Octaves, from: c.anchor(-0.3, 0)}
	}
	if open != nil {
		open.to = c.anchor(c.rightEnd+0.3, 0)
	}
	f.octaves[c.Staff] = open
}

func (f *spanFinder) followDirection(d direction, bar int) {
	here := anchor{bar: bar, column: d.column}
	switch d.Kind {
	case chart.PedalDown, chart.PedalUp:
		if f.pedal != nil && f.pedal.from.column < d.column {
			f.pedal.to = here
			f.pedal.to.X = -0.6
			f.add(f.pedal)
			f.pedal = nil
		}
		if d.Kind == chart.PedalDown {
			f.pedal = &span{kind: pedalSpan, staff: f.sheet.staves - 1, side: below, from: here}
		}
	case chart.Crescendo, chart.Diminuendo, chart.HairpinEnd:
		if open := f.hairpin[d.Staff]; open != nil && open.from.column < d.column {
			open.to = here
			open.to.X = -0.6 - f.dynamicWidth(bar, d)/2
			if bar-open.from.bar <= longestSlur {
				f.add(open)
			}
			f.hairpin[d.Staff] = nil
		}
		if d.Kind != chart.HairpinEnd {
			open := &span{kind: hairpinSpan, staff: d.Staff, side: below, from: here, number: 1}
			if d.Kind == chart.Diminuendo {
				open.number = -1
			}
			if width := f.dynamicWidth(bar, d); width > 0 {
				open.from.X = headMiddle + width/2 + 0.8
			}
			f.hairpin[d.Staff] = open
		}
	default:
	}
}

// dynamicWidth returns the width of the dynamic mark that stands where a direction does, or 0.
func (f *spanFinder) dynamicWidth(bar int, at direction) float32 {
	for _, d := range f.sheet.bars[bar].directions {
		if d.Kind == chart.Dynamic && d.column == at.column && d.Staff == at.Staff {
			return dynamicWidth(d.Text)
		}
	}
	return 0
}
