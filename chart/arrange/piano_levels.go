package arrange

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze"
	"github.com/stavefall/stavefall/internal/merge"
	"github.com/stavefall/stavefall/internal/numeric"
)

// pianoLimits is how much accompaniment one hand plays at a level. It plays all of the tune at every level.
type pianoLimits struct {
	weakest     strength      // the weakest place in the bar at which it accompanies
	weakestTune strength      // the same, while that hand also has the tune
	gap         time.Duration // the least time between two rows of accompaniment
	keys        int           // the most keys in a chord
	span        int           // the most semitones from its lowest key to its highest
}

// nowhere is stronger than any place in the bar.
const nowhere = downbeat + 1

// pianoLevels has the limits of each level below expert.
var pianoLevels = [...]pianoLimits{
	{weakest: midBar, weakestTune: nowhere, gap: 700 * ms, keys: 1},
	{weakest: onBeat, weakestTune: midBar, gap: 340 * ms, keys: 2, span: 9},
	{weakest: halfBeat, weakestTune: onBeat, gap: 170 * ms, keys: 3, span: 12},
}

const (
	// tuneMargin is how long before and after a note of the tune its hand is taken up with it.
	tuneMargin = time.Second
	// longestIdle is how far a row may be from any that its hand plays, before it is played wherever it falls in the bar.
	longestIdle = 2 * time.Second
)

// askedNotes returns the notes of a part that a level asks for, in time order.
func (p Piece) askedNotes(part chart.Part, level chart.Level) []chart.Note {
	notes := chart.Musical(part.Notes)
	rank := slices.Index(chart.Levels[:len(pianoLevels)], level)
	if rank < 0 {
		return notes
	}
	tune := p.tune()
	var thinned [][]chart.Note
	own := make([]chart.Note, 0, len(notes)) // one hand's at a time
	isTune := make([]bool, 0, len(notes))
	for _, hand := range [...]chart.Hand{chart.RightHand, chart.LeftHand} {
		own = own[:0]
		isTune = isTune[:0]
		for place, n := range analyze.Places(p.song, notes) {
			if p.askedHand(place) == hand {
				own = append(own, n)
				isTune = append(isTune, tune[place.Part][place.Index])
			}
		}
		thinned = append(thinned, thinHand(p.song.Grid, own, isTune, hand, pianoLevels[:rank+1]))
	}
	return merge.ByTime(thinned, func(n *chart.Note) time.Duration { return n.Time })
}

// handRow is the notes that one hand starts together.
type handRow struct {
	time        time.Duration
	from, to    int32 // its notes, as indices into the hand's
	strength    strength
	lowest      uint8
	accompanies bool // it has a note that is not the tune
	nearTune    bool // the hand is taken up with the tune
	kept        bool // its accompaniment is played
}

// thinHand returns the notes of one hand that the last of some levels asks for. Each level adds to the one before.
func thinHand(grid chart.Grid, notes []chart.Note, isTune []bool, hand chart.Hand, levels []pianoLimits) (thinned []chart.Note) {
	rows := handRowsOf(notes, isTune)
	placeInBar(grid, notes, rows)
	for _, l := range levels {
		keepAccompaniment(rows, l)
	}
	var pitches, others []uint8
	for _, r := range rows {
		chord := notes[r.from:r.to]
		pitches = pitches[:0]
		others = others[:0]
		for i, n := range chord {
			if isTune[int(r.from)+i] {
				pitches = append(pitches, n.Pitch)
			} else if r.kept {
				others = append(others, n.Pitch)
			}
		}
		slices.Sort(others)
		if hand == chart.RightHand {
			slices.Reverse(others)
		}
		for _, l := range levels {
			pitches = fillChord(pitches, others, l)
		}
		for _, n := range chord {
			if slices.Contains(pitches, n.Pitch) {
				thinned = append(thinned, n)
			}
		}
	}
	return thinned
}

