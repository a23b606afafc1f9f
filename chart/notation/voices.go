package notation

import "github.com/stavefall/stavefall/chart"

// chooseStems gathers a bar's chords into beams, and points each stem up or down.
func (b *bar) chooseStems() {
	b.gatherBeams()
	for i := range b.chords {
		c := &b.chords[i]
		c.shared, c.up = b.otherVoices(c)
	}
	for _, group := range b.stems {
		up := stemsUp(group)
		for _, c := range group {
			c.up = up
		}
	}
}

// gatherBeams fills b.stems. A beam that crosses to another staff is broken there, and one that passes a rest keeps it.
func (b *bar) gatherBeams() {
	type line struct {
		voice int
		grace bool
	}
	open := map[line]int{} // the index in b.stems of each voice's unfinished beam
	for i := range b.chords {
		c := &b.chords[i]
		own := line{c.Voice, c.Grace}
		index, isOpen := open[own]
		joins := isOpen && b.stems[index][0].Staff == c.Staff
		switch {
		case c.isRest():
			if joins {
				b.stems[index] = append(b.stems[index], c)
			}
			continue
		case joins && c.Beam&chart.FromPrevious != 0 && c.flags() > 0:
			b.stems[index] = append(b.stems[index], c)
		default:
			index = len(b.stems)
			b.stems = append(b.stems, []*chord{c})
		}
		delete(open, own)
		if c.Beam&chart.ToNext != 0 && c.flags() > 0 {
			open[own] = index
		}
	}
	for i, group := range b.stems {
		for group[len(group)-1].isRest() {
			group = group[:len(group)-1]
		}
		b.stems[i] = group
	}
}

// otherVoices reports whether another voice has a chord's staff while it lasts, and whether its own is then the upper.
func (b *bar) otherVoices(c *chord) (shared, upper bool) {
	upper = true
	for i := range b.chords {
		other := &b.chords[i]
		if other.Staff == c.Staff && other.Voice != c.Voice && other.Offset < c.Offset+max(1, c.Ticks) && c.Offset < other.Offset+other.Ticks {
			shared = true
			upper = upper && c.Voice < other.Voice
		}
	}
	return shared, upper
}

// stemsUp returns the direction for the chords on one beam. It is the score's if that gives one. Else voices that
// share a staff point away from each other, and a lone voice points towards the middle line.
func stemsUp(group []*chord) bool {
	first := group[0]
	if first.Stem != chart.AnyStem && first.Stem == group[len(group)-1].Stem {
		return first.Stem == chart.StemUp
	}
	highest, lowest := first.top().position, first.bottom().position
	for _, c := range group {
		if c.shared {
			return c.up
		}
		if !c.isRest() {
			highest = min(highest, c.top().position)
			lowest = max(lowest, c.bottom().position)
		}
	}
	return first.Grace || lowest-middleLine > middleLine-highest
}
