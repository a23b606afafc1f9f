package transcribe

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/numeric"
)

const (
	rollGap     = 70 * ms  // the longest wait for the next note of a rolled chord
	rollOverlap = 150 * ms // for which a rolled chord's first note outlasts the start of its last
	rollSpread  = 90 * ms  // from which a chord is marked as rolled
	trillNotes  = 5        // the fewest that are written as a trill
	trillGap    = 170 * ms // the longest between the notes of a trill
	mostGraces  = 6        // before one chord
)

// strike is the notes of one staff that start together.
type strike struct {
	time     time.Duration
	position int64 // once it has been quantised
	notes    []Note
	graces   []Note
	signs    chart.Signs
}

// strikesOf groups a staff's notes into chords. A pitch that is doubled is written once.
func strikesOf(notes []Note, s style) []strike {
	var strikes []strike
	for len(notes) > 0 {
		count := 1
		for count < len(notes) && joinsChord(notes[:count], notes[count], s) {
			count++
		}
		chord := strike{time: notes[0].Time}
		if !s.sequenced {
			chord.time = (notes[0].Time + notes[count-1].Time) / 2
		}
		chord.add(notes[:count])
		strikes = append(strikes, chord)
		notes = notes[count:]
	}
	return strikes
}

func joinsChord(chord []Note, n Note, s style) bool {
	first, last := chord[0], chord[len(chord)-1]
	if n.Time-first.Time <= s.chordSpread {
		return true
	}
	const mostRolled = 6
	return len(chord) < mostRolled && n.Time-last.Time <= rollGap && min(first.End, last.End) >= n.Time+rollOverlap
}

// add puts notes, none earlier than its own, into the chord, which stays in order of pitch.
func (s *strike) add(notes []Note) {
	for _, n := range notes {
		i, doubled := slices.BinarySearchFunc(s.notes, n, func(a, b Note) int { return int(a.Head.Pitch) - int(b.Head.Pitch) })
		if doubled {
			s.notes[i].End = max(s.notes[i].End, n.End)
			continue
		}
		s.notes = slices.Insert(s.notes, i, n)
		if len(s.notes) >= 3 && n.Time-s.notes[0].Time >= rollSpread {
			s.signs |= chart.Arpeggio
		}
	}
}

// joinTrills writes each fast shake between two neighbouring notes as its lower note, with a trill.
func joinTrills(strikes []strike, m *metre) []strike {
	kept := strikes[:0]
	for i := 0; i < len(strikes); {
		count := trillLength(strikes[i:], m)
		first := strikes[i]
		if count < trillNotes {
			kept = append(kept, first)
			i++
			continue
		}
		main := first.notes[0]
		if other := strikes[i+1].notes[0]; other.Head.Pitch < main.Head.Pitch {
			main = other
		}
		main.End = strikes[i+count-1].notes[0].End
		kept = append(kept, strike{time: first.time, notes: []Note{main}, signs: chart.Trill})
		i += count
	}
	return kept
}

// trillLength returns how many strikes at the start of a list shake between two neighbouring notes,
// too fast to be measured sixteenths. A single gap may be half as long again as is allowed on average.
func trillLength(strikes []strike, m *metre) int {
	b := m.beatAtTime(strikes[0].time)
	quarterTime := b.span * quarter / time.Duration(b.length)
	longestGap := min(trillGap, quarterTime/5)
	pitch := func(i int) int { return int(strikes[i].notes[0].Head.Pitch) }
	for i, s := range strikes {
		switch {
		case len(s.notes) > 1,
			i > 0 && s.time-strikes[i-1].time > longestGap*3/2,
			i >= trillNotes-1 && s.time-strikes[0].time > longestGap*time.Duration(i),
			i == 1 && (pitch(1) == pitch(0) || numeric.Abs(pitch(1)-pitch(0)) > 2),
			i > 1 && pitch(i) != pitch(i-2):
			return i
		}
	}
	return len(strikes)
}

// joinSimultaneous makes one strike of those that have been quantised to one position. An earlier note that is
// held on joins the chord, and one that is let go becomes a grace note.
func joinSimultaneous(strikes []strike) []strike {
	kept := strikes[:0]
	for _, s := range strikes {
		if len(kept) == 0 || kept[len(kept)-1].position != s.position {
			kept = append(kept, s)
			continue
		}
		earlier := kept[len(kept)-1]
		joined := strike{time: s.time, position: s.position, graces: earlier.graces, signs: earlier.signs | s.signs}
		for _, n := range earlier.notes {
			if n.End >= s.time+min(rollOverlap, (s.notes[0].End-s.time)*2/3) {
				joined.add([]Note{n})
			} else {
				joined.graces = append(joined.graces, n)
			}
		}
		joined.graces = joined.graces[max(0, len(joined.graces)-mostGraces):]
		joined.add(s.notes)
		kept[len(kept)-1] = joined
	}
	return kept
}
