package judge

import (
	"time"

	"github.com/stavefall/stavefall/chart"
)

// A stray is a press that takes no note. Under Rules.CountStrays the odd one is forgiven, from an
// allowance that playing refills, and the rest are wrong notes. The allowance is in tenths of a press.
const (
	strayCost     = 10
	fullAllowance = 3 * strayCost
	refillPerHit  = 1
	refillPerMiss = strayCost // a press that was meant for the missed note must not cost a second time

	// strayReach is the real time around a note in which a stray matters. Tapping along in a rest is free.
	strayReach = 500 * time.Millisecond
)

// stray judges a press that took no note, on lanes other than the piano's.
func (j *Judge) stray(in Input) {
	if !j.rules.CountStrays || !j.nearNote() || j.stillTapping(&j.lanes[in.Lane]) {
		return
	}
	if j.allowance >= strayCost {
		j.allowance -= strayCost
		j.strays = append(j.strays, in)
		return
	}
	j.markWrong(in)
}

func (j *Judge) markWrong(in Input) {
	j.strays = append(j.strays, in)
	j.wrong = append(j.wrong, in)
	j.tally.addWrong()
	j.breakStarPhrase()
}

// refillAllowance is called for each note whose head has been judged.
func (j *Judge) refillAllowance(head Judgement) {
	refill := refillPerHit
	if head == Miss {
		refill = refillPerMiss
	}
	j.allowance = min(j.allowance+refill, fullAllowance)
}

// nearNote reports whether a note starts within strayReach of now, in any lane. Nothing is near
// before the first note or after the last, where a player of a loop may well play along.
func (j *Judge) nearNote() bool {
	notes := j.chart.Notes
	if len(notes) == 0 || j.since(notes[0].Time) < -j.rules.Early || j.since(notes[len(notes)-1].Time) > j.rules.Widest() {
		return false
	}
	next := j.chart.FirstAt(j.now)
	near := func(n chart.LaneNote) bool { return j.since(n.Time).Abs() <= strayReach }
	return next < len(notes) && near(notes[next]) || next > 0 && near(notes[next-1])
}

// stillTapping reports whether a press may belong to a lane's latest note, which is not long over. It is then one more tap
// of a roll, or the auto-repeat of a key that is still down after its hold has completed by itself.
func (j *Judge) stillTapping(l *lane) bool {
	if l.latest == none {
		return false
	}
	note := j.chart.Notes[l.latest]
	repeats := j.rules.AutoHolds && note.Length > 0 && j.hits[l.latest].Head.Judgement != Miss
	return (repeats || j.isRoll(l.latest)) && j.since(note.End()) <= j.rules.forRelease().Widest()
}
