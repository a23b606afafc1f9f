package edit

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/internal/chart/check"
)

// join fits the fresh notes of some bars between the notes that are kept before and after them, within what the
// level asks of a player. A fresh note that is too close to a kept one takes the nearest free lane, or is left out.
// A fresh hold ends before it would clash. A kept hold is cut short only if a whole row would be lost under it.
type join struct {
	d               *Document
	rowGap, laneGap time.Duration
	mostKeys        int

	before, fresh, after []Note
	lastKept             [chart.MaxLanes]*Note // of each lane, in before
	nextKept             [chart.MaxLanes]*Note // of each lane, in after
	fitted               []Note
	freeFrom             [chart.MaxLanes]int64 // when the latest of fitted in each lane is let go
}

// joined returns a level with fresh notes in place of those that start between two ticks.
func (d *Document) joined(level chart.Level, fresh []Note, from, to int64) []Note {
	notes := d.Notes(level)
	j := join{d: d, mostKeys: check.SuitableKeys(level), fresh: fresh}
	j.rowGap, j.laneGap = arrange.LeastGaps(level, d.lanes)
	j.before = slices.Clone(notes[:firstAt(notes, from)])
	j.after = notes[firstAt(notes, to):]
	for i, n := range j.before {
		j.lastKept[n.Lane] = &j.before[i]
	}
	for i, n := range slices.Backward(j.after) {
		j.nextKept[n.Lane] = &j.after[i]
	}
	for rest := fresh; len(rest) > 0; {
		row := firstRow(rest)
		j.fitRow(row)
		rest = rest[len(row):]
	}
	slices.SortFunc(j.fitted, compareNotes)
	j.endHoldsInTime()
	return slices.Concat(j.before, j.fitted, j.after)
}

func (j *join) fitRow(row []Note) {
	tick := row[0].Tick
	crowdsBefore := len(j.before) > 0 && j.closer(j.before[len(j.before)-1].Tick, tick, j.rowGap)
	crowdsAfter := len(j.after) > 0 && j.closer(tick, j.after[0].Tick, j.rowGap)
	if crowdsBefore || crowdsAfter || j.fitKeys(row) {
		return
	}
	for _, hold := range j.lastKept {
		if hold != nil && hold.End() >= tick {
			*hold = j.d.endedBefore(*hold, tick)
		}
	}
	j.fitKeys(row)
}

// fitKeys keeps as many keys of a row as it can, from the right, and reports whether that is any.
func (j *join) fitKeys(row []Note) bool {
	first := len(j.fitted)
	for _, n := range slices.Backward(row) {
		if j.keysDown(n.Tick) >= j.mostKeys {
			break
		}
		if lane, ok := j.laneFor(n); ok {
			n.Lane = lane
			j.fitted = append(j.fitted, n)
			j.freeFrom[lane] = max(n.End(), n.Tick+1)
		}
	}
	return len(j.fitted) > first
}

// keysDown counts the keys that are down at a tick, of those that were kept before or have been fitted.
func (j *join) keysDown(tick int64) (count int) {
	for lane, kept := range j.lastKept {
		if j.freeFrom[lane] > tick || kept != nil && kept.End() > tick {
			count++
		}
	}
	return count
}

// laneFor returns a fresh note's own lane if the kept notes leave it free, and otherwise the nearest that all notes do.
func (j *join) laneFor(n Note) (_ int, ok bool) {
	if j.clearOfKept(n) {
		return n.Lane, true
	}
	for distance := 1; distance < j.d.lanes; distance++ {
		for _, lane := range []int{n.Lane + distance, n.Lane - distance} {
			moved := n
			moved.Lane = lane
			clashes := func(other Note) bool { return j.clash(other, moved) || j.clash(moved, other) }
			if lane >= 0 && lane < j.d.lanes && j.clearOfKept(moved) &&
				!slices.ContainsFunc(j.fresh, clashes) && !slices.ContainsFunc(j.fitted, clashes) {
				return lane, true
			}
		}
	}
	return 0, false
}

// clearOfKept reports whether a note can start where it does. A hold that lasts too long is left to endHoldsInTime.
func (j *join) clearOfKept(n Note) bool {
	last, next := j.lastKept[n.Lane], j.nextKept[n.Lane]
	n.Length = 0
	return (last == nil || !j.clash(*last, n)) && (next == nil || !j.clash(n, *next))
}

// clash reports whether one note is followed too soon by another in its lane.
func (j *join) clash(first, second Note) bool {
	return first.Lane == second.Lane && first.Tick <= second.Tick &&
		(first.End() >= second.Tick || j.closer(first.Tick, second.Tick, j.laneGap))
}

func (j *join) closer(earlier, later int64, gap time.Duration) bool {
	return j.d.Time(later)-j.d.Time(earlier) < gap
}

// endHoldsInTime ends each fresh hold before a kept note needs its lane, or would be one key too many.
func (j *join) endHoldsInTime() {
	if len(j.after) == 0 {
		return
	}
	var crossing []*Note
	for i, n := range j.fitted {
		if n.End() >= j.after[0].Tick {
			crossing = append(crossing, &j.fitted[i])
		}
	}
	latest := j.lastKept
	for i := 0; i < len(j.after) && len(crossing) > 0; i++ {
		n := &j.after[i]
		latest[n.Lane] = n
		room := j.mostKeys
		for _, kept := range latest {
			if kept != nil && (kept.Tick == n.Tick || kept.End() > n.Tick) {
				room--
			}
		}
		crossing = slices.DeleteFunc(crossing, func(hold *Note) bool {
			if hold.Lane == n.Lane && hold.End() >= n.Tick || room <= 0 && hold.End() > n.Tick {
				*hold = j.d.endedBefore(*hold, n.Tick)
			}
			if hold.End() > n.Tick {
				room--
			}
			return hold.End() < n.Tick
		})
	}
}
