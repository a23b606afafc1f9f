package arrange

import (
	"cmp"
	"iter"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// sharing says which whole parts each hand plays, and which are split between the hands note by note.
type sharing struct{ right, left, shared runs }

func (s sharing) isEmpty() bool { return s.right.count()+s.left.count()+s.shared.count() == 0 }

// wholeParts returns the parts that one hand has to itself.
func (s sharing) wholeParts(hand chart.Hand) runs {
	if hand == chart.RightHand {
		return s.right
	}
	return s.left
}

// division says which hand plays each note. It copies no notes until it is asked for them,
// because a song may have millions.
type division struct {
	sharing
	cuts        []uint8                 // for each chord of the shared parts; see handAt
	starts      []time.Duration         // of those chords
	sharedCount [chart.LeftHand + 1]int // how many notes of the shared parts each hand has
}

// divide splits the shared parts between the hands.
func (s sharing) divide() division {
	d := division{sharing: s, cuts: findCuts(s.shared)}
	d.starts = make([]time.Duration, 0, len(d.cuts))
	for chord, cut := range d.sharedChords() {
		d.starts = append(d.starts, chord[0].Time)
		for _, n := range chord {
			d.sharedCount[handAt(cut, n.Pitch)]++
		}
	}
	return d
}

// sharedChords yields each chord of the shared parts, with its cut.
func (d division) sharedChords() iter.Seq2[[]chart.Note, uint8] {
	return func(yield func([]chart.Note, uint8) bool) {
		cuts := d.cuts
		for chord := range d.shared.chords() {
			if !yield(chord, cuts[0]) {
				return
			}
			cuts = cuts[1:]
		}
	}
}

// count returns how many notes a hand plays.
func (d division) count(hand chart.Hand) int { return d.wholeParts(hand).count() + d.sharedCount[hand] }

// notes returns what a hand plays, in time order.
func (d division) notes(hand chart.Hand) []chart.Note { return d.runsOf(hand).merged() }

// runsOf returns a hand's whole parts, and then its notes of the shared parts.
func (d division) runsOf(hand chart.Hand) runs {
	taken := make([]chart.Note, 0, d.sharedCount[hand])
	for chord, cut := range d.sharedChords() {
		for _, n := range chord {
			if handAt(cut, n.Pitch) == hand {
				taken = append(taken, n)
			}
		}
	}
	return append(slices.Clip(d.wholeParts(hand)), taken)
}

// bothHands returns the notes of both hands in time order. Of notes that start together, the left hand's come first,
// unless all are of one part. That part's own list is returned as it is.
func (d division) bothHands() []chart.Note {
	if len(d.right)+len(d.left) > 0 {
		return slices.Concat(d.runsOf(chart.LeftHand), d.runsOf(chart.RightHand)).merged()
	}
	if len(d.shared) == 1 {
		return d.shared[0]
	}
	both := make([]chart.Note, 0, d.shared.count()) // filled directly, without a list for each hand
	for chord, cut := range d.sharedChords() {
		both = append(both, chord...)
		slices.SortStableFunc(both[len(both)-len(chord):], func(a, b chart.Note) int {
			return cmp.Or(cmp.Compare(a.Time, b.Time), cmp.Compare(handAt(cut, b.Pitch), handAt(cut, a.Pitch)))
		})
	}
	return both
}

// plays returns a function that reports whether a hand plays one of the song's notes. It must be asked in time order.
func (d division) plays(song *chart.Song, hand chart.Hand) func(chart.Note) bool {
	isShared := make([]bool, len(song.Parts))
	for _, notes := range d.shared {
		if len(notes) > 0 {
			isShared[notes[0].Part] = true
		}
	}
	whole := newFinder(d.wholeParts(hand).merged())
	chord := 0
	return func(n chart.Note) bool {
		if !isShared[n.Part] {
			return whole.has(n)
		}
		for chord+1 < len(d.starts) && d.starts[chord+1] <= n.Time {
			chord++
		}
		return handAt(d.cuts[chord], n.Pitch) == hand
	}
}
