package arrange

import (
	"time"

	"github.com/stavefall/stavefall/chart"
)

// row is the notes of a part that are heard as starting together.
type row struct {
	time, end time.Duration // end is that of the highest note
	tick      int64
	from, to  int32           // its notes, as indices into the part's
	first     int32           // the index of the first row that it repeats, or else its own
	next      int32           // the next row that repeats it, or 0
	weight    int16           // how much the ear would miss it
	pitches   [maxChord]uint8 // its highest different pitches, from the top down
	voices    uint8           // how many of pitches are in use
	velocity  uint8           // of the loudest note
	downbeat  bool
	lane      int8 // of its main key, for drums and authored charts; otherwise anyLane
}

const anyLane = -1

// top returns the highest pitch.
func (r *row) top() int { return int(r.pitches[0]) }

// weighedRows takes notes through the stages before thinning.
func weighedRows(grid chart.Grid, notes []chart.Note) []row {
	rows := rowsOf(notes)
	tieRepeats(grid, rows, notes)
	weigh(grid, rows)
	return rows
}

// rowsOf groups notes, which are in time order, into rows.
func rowsOf(notes []chart.Note) []row {
	count := 0
	for rest := notes; len(rest) > 0; rest = rest[len(chart.Together(rest)):] {
		count++
	}
	rows := make([]row, count)
	var from int32
	for i := range rows {
		chord := chart.Together(notes[from:])
		r := &rows[i]
		*r = row{time: chord[0].Time, tick: chord[0].Tick, from: from, to: from + int32(len(chord)), first: int32(i), lane: anyLane}
		for _, n := range chord {
			r.add(n.Pitch)
			r.velocity = max(r.velocity, n.Velocity)
		}
		r.end = longestOf(chord, r.pitches[0]).End()
		from = r.to
	}
	return rows
}

// add puts pitch in its place among the row's highest.
func (r *row) add(pitch uint8) {
	for i := range r.pitches[:r.voices] {
		if pitch == r.pitches[i] {
			return
		}
		if pitch > r.pitches[i] {
			pitch, r.pitches[i] = r.pitches[i], pitch
		}
	}
	if r.voices < maxChord {
		r.pitches[r.voices] = pitch
		r.voices++
	}
}

// longestOf returns the note of a chord that is the last to let go of a pitch.
func longestOf(chord []chart.Note, pitch uint8) (longest chart.Note) {
	for _, n := range chord {
		if n.Pitch == pitch && n.End() >= longest.End() {
			longest = n
		}
	}
	return longest
}
