// Package transcribe writes notes that have only times and pitches as the measures of a score. Where what was
// played and what is easy to read differ a little, it writes what is easy to read.
// It knows nothing of where symbols go on a page.
package transcribe

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
)

const ms = time.Millisecond

// Resolution is the ticks in a written quarter note. It divides by 32, 3, 5 and 7.
const Resolution = 3360

const (
	whole        = 4 * Resolution
	quarter      = Resolution
	sixteenth    = Resolution / 4
	thirtySecond = Resolution / 8
	sixtyFourth  = Resolution / 16
)

// MostStaves is how many staves can be written together.
const MostStaves = 2

// Note is a sounding note, and how it is spelled.
type Note struct {
	Time, End time.Duration
	Head      chart.Head
}

func (n Note) head(tie chart.Links) chart.Head {
	head := n.Head
	head.Tie = tie
	head.Played = n.Time
	return head
}

// Measures returns the first bars of a grid as measures, with a staff for each list of notes. The lists are
// in time order. Offsets count in Resolution and, in a pickup, from where its bar line would be.
func Measures(grid chart.Grid, bars int, staves [][]Note) []chart.Measure {
	metre := metreOf(grid, bars)
	style := styleOf(metre, staves)
	strikes := make([][]strike, len(staves))
	for staff, notes := range staves {
		strikes[staff] = joinTrills(strikesOf(notes, style), metre)
	}
	quantise(strikes, metre, style)

	measures := make([]chart.Measure, bars)
	for staff := range staves {
		voices := voicesOf(joinSimultaneous(strikes[staff]), metre, style)
		writeStaff(measures, staff, voices, metre)
		chooseClefs(measures, staff, homeClef(staves, staff), metre)
	}
	for i := range measures {
		slices.SortStableFunc(measures[i].Chords, func(a, b chart.Chord) int { return int(a.Offset - b.Offset) })
		slices.SortStableFunc(measures[i].Clefs, func(a, b chart.ClefChange) int { return int(a.Offset - b.Offset) })
	}
	return measures
}

// style is how exactly the notes keep to the beat, and so how much of their detail is worth writing.
type style struct {
	sequenced    bool
	jitter       time.Duration // how far a note usually is from its written place
	rubato       float64       // the same, as a share of the time between notes; the larger of the two counts
	offbeatCost  float64       // of a note that is twice as long as its place in the beat suggests, and so takes a tie
	chordSpread  time.Duration // notes this close are struck together
	shortestStep time.Duration // between two places that notes are written at
	shortestNote int64         // in ticks
}

var (
	sequenced = style{sequenced: true, jitter: 5 * ms, chordSpread: 12 * ms, shortestStep: 25 * ms, shortestNote: sixtyFourth}
	played    = style{jitter: 28 * ms, rubato: 0.2, offbeatCost: 1, chordSpread: 35 * ms, shortestStep: 55 * ms, shortestNote: thirtySecond}
)

// styleOf takes music for sequenced if most of its notes start right on a 32nd note, or on a triplet of those.
func styleOf(m *metre, staves [][]Note) style {
	const exact, leastPercent = quarter / 100, 70
	count, onStep := 0, 0
	for _, notes := range staves {
		for _, n := range notes {
			count++
			if late := m.position(n.Time) + exact; late%thirtySecond <= 2*exact || late%(quarter/12) <= 2*exact {
				onStep++
			}
		}
	}
	if 100*onStep >= leastPercent*count {
		return sequenced
	}
	return played
}