// handRowsOf groups a hand's notes into rows, and marks those that are near the tune.
func handRowsOf(notes []chart.Note, isTune []bool) (rows []handRow) {
	tuneEnds := -tuneMargin
	for from := 0; from < len(notes); {
		chord := chart.Together(notes[from:])
		r := handRow{time: chord[0].Time, from: int32(from), to: int32(from + len(chord)), lowest: chord[0].Pitch}
		for i, n := range chord {
			r.lowest = min(r.lowest, n.Pitch)
			if !isTune[from+i] {
				r.accompanies = true
				continue
			}
			tuneEnds = max(tuneEnds, n.End())
			for k := len(rows) - 1; k >= 0 && r.time-rows[k].time < tuneMargin; k-- {
				rows[k].nearTune = true
			}
		}
		r.nearTune = r.time < tuneEnds+tuneMargin
		rows = append(rows, r)
		from += len(chord)
	}
	return rows
}

// placeInBar gives each of a hand's rows its strength. A syncopated row counts as the beat that it anticipates.
func placeInBar(grid chart.Grid, notes []chart.Note, rows []handRow) {
	pulse, metred := pulseOf(grid, rowsOf(notes))
	for i := range rows {
		r := &rows[i]
		if !metred {
			r.strength = strengthAsBass(rows, i)
			continue
		}
		tick := notes[r.from].Tick
		r.strength = pulse.strength(tick)
		if i+1 < len(rows) {
			r.strength = max(r.strength, pulse.anticipated(tick, notes[r.to].Tick))
		}
	}
}

// strengthAsBass stands in for the place in the bar where the playing follows no click.
// The longer that a row is the lowest around, the more it is like a downbeat.
func strengthAsBass(rows []handRow, i int) strength {
	isLower := func(other handRow) bool { return other.lowest < rows[i].lowest }
	reach := time.Second
	for s := downbeat; s > quarterBeat; s-- {
		if !anyNear(rows, i, reach, isLower) {
			return s
		}
		reach /= 2
	}
	return quarterBeat
}

// keepAccompaniment keeps each further row that the limits have room for, from the strongest place in the bar down.
// A figure that repeats is therefore thinned in the same way each time.
func keepAccompaniment(rows []handRow, l pianoLimits) {
	isKept := func(r handRow) bool { return r.kept }
	for s := downbeat; s >= offGrid; s-- {
		for i := range rows {
			r := &rows[i]
			if r.kept || r.strength != s || !r.accompanies {
				continue
			}
			wanted := s >= l.weakestTune
			if !r.nearTune {
				wanted = s >= l.weakest || !anyNear(rows, i, longestIdle, isKept)
			}
			r.kept = wanted && !anyNear(rows, i, l.gap, isKept)
		}
	}
}

// anyNear reports whether another row within reach of row i passes a test.
func anyNear(rows []handRow, i int, reach time.Duration, test func(handRow) bool) bool {
	for _, side := range [...]int{-1, 1} {
		for k := i + side; k >= 0 && k < len(rows) && (rows[k].time-rows[i].time).Abs() < reach; k += side {
			if test(rows[k]) {
				return true
			}
		}
	}
	return false
}

// fillChord adds others to a chord, in their order, as far as the limits allow.
// A pitch that only doubles another at the octave comes last, because it adds nothing to the harmony.
func fillChord(chord, others []uint8, l pianoLimits) []uint8 {
	for _, mayDouble := range [...]bool{false, true} {
		for _, pitch := range others {
			if len(chord) >= l.keys {
				return chord
			}
			doubles := slices.ContainsFunc(chord, func(p uint8) bool { return p%12 == pitch%12 })
			if slices.Contains(chord, pitch) || doubles && !mayDouble {
				continue
			}
			isTooFar := func(p uint8) bool { return numeric.Abs(int(p)-int(pitch)) > l.span }
			if !slices.ContainsFunc(chord, isTooFar) {
				chord = append(chord, pitch)
			}
		}
	}
	return chord
}
