package musicxml

import (
	"cmp"
	"slices"

	"github.com/stavefall/stavefall/chart"
)

// printedMeasures returns a part as its page shows it.
func (s *score) printedMeasures(p *part) []chart.Measure {
	p.applyOctaveShifts()
	clefs := slices.Repeat([]chart.Clef{chart.BassClef}, p.staves) // in force, by staff
	clefs[0] = chart.TrebleClef
	printed := make([]chart.Measure, len(p.measures))
	for i, m := range p.measures {
		length := s.measures[i].length
		printed[i] = chart.Measure{
			Sharps:     m.sharps,
			Clefs:      printedClefs(m.clefs, clefs, length),
			Chords:     printedChords(m.chords, length),
			Directions: m.directions,
		}
		for j := range m.directions {
			m.directions[j].Offset = min(m.directions[j].Offset, length)
		}
		slices.SortStableFunc(m.directions, func(a, b chart.Direction) int { return cmp.Compare(a.Offset, b.Offset) })
	}
	return printed
}

// applyOctaveShifts marks the chords that are under an 8va line.
func (p *part) applyOctaveShifts() {
	// Where one line stops as the next starts, a file may have them in either order.
	shifts := p.octaves
	slices.SortStableFunc(shifts, func(a, b change[octaveShift]) int {
		return cmp.Or(a.compare(b.place), cmp.Compare(a.value.octaves*a.value.octaves, b.value.octaves*b.value.octaves))
	})
	var inForce [mostStaves]int
	p.eachChord(func(at place, c *chord) {
		for ; len(shifts) > 0 && shifts[0].compare(at) <= 0; shifts = shifts[1:] {
			inForce[shifts[0].value.staff] = shifts[0].value.octaves
		}
		for i := range c.notes {
			c.notes[i].octaves = inForce[c.notes[i].staff]
		}
	})
}

// printedClefs returns the clefs of a measure, given its changes. It brings those in force up to date.
// A change on the closing bar line belongs to the next measure.
func printedClefs(changes []chart.ClefChange, inForce []chart.Clef, length int64) []chart.ClefChange {
	slices.SortStableFunc(changes, func(a, b chart.ClefChange) int { return cmp.Compare(a.Offset, b.Offset) })
	printed := make([]chart.ClefChange, len(inForce))
	for staff, clef := range inForce {
		printed[staff] = chart.ClefChange{Staff: staff, Clef: clef}
	}
	for _, change := range changes {
		if change.Offset == 0 {
			printed[change.Staff] = change
		} else if change.Offset < length && change.Clef != inForce[change.Staff] {
			printed = append(printed, change)
		}
		inForce[change.Staff] = change.Clef
	}
	return printed
}

// printedChords returns what can be seen of the chords of a measure of some length.
func printedChords(chords []chord, length int64) []chart.Chord {
	count := 0
	for i := range chords {
		count += len(chords[i].notes)
	}
	heads := make([]chart.Head, 0, count)
	printed := make([]chart.Chord, 0, len(chords))
	for i := range chords {
		c := &chords[i]
		whole := c.Chord
		whole.Offset = min(whole.Offset, length)
		if len(c.notes) == 0 && !c.hidden {
			whole.FillsBar = c.Offset == 0 && (c.FillsBar || c.Ticks >= length && (c.Value <= chart.Whole || !c.hasValue))
			printed = append(printed, whole)
		}
		for _, staff := range c.visibleStaves() {
			share := whole
			share.Staff = staff
			first := len(heads)
			for _, n := range c.notes {
				if n.staff == staff && !n.hidden {
					heads = append(heads, n.Head)
					share.Octaves = n.octaves
				}
			}
			share.Heads = slices.Clip(heads[first:])
			slices.SortStableFunc(share.Heads, func(a, b chart.Head) int { return cmp.Compare(a.Step, b.Step) })
			printed = append(printed, share)

			// What is printed once for the chord stays with the staff of its first note.
			whole.Signs &= chart.Arpeggio
			whole.Beam = 0
			whole.Slur = 0
			whole.Tuplet.Bracket = 0
		}
	}
	return printed
}

// visibleStaves returns the staves on which a chord has heads to print.
func (c *chord) visibleStaves() []int {
	staves := make([]int, 0, 2)
	for _, n := range c.notes {
		if !n.hidden && !slices.Contains(staves, n.staff) {
			staves = append(staves, n.staff)
		}
	}
	return staves
}
