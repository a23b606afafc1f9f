package fretsfile

import (
	"math"
	"math/bits"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/numeric"
)

// Chord is the frets of a row, as a bit for each from green, the lowest, to orange.
// A row of a wider chart that has yet to be fitted has a bit for each of its lanes.
type Chord uint16

const (
	green Chord = 1 << iota
	_
	_
	blue
	orange

	everyFret Chord = 1<<Lanes - 1
)

// ChordOf returns the frets of a row. An open note is on none.
func ChordOf(row []chart.LaneNote) Chord { return lanesOf(row) & everyFret }

// lanesOf is ChordOf with the lanes past the frets too.
func lanesOf(row []chart.LaneNote) (chord Chord) {
	for _, n := range row {
		chord |= 1 << n.Lane
	}
	return chord
}

// Frets returns how many frets a level may use.
func Frets(level chart.Level) int {
	switch level {
	case chart.Easy:
		return 3
	case chart.Normal:
		return 4
	default:
		return Lanes
	}
}

// AllowedOn reports whether a level may have the chord. Below expert the hand never stretches over all the level's frets,
// unless those are only three.
func (c Chord) AllowedOn(level chart.Level) bool {
	tooWide := everyFret
	switch level {
	case chart.Normal:
		tooWide = green | blue
	case chart.Hard:
		tooWide = green | orange
	}
	return c>>Frets(level) == 0 && c&tooWide != tooWide
}

func (c Chord) size() int { return bits.OnesCount16(uint16(c)) }

// height returns the mean of the chord's frets, in twelfths of a fret, which is whole for up to four.
func (c Chord) height() (sum int) {
	for fret := range chart.MaxLanes {
		sum += 12 * fret * int(c>>fret&1)
	}
	return sum / c.size()
}

// The costs of moving a row to other frets. Distance costs 1 for each twelfth of a fret.
const (
	movedCost      = 6   // for any change to a row of a level that mostly fits
	wrongWayCost   = 18  // the frets go up where the chart went down, as when a long run wraps round
	lostStepCost   = 40  // they repeat where the chart moved
	lostRepeatCost = 80  // they move where the chart repeated
	quickJackCost  = 400 // a fret repeats quickly where no lane did

	quickRepeat = 110 * time.Millisecond
	phraseRest  = 1500 * time.Millisecond // after so long a rest, the player does not compare a row with the one before

	mostlyFits = 10 // a level mostly fits if no more than one in so many of its rows is not allowed
)

// fretChoice is one way to fret a row, and the cheapest way to fret the rows before it.
type fretChoice struct {
	chord  Chord
	cost   int
	before int // an index in the choices of the row before
}

// onAllowedFrets moves the rows of a chart, in place, to chords that its level allows. The frets keep the shape of the line:
// they repeat where it repeats, and go up and down with it. If few rows have to move, the others stay where they are.
func onAllowedFrets(c chart.Chart) chart.Chart {
	c.Lanes = min(c.Lanes, Lanes)
	rows := slices.Collect(c.Rows())
	var used Chord
	forbidden := 0
	for _, row := range rows {
		used |= lanesOf(row)
		if !lanesOf(row).AllowedOn(c.Level) {
			forbidden++
		}
	}
	if forbidden == 0 {
		return c
	}
	topUsed := bits.Len16(uint16(used)) - 1
	topFret := min(topUsed, Frets(c.Level)-1)
	placeCost := func(from, to Chord) int {
		switch {
		case topFret < topUsed && forbidden*mostlyFits > len(rows): // the whole line is squeezed
			return numeric.Abs(to.height() - from.height()*topFret/topUsed)
		case from == to:
			return 0
		default:
			return movedCost + numeric.Abs(to.height()-from.height())
		}
	}

	choices := make([][]fretChoice, len(rows))
	for i, row := range rows {
		for _, chord := range allowedChords(c, len(row)) {
			choice := fretChoice{chord: chord}
			if i > 0 {
				choice = cheapestWayTo(chord, choices[i-1], rows[i-1], row)
			}
			choice.cost += placeCost(lanesOf(row), chord)
			choices[i] = append(choices[i], choice)
		}
	}
	chosen := slices.MinFunc(choices[len(rows)-1], func(a, b fretChoice) int { return a.cost - b.cost })
	for i, row := range slices.Backward(rows) {
		refret(row, chosen.chord)
		if i > 0 {
			chosen = choices[i-1][chosen.before]
		}
	}
	c.Notes = slices.DeleteFunc(c.Notes, func(n chart.LaneNote) bool { return n.Lane >= Lanes })
	return c
}

// allowedChords returns the chords of some size that a chart may have or, if there are none, the largest that it may.
func allowedChords(c chart.Chart, size int) (chords []Chord) {
	for ; len(chords) == 0; size-- {
		for chord := green; chord < 1<<c.Lanes; chord++ {
			if chord.size() == size && chord.AllowedOn(c.Level) {
				chords = append(chords, chord)
			}
		}
	}
	return chords
}

// cheapestWayTo returns the choice of a chord for a row, given the choices for the row before it.
func cheapestWayTo(chord Chord, earlier []fretChoice, before, row []chart.LaneNote) fretChoice {
	was, is := lanesOf(before), lanesOf(row)
	gap := row[0].Time - before[0].Time
	best := fretChoice{chord: chord, cost: math.MaxInt}
	for i, choice := range earlier {
		cost := choice.cost
		switch {
		case gap >= phraseRest:
		case gap < quickRepeat && was&is == 0 && choice.chord&chord != 0:
			cost += quickJackCost
		case was == is && choice.chord != chord:
			cost += lostRepeatCost
		case was != is && choice.chord == chord:
			cost += lostStepCost
		case (is.height()-was.height())*(chord.height()-choice.chord.height()) < 0:
			cost += wrongWayCost
		}
		if cost < best.cost {
			best.cost = cost
			best.before = i
		}
	}
	return best
}

// refret puts the notes of a row on the frets of a chord. Any that are left over get a lane past the frets.
func refret(row []chart.LaneNote, chord Chord) {
	for i := range row {
		row[i].Lane = bits.TrailingZeros16(uint16(chord))
		chord &= chord - 1
	}
}
