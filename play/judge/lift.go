package judge

import "github.com/stavefall/stavefall/chart"

// lift gives a key that has come up to its lane's lift, if it is in time for one and no mine is nearer.
func (j *Judge) lift(lane int) {
	l := &j.lanes[lane]
	if len(l.open) == 0 {
		return
	}
	note := l.open[j.current(l)]
	if j.kindOf(note) != chart.Lift || j.rolling(l) || j.nearestMine(lane, j.rules.Widest()) != none {
		return
	}
	if off := j.since(j.chart.Notes[note].Time); off.Abs() <= j.rules.Widest() {
		j.missOvertaken(l)
		j.markHead(l, j.rules.mark(off))
	}
}

// preparesLift reports whether a press only puts the key down for the lane's first open note, which is a lift.
// If the note after that is nearer, the lift is missed instead.
func (j *Judge) preparesLift(l *lane) bool {
	for len(l.open) > 0 && j.kindOf(l.open[0]) == chart.Lift {
		if len(l.open) == 1 || j.now-j.chart.Notes[l.open[0]].Time <= j.chart.Notes[l.open[1]].Time-j.now {
			return true
		}
		j.markHead(l, Mark{Judgement: Miss})
	}
	return false
}
